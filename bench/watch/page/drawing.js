// The picture of one search: its words as boxes and dots, over the edges between them.

const DOT = 5;          // pixels from one dot to the next, as the dashes in page.css
const CLOUD_COUNT = 48; // pixels for the number beside a cloud
const MOST_LINKS = 25;  // of a longer path, the older links to clouds would hide all else

/** @typedef {{trace: Trace, ids: Map<string, number>, rows: Row[]}} Scene */

class Drawing {
    /** @param {HTMLElement} frame @param {Scene} scene @param {Timeline} line */
    constructor(frame, scene, line) {
        this.frame = frame;
        this.scene = scene;
        this.line = line;

        this.size = '';
        /** @type {Layout} */
        this.layout = {boxes: [], boxOf: new Map(), labels: [], height: 0, boxHeight: 0};
        /** @type {{box: Box, ids: number[], element: HTMLElement}[]} */
        this.shown = [];
    }

    /** Lays the words out again if the room for them has changed. */
    fit() {
        const {frame, scene} = this, fontSize = parseFloat(getComputedStyle(frame).fontSize);
        const room = {width: frame.clientWidth, height: frame.clientHeight, fontSize};
        if (this.size === JSON.stringify(room))
            return;
        this.size = JSON.stringify(room);
        const layout = this.layout = layOut(scene.rows, scene.trace.add_drop, room),
              words = one('.words', frame);
        one('svg', frame).style.height = `${layout.height}px`;
        words.replaceChildren();
        layout.labels.forEach(
            ({y, name}) => { add(words, 'span', 'row-name', name).style.top = `${y}px`; });
        this.shown = layout.boxes.map(box => {
            const element = add(words, 'div', '', box.cloud ? '' : box.words[0]);
            element.style.cssText =
                `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${layout.boxHeight}px`;
            if (box.cloud)
                element.append(...copyOf('#cloud').children);
            else
                element.dataset.word = box.words[0];
            return {box, element, ids: box.words.map(word => scene.ids.get(word) ?? 0)};
        });
        const named = layout.boxes.filter(box => !box.cloud).map(box => box.words[0]);
        this.stroke(
            'possible',
            named.flatMap((a, i) => named.slice(i + 1, i + 40)
                                        .filter(b => areNeighbors(a, b, scene.trace.add_drop))
                                        .map(b => [a, b])));
    }

    /** @param {string} kind @param {string[][]} pairs of words */
    stroke(kind, pairs) {
        const curves = new Set(), {boxOf, boxHeight} = this.layout;
        for (const [a, b] of pairs.map(pair => pair.map(word => boxOf.get(word)))) {
            if (!a || !b || a === b)
                continue;
            const bow = a.y === b.y ? boxHeight + 12 : 0; // within a row, under the boxes between
            curves.add(`M${a.x},${a.y}Q${(a.x + b.x) / 2},${(a.y + b.y) / 2 + bow} ${b.x},${b.y}`);
        }
        one(`path.${kind}`, this.frame).setAttribute('d', [...curves].join(''));
    }

    /**
     * A dot for each word reached, or for every few if there is no room: large once it is
     * expanded, and small while it waits. A column of dots is one dashed line.
     * @param {HTMLElement} element @param {number[]} ids @param {number} fullWidth
     */
    paintCloud(element, ids, fullWidth) {
        const counts = {forward: 0, backward: 0, waiting: 0};
        for (const id of ids) {
            const event = this.line.eventOn(id);
            if (event)
                counts[event.event === 'discover' ? 'waiting' : event.side ?? 'forward']++;
        }
        const reached = counts.forward + counts.backward + counts.waiting;
        write(element.children[1], reached ? `+${reached}` : '');

        const width = Math.max(fullWidth - CLOUD_COUNT, DOT),
              tall = Math.floor(this.layout.boxHeight / DOT);
        const each = Math.ceil(ids.length / (tall * Math.floor(width / DOT)));
        let place = 0;
        for (const [kind, count] of Object.entries(counts)) {
            let columns = '';
            for (const end = place + Math.ceil(count / each); place < end;) {
                const top = place % tall, dots = Math.min(tall - top, end - place);
                columns +=
                    `M${(Math.floor(place / tall) + 0.5) * DOT},${top * DOT + 1}v${dots * DOT - 1}`;
                place += dots;
            }
            one(`.${kind}-dots`, element).setAttribute('d', columns);
        }
    }

    /** @param {SearchEvent[]} stack */
    show(stack) {
        this.fit();
        const {line, frame} = this, {ladder} = line, rungs = new Set(ladder),
                     current = line.current;
        /** @param {string[]} words */
        const links = words =>
            words.slice(1)
                .map((word, i) => [words[i], word])
                .filter((pair, i) => words.length - i <= MOST_LINKS ||
                                     pair.every(word => !this.layout.boxOf.get(word)?.cloud));
        const parents = [], at = this.layout.boxOf.get(current ?? '');
        for (const {box, ids, element} of this.shown) {
            if (box.cloud) {
                this.paintCloud(element, ids, box.width);
                write(element.children[2], box === at ? current ?? '' : '');
                element.className = 'cloud';
                continue;
            }
            const [word] = box.words, event = line.eventOn(ids[0]), look = line.lookOf(ids[0]);
            if (event?.from)
                parents.push([event.from, word]);
            element.className = [
                'word', rungs.has(word) && look === 'abandoned' ? 'expanded' : look, event?.side,
                rungs.has(word) && 'on-ladder', word === current && 'current',
                word === this.scene.trace.target && 'target'
            ].filter(Boolean).join(' ');
        }
        this.stroke('parents', parents);
        this.stroke('answer', links(ladder));
        this.stroke('path', line.answered ? [] : links(stack.map(event => event.word)));
        const followed =
            line.ended && ladder.length ? this.layout.boxOf.get(this.scene.trace.target) : at;
        if (followed && Math.abs(followed.y - frame.scrollTop - frame.clientHeight / 2) >
                            frame.clientHeight / 2 - 12)
            frame.scrollTop = followed.y - frame.clientHeight / 2;
    }
}
