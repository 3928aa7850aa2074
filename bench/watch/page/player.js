// Plays the searches of a trace side by side, one event of each at a time.

/** @param {string} headline @param {string} rest */
function showHeadline(headline, rest = '') {
    write(one('#verdict b'), headline);
    write(one('#verdict span'), rest);
}

class Player {
    /**
     * @param {() => void} onMove called when the view has changed
     * @param {((word: string) => void) | null} onBan called for a click on a word
     */
    constructor(onMove, onBan) {
        /** @type {View} */
        this.view = {at: 0, speed: 3, code: '', predict: '', guess: ''};
        /** @type {Pane[]} */
        this.panes = [];
        this.end = 0;
        this.frame = 0;
        this.onMove = onMove;
        this.onBan = onBan;
        this.listen();
    }

    get playing() {
        return this.frame !== 0;
    }

    /** @param {Trace} trace @param {Partial<View>} view */
    load(trace, view) {
        const words = wordsByInterest(trace);
        const scene =
            {trace, ids: new Map(words.map((word, id) => [word, id])), rows: rowsOf(trace, words)};
        one('main').replaceChildren();
        this.panes = trace.searches.map(search => new Pane(scene, search));
        this.end = Math.max(...trace.searches.map(search => search.events.length)) + 1;
        field('scrub').max = String(this.end);
        showHeadline(...verdictText(trace.searches));
        document.body.classList.toggle('has-stack', this.panes.some(pane => pane.line.recursive));
        document.body.classList.toggle(
            'has-sides', trace.searches.some(search => search.frontier === 'two queues'));
        document.title = `${trace.begin} → ${trace.target} · wordladder`;
        this.pauseAt(view.at ?? 0, view);
    }

    /** @param {Partial<View>} changes */
    update(changes) {
        const view = Object.assign(this.view, changes);
        view.at = Math.max(0, Math.min(this.end, view.at));
        field('scrub').value = String(view.at);
        field('speed').value = String(view.speed);
        write(one('#position'), t('event {at} of {end}', {at: view.at, end: this.end}));
        write(one('#play'), this.playing ? t('Pause') : t('Play'));
        this.panes.forEach(pane => pane.setCode(pane.name === view.code));
        this.panes.forEach(pane => pane.show(view, this.playing));
        this.onMove();
    }

    /** @param {number} at @param {Partial<View>} changes */
    pauseAt(at, changes = {}) {
        cancelAnimationFrame(this.frame);
        this.frame = 0;
        this.update({predict: '', guess: '', ...changes, at});
    }

    /** By the clock, so that a slow screen skips events and does not fall behind. */
    play() {
        this.pauseAt(this.view.at === this.end ? 0 : this.view.at);
        let before = performance.now(), due = 0;
        /** @param {number} now */
        const tick = now => {
            due += Math.max(0, Math.min(now - before, 250)) * this.view.speed / 1000;
            before = now;
            const at = this.view.at + Math.floor(due);
            due %= 1;
            this.frame = requestAnimationFrame(tick);
            if (at >= this.end)
                this.pauseAt(at);
            else if (at > this.view.at)
                this.update({at});
        };
        this.frame = requestAnimationFrame(tick);
        this.update({});
    }

    /** @param {number} change */
    changeSpeed(change) {
        const place = SPEEDS.indexOf(this.view.speed);
        this.update({speed: SPEEDS[place + change] ?? SPEEDS[place]});
    }

    /** @param {Pane} pane */
    predict(pane) {
        const {search} = pane.line, next = nextQuestion(search, this.view.at),
              at = next < 0 ? nextQuestion(search, 0) : next;
        this.pauseAt(at < 0 ? this.view.at : at, {predict: pane.name});
        pane.part('.choices').querySelector('button')?.focus();
    }

    /** @param {HTMLElement} target */
    clickInPane(target) {
        const pane = this.panes.find(each => each.element.contains(target)),
              {word, action} = target.dataset;
        if (!pane)
            return;
        const asking = this.view.predict === pane.name && !this.view.guess &&
                       pane.element.querySelector('.choice');
        if (action === 'code') {
            this.update({code: this.view.code === pane.name ? '' : pane.name});
            pane.code?.panel.scrollIntoView({block: 'nearest'});
        } else if (action === 'predict') {
            this.predict(pane);
        } else if (word && asking) {
            this.update({guess: word, at: this.view.at + 1});
            (pane.part('.choices').querySelector('button') ?? one('#play')).focus();
        } else if (word && !this.view.predict) {
            this.onBan?.(word);
        }
    }

    listen() {
        /** @type {Record<string, () => void>} */
        const buttons = {
            first: () => this.pauseAt(0),
            back: () => this.pauseAt(this.view.at - 1),
            play: () => this.playing ? this.pauseAt(this.view.at) : this.play(),
            next: () => this.pauseAt(this.view.at + 1),
            last: () => this.pauseAt(this.end),
        };
        /** @type {Record<string, () => void>} */
        const keys = {
            'Home': buttons.first,
            'ArrowLeft': buttons.back,
            ' ': buttons.play,
            'ArrowRight': buttons.next,
            'End': buttons.last,
            '+': () => this.changeSpeed(1),
            '=': () => this.changeSpeed(1),
            '-': () => this.changeSpeed(-1),
        };
        SPEEDS.forEach(
            speed => one('#speed').append(new Option(t('{speed}/s', {speed}), String(speed))));
        Object.entries(buttons).forEach(([id, action]) =>
                                            one(`#${id}`).addEventListener('click', action));
        one('#scrub').addEventListener('input', () => this.pauseAt(Number(field('scrub').value)));
        one('#speed').addEventListener('change',
                                       () => this.update({speed: Number(field('speed').value)}));
        one('main').addEventListener(
            'click', event => this.clickInPane(/** @type {HTMLElement} */ (event.target)));
        document.addEventListener('keydown', event => {
            if (Object.hasOwn(keys, event.key) && !belongsToControl(event)) {
                event.preventDefault();
                keys[event.key]();
            }
        });
        new ResizeObserver(() => this.update({})).observe(one('main'));
    }
}

const SPEEDS = [1, 3, 10, 30, 100, 1000, 10000];

/**
 * Whether a key means something to the browser, or to the control that has the focus.
 * @param {KeyboardEvent} event
 */
function belongsToControl({key, target, ctrlKey, metaKey, altKey}) {
    const controls = ['dialog', 'aside', 'textarea', 'input[type=text]', '#size'];
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') // a menu still has ↑ and ↓
        controls.push('select');
    if (key === ' ')
        controls.push('button', 'input:not(#scrub)');
    return ctrlKey || metaKey || altKey ||
           Boolean(/** @type {HTMLElement} */ (target).closest(controls.join()));
}
