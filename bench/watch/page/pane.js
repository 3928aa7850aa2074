// One search on the page: its counts, its picture, its frontier and its ladder.

/**
 * A line of words. `items` gives at most so many; a queue may hold a hundred thousand.
 * @typedef {{title: string, items: (most?: number) => string[], first: number, joint: string}}
 * Strip
 */

const MOST_IN_STRIP = 40;

/** @param {Timeline} line @param {SearchEvent[]} stack @returns {Strip[]} */
function frontierStrips(line, stack) {
    /** @param {string} title @param {SearchEvent[]} events @returns {Strip} */
    const strip = (title, events) => ({
        title: `${title} (${NUMBERS.format(events.length)})`,
        first: 1,
        joint: ' ',
        items: most => events.slice(0, most).map(
            ({word, priority}) => priority === undefined ? word : `${word}\u00a0(${priority})`),
    });
    if (line.recursive)
        return [strip(t('Stack, top first'), [...stack].reverse())];
    const waiting = line.waiting();
    if (line.search.frontier !== 'two queues')
        return [strip(line.search.frontier === 'queue' ? t('Queue') : t('Queue, with priorities'),
                      waiting)];
    return [
        strip(`▼ ${t('From the start')}`, waiting.filter(event => event.side === 'forward')),
        strip(`▲ ${t('From the target')}`, waiting.filter(event => event.side === 'backward'))
    ];
}

/**
 * As much as fits, and a button for the rest.
 * @param {HTMLElement} element @param {Strip | undefined} strip
 */
function showStrip(element, strip) {
    element.hidden = !strip;
    if (!strip)
        return;
    const words = one('span', element), button = one('button', element);
    write(one('b', element), strip.title);
    const items = strip.items(MOST_IN_STRIP + 1);
    write(words, items.join(strip.joint));
    button.onclick = () => showList(strip.title, strip.items(), strip.first);
    button.hidden = items.length <= MOST_IN_STRIP;
    button.hidden &&= words.scrollWidth <= words.clientWidth;
}

class Pane {
    /** @param {Scene} scene @param {Search} search */
    constructor(scene, search) {
        this.scene = scene;
        this.name = search.solver;
        this.line = new Timeline(search, scene.ids);
        this.element = one('section', copyOf('#pane'));
        this.element.dataset.solver = this.name;
        one('main').append(this.element);
        this.drawing = new Drawing(this.part('.graph'), scene, this.line);
        this.source = sourceOf(this.name);
        /** @type {{panel: HTMLElement, mark: (event: SearchEvent | undefined) => void} | null} */
        this.code = null;
        this.shown = '';
        write(this.part('h2'), this.name);
        write(this.part('.cut'), cutText(search, Boolean(scene.trace.command)));
        this.part('[data-action=code]').hidden = !this.source;
        // A student's search has no count of comparisons, and its own rule for what comes next.
        const isOwn = search.done.compared === null;
        this.element.classList.toggle('own', isOwn);
        for (const selector of ['.compared', '[data-action=predict]'])
            this.part(selector).hidden = isOwn;
    }

    /** @param {string} selector */
    part(selector) {
        return one(selector, this.element);
    }

    /** @param {boolean} open */
    setCode(open) {
        this.part('[data-action=code]').setAttribute('aria-pressed', String(open));
        this.element.classList.toggle('has-source', open);
        if (!open) {
            this.code?.panel.remove();
            this.code = null;
        } else if (!this.code && this.source) {
            const panel = one('section', copyOf('#source'));
            this.element.after(panel);
            this.code = {panel, mark: showSource(panel, this.source)};
        }
    }

    /** @param {View} view @param {boolean} playing */
    show(view, playing) {
        const {line} = this, {search} = line, asking = view.predict === this.name;
        line.seek(view.at);
        this.part('.said').hidden = asking;
        this.part('.said').setAttribute('aria-live', playing ? 'off' : 'polite');
        this.part('.question').hidden = !asking;
        const question = asking ? `${view.at} ${view.guess}` : '';
        if (question && question !== this.shown) // or its buttons would lose the focus
            showQuestion(this.part('.question'), line, this.scene, view);
        this.shown = question;

        write(this.part('.said'), momentText(line));
        this.element.classList.toggle('ended', line.ended);
        write(this.part('.expanded-count'), NUMBERS.format(line.expanded));
        write(this.part('.compared-count'), NUMBERS.format(line.compared));
        write(this.part('.measures'), line.ended ? measuresText(search.done) : '');
        write(this.part('.why'), t(line.best && search.stop_rule || search.summary));
        const stack = line.stack(), frontier = frontierStrips(line, stack);
        this.element.querySelectorAll('.frontier .strip')
            .forEach((strip, i) => showStrip(/** @type {HTMLElement} */ (strip), frontier[i]));
        write(this.part('.ladder i'), '');
        showStrip(this.part('.ladder'), {
            title: ladderTitle(line),
            items: most => line.ladder.slice(0, most),
            first: 0,
            joint: ' → '
        });
        if (!this.part('.ladder button').hidden) // the strip is cut, so its end is added
            write(this.part('.ladder i'), `→ ${line.ladder.at(-1)}`);
        this.drawing.show(stack);
        this.code?.mark(line.last);
    }
}
