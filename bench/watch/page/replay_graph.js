// The drawing of the explored words, the same for every search: a row for each distance from the
// start. What does not fit in a row is folded into one box, and so are the rows beyond the last.
const ROW_HEIGHT = 50, BOX_HEIGHT = 24, MARGIN = 44, MOST_ROWS = 32;

/** @returns {SVGElement} */
function svgElement(parent, tag, attributes, text = '') {
    const element = parent.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag));
    for (const [name, value] of Object.entries(attributes))
        element.setAttribute(name, value);
    element.textContent = text;
    return element;
}

/** @param {string} a @param {string} b */
function areNeighbors(a, b) {
    const letters = [...b];
    return [...a].filter((letter, i) => letter !== letters[i]).length === 1;
}

/** The words to draw first: those on a shortest ladder, then those that a search takes up soonest.
 * @returns {string[]} */
function wordsByInterest() {
    const ladders = trace.searches.filter(search => search.shortest).flatMap(search => search.events.at(-1).ladder ?? []);
    const events = trace.searches.flatMap(search => search.events.map((event, time) => ({event, time})));
    const rank = ({event, time}) => time + (event.event === 'discover' ? 1e9 : 0);
    const touched = events.sort((a, b) => rank(a) - rank(b)).map(({event}) => event.word);
    return [...new Set([trace.begin, trace.target, ...ladders, ...touched, ...trace.distances.map(([word]) => word)])];
}

/** @returns {object} where each word is drawn */
function layOut() {
    const distances = new Map([...trace.distances, [trace.begin, 0]]);
    const boxWidth = Math.max(60, 18 + [...trace.begin].reduce((sum, letter) => sum + (letter > '\u10ff' ? 14 : 8), 0));
    const perRow = Math.max(3, Math.floor(520 / (boxWidth + 6)));
    const goal = distances.get(trace.target) ?? -1;
    const farRow = Math.min(goal < 0 ? MOST_ROWS : Math.max(goal + 1, 4), MOST_ROWS);
    const rows = new Map();
    for (const word of wordsByInterest()) {
        const distance = distances.get(word) ?? -1, key = distance < 0 ? Infinity : Math.min(distance, farRow);
        if (!rows.has(key))
            rows.set(key, []);
        rows.get(key).push(word);
    }
    const widest = Math.max(3, Math.min(perRow, Math.max(...[...rows.values()].map(words => words.length))));
    const pitch = Math.max(boxWidth + 6, 400 / widest);
    const layout = {boxWidth, width: MARGIN + widest * pitch, height: rows.size * ROW_HEIGHT - 14, boxes: [], rows: [], boxOf: new Map()};
    [...rows.keys()].sort((a, b) => a - b).forEach((key, number) => {
        const words = rows.get(key), y = 18 + number * ROW_HEIGHT;
        const shown = words.length > perRow ? words.slice(0, perRow - 1) : words;
        const above = layout.boxes.filter(box => box.y === y - ROW_HEIGHT && !box.folded);
        const pull = word => { // towards its neighbors above, so that few edges cross
            const linked = above.filter(box => areNeighbors(box.words[0], word));
            return linked.length ? linked.reduce((sum, box) => sum + box.x, 0) / linked.length : layout.width;
        };
        const boxes = shown.sort((a, b) => pull(a) - pull(b)).map(word => ({words: [word]}));
        if (shown.length < words.length)
            boxes.push({words: words.slice(shown.length), folded: true});
        boxes.forEach((box, i) => {
            Object.assign(box, {x: MARGIN + (i + (widest - boxes.length + 1) / 2) * pitch, y});
            box.words.forEach(word => layout.boxOf.set(word, box));
        });
        layout.boxes.push(...boxes);
        layout.rows.push({y, name: key === Infinity ? 'cut off' : key === farRow ? `${key}+` : `${key}`});
    });
    return layout;
}

/** @returns {SVGElement} the group that holds a word's box and its text */
function drawBox(svg, x, y, width, text) {
    const group = svgElement(svg, 'g', {});
    svgElement(group, 'rect', {x: x - width / 2, y: y - BOX_HEIGHT / 2, width, height: BOX_HEIGHT, rx: 6});
    svgElement(group, 'text', {x, y}, text);
    return group;
}

/** Draws the graph in `pane`. @returns {function(object): void} which shows a state on it */
function drawGraph(pane, layout) {
    const svg = svgElement(pane, 'svg', {viewBox: `0 0 ${layout.width} ${layout.height}`, role: 'img', 'aria-label': 'The explored words',
                                         style: `max-width: ${1.3 * layout.width}px`});
    layout.rows.forEach(row => svgElement(svg, 'text', {x: MARGIN / 2, y: row.y, class: 'row-name'}, row.name));
    const single = layout.boxes.filter(box => !box.folded);
    const edges = single.flatMap((a, i) => single.slice(i + 1).filter(b => areNeighbors(a.words[0], b.words[0])).map(b => {
        // Within a row, an edge bows under the boxes between its ends.
        const bow = a.y === b.y && Math.abs(a.x - b.x) > 2.4 * layout.boxWidth - 30 ? 40 : 0;
        const d = `M${a.x},${a.y} Q${(a.x + b.x) / 2},${(a.y + b.y) / 2 + bow} ${b.x},${b.y}`;
        return {ends: [a.words[0], b.words[0]], element: svgElement(svg, 'path', {d})};
    }));
    const groups = layout.boxes.map(box => drawBox(svg, box.x, box.y, layout.boxWidth, box.words[0]));

    return state => {
        const placesIn = words => new Map((words ?? []).map((word, i) => [word, i]));
        const rungs = placesIn(state.ladder), path = placesIn(state.stack);
        for (const {ends: [a, b], element} of edges) {
            const along = places => Math.abs(places.get(a) - places.get(b)) === 1;
            const used = state.parents.get(a) === b || state.parents.get(b) === a;
            element.setAttribute('class', along(path) ? 'on-path' : along(rungs) ? 'on-ladder' : used ? 'used' : '');
        }
        layout.boxes.forEach((box, i) => {
            const word = box.words[0], isCurrent = layout.boxOf.get(state.current) === box;
            if (box.folded) {
                const seen = box.words.filter(folded => state.words.has(folded)).length;
                groups[i].lastChild.textContent = isCurrent ? state.current : `+${seen}/${box.words.length}`;
            }
            const look = isCurrent ? 'current' : box.folded ? 'folded' : state.words.get(word) ?? 'unseen';
            groups[i].setAttribute('class', look + (!box.folded && rungs.has(word) ? ' on-ladder' : ''));
        });
    };
}
