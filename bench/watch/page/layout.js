// Where the words go, the same for every search: a row for each distance from the start. The words
// that do not fit in a row become a cloud of dots at its end.

const MOST_ROWS = 60, MOST_PLACES = 12, ROW_LABEL = 30, GAP = 8;

/** @typedef {{name: string, words: string[]}} Row */
/** @typedef {{x: number, y: number, width: number, words: string[], cloud: boolean}} Box */
/**
 * @typedef {{boxes: Box[], boxOf: Map<string, Box>, labels: {y: number, name: string}[],
 *             height: number, boxHeight: number}} Layout
 */

/**
 * Whether to draw a line between two words.
 * @param {string} a @param {string} b @param {boolean} addDrop
 */
function areNeighbors(a, b, addDrop) {
    const first = [...a], second = [...b], added = Math.abs(first.length - second.length);
    const [short, long] = first.length < second.length ? [first, second] : [second, first];
    const at = long.findIndex((letter, i) => letter !== short[i]);
    return added <= Number(addDrop) && at >= 0 &&
           long.every((letter, i) => i <= at || letter === short[i - added]);
}

/**
 * The answers of the searches that have a claim to be drawn.
 * @param {Trace} trace
 */
function answersOf({searches}) {
    const ladders = searches.flatMap(({done}) => done.ladder ? [done.ladder] : [])
                        .sort((a, b) => a.length - b.length);
    return ladders
        .filter(ladder => ladder.length <= 3 * ladders[0].length && ladder.length <= MOST_ROWS)
        .flat();
}

/**
 * Those on an answer first, then those that a search expands soonest.
 * @param {Trace} trace
 */
function wordsByInterest(trace) {
    const words = new Set([trace.begin, trace.target, ...answersOf(trace)]);
    const longest = Math.max(...trace.searches.map(search => search.events.length));
    for (let i = 0; i < longest; i++)
        for (const {events} of trace.searches)
            if (events[i]?.event === 'expand')
                words.add(events[i].word);
    trace.distances.forEach(([word]) => words.add(word));
    return [...words];
}

/** @param {Trace} trace @param {string[]} words @returns {Row[]} */
function rowsOf(trace, words) {
    const distances = new Map([...trace.distances, [trace.begin, 0]]);
    /** @param {string} word */
    const distanceOf = word => distances.get(word) ?? -1;
    const furthest = Math.max(...[trace.target, ...answersOf(trace)].map(distanceOf));
    const last =
        Math.min(distanceOf(trace.target) < 0 ? MOST_ROWS : Math.max(furthest + 1, 4), MOST_ROWS);
    /** @type {Row[]} */
    const rows = [];
    for (const word of words) {
        const distance = distanceOf(word),
              number = distance < 0 ? last + 1 : Math.min(distance, last);
        (rows[number] ??= {
            name: distance < 0      ? '∞'
                  : number === last ? `${last}+`
                                    : `${number}`,
            words: []
        }).words.push(word);
    }
    return rows.filter(Boolean);
}

/** @param {string} word @param {number} fontSize */
const widthOf = (word, fontSize) =>
    16 + fontSize * [...word].reduce((sum, letter) => sum + (letter > '\u10ff' ? 1 : 0.61), 0);

/**
 * Rows take several lines each, if there is room to name every word that way.
 * @param {Row[]} rows @param {number} places in a line @param {number} lines that there is room for
 * @returns {Row[]}
 */
function wrapped(rows, places, lines) {
    if (rows.reduce((sum, {words}) => sum + Math.ceil(words.length / places), 0) > lines)
        return rows;
    return rows.flatMap(({name, words}) => {
        const needed = Math.ceil(words.length / places), each = Math.ceil(words.length / needed);

        return Array.from(
            {length: needed},
            (_, i) => ({name: i ? '' : name, words: words.slice(i * each, (i + 1) * each)}));
    });
}

/**
 * Each word goes towards its neighbors in the line above, so that few edges cross.
 * @param {string[]} words @param {Box[]} above @param {boolean} addDrop
 */
function untangled(words, above, addDrop) {
    /** @param {string} word */
    const pull = word => {
        const linked = above.filter(box => !box.cloud && areNeighbors(box.words[0], word, addDrop));
        return linked.length ? linked.reduce((sum, box) => sum + box.x, 0) / linked.length : 1e6;
    };
    return words.map(word => ({word, x: pull(word)}))
        .sort((a, b) => a.x - b.x)
        .map(({word}) => word);
}

/**
 * In pixels, so that the text is never scaled down.
 * @param {Row[]} rows @param {boolean} addDrop
 * @param {{width: number, height: number, fontSize: number}} room @returns {Layout}
 */
function layOut(rows, addDrop, {width, height, fontSize}) {
    const usable = Math.max(width - ROW_LABEL, 100), boxHeight = Math.round(1.6 * fontSize);
    const samples = rows.flatMap(row => row.words.slice(0, 30));
    const widest = Math.max(40, ...samples.map(word => widthOf(word, fontSize)));
    const boxWidth = Math.min(widest, usable / 2 - GAP - 1);
    const places = Math.min(MOST_PLACES, Math.floor(usable / (boxWidth + GAP))),
          cloudPlaces = Math.round(places / 3);
    const lines = wrapped(rows, places, Math.floor(height / (boxHeight + 18)));
    const pitch = usable / Math.min(places, Math.max(3, ...lines.map(line => line.words.length)));
    const top = boxHeight / 2 + 4, bottom = boxHeight / 2 + 12; // edges bow under the last line
    const even = (height - top - bottom - 1) / Math.max(lines.length - 1, 1);
    const rise = Math.max(boxHeight + 4, Math.min(3.2 * boxHeight, even));

    /** @type {Layout} */
    const layout = {boxes: [], boxOf: new Map(), labels: [], boxHeight, height: 0};
    /** @type {Box[]} */
    let boxes = [];
    lines.forEach(({name, words}, number) => {
        const y = top + number * rise, crowded = words.length > places;
        const named = crowded ? words.slice(0, places - cloudPlaces) : words;
        const left = ROW_LABEL + pitch / 2 + (crowded ? 0 : (usable - named.length * pitch) / 2);
        boxes =
            untangled(named, boxes, addDrop)
                .map((word, i) =>
                         ({x: left + i * pitch, y, width: boxWidth, words: [word], cloud: false}));
        if (crowded) {
            const span = cloudPlaces * pitch, rest = words.slice(named.length);
            boxes.push({x: width - span / 2, y, width: span - GAP / 2, words: rest, cloud: true});
        }
        boxes.forEach(box => box.words.forEach(word => layout.boxOf.set(word, box)));
        layout.boxes.push(...boxes);
        layout.labels.push({y, name});
        layout.height = y + bottom;
    });
    return layout;
}
