// The playground's controls, and the worker that runs the C code for them.

function engineScript() {
    const english = JSON.stringify(one('#english').textContent);
    return `'use strict'; const ENGLISH = ${english}; ${one('#engine').textContent}`;
}

/**
 * Runs one job at a time. Of the jobs that come meanwhile only the last is run, and a search that
 * is no longer wanted is ended with its worker.
 */
class Engine {
    /** @param {(reply: Reply) => void} onReply */
    constructor(onReply) {
        this.onReply = onReply;
        this.script = URL.createObjectURL(new Blob([engineScript()], {type: 'text/javascript'}));
        this.worker = this.start();
        this.busy = false;
        /** @type {Job | null} */
        this.waiting = null;
        this.patience = 0;
        this.announcement = 0;
    }

    start() {
        const worker = new Worker(this.script);
        worker.onmessage = ({data}) => this.next() || this.onReply(data);
        worker.onerror = ({message}) => this.next() || this.onReply({
            solvers: [],
            families: [],
            remarks: [{
                field: 'solvers',
                text: 'The searches cannot run in this browser: {message}',
                values: {message: message ?? '?'}
            }]
        });
        return worker;
    }

    /** @returns {boolean} whether there was another job to start */
    next() {
        const job = this.waiting;
        clearTimeout(this.patience);
        this.waiting = null;
        this.busy = Boolean(job);
        one('main').setAttribute('aria-busy', String(this.busy));
        if (job)
            this.worker.postMessage(job);
        else
            clearTimeout(this.announcement);
        return this.busy;
    }

    /** @param {Job} job */
    run(job) {
        const first = !this.waiting;
        this.waiting = job;
        if (!this.busy) {
            // Most searches end sooner than that, and the headline would flicker.
            this.announcement = setTimeout(() => showHeadline(t('Searching…')), 60);
            this.next();
        } else if (first) {
            this.patience = setTimeout(() => {
                this.worker.terminate();
                this.worker = this.start();
                this.next();
            }, 300);
        }
    }
}

const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 26, 35, 50, 100, 200, 500, 1000, 3000];

class Form {
    /** @param {(pick?: Job['pick']) => void} onChange */
    constructor(onChange) {
        this.setup = {...PLAIN_SETUP};
        this.onChange = onChange;
        /** @type {Family[]} */
        this.families = [];
        this.listBox = new ListBox(words => this.change({list: 'own', words}));
        /** Whether a family chose the pair. Only such a pair may be replaced unasked. */
        this.pairIsGenerated = false;
        /**
         * The words that were banned in the picture. Such a ban ends with its pair.
         * @type {string[]}
         */
        this.bannedForPair = [];
        this.listen();
    }

    /** @param {Partial<Setup>} changes @param {Job['pick']} [pick] */
    change(changes, pick) {
        if ('from' in changes || 'to' in changes || pick) {
            this.pairIsGenerated = false;
            this.liftBansOfPair();
        }
        Object.assign(this.setup, changes);
        field('example').value = '';
        this.onChange(pick);
    }

    /** @param {Setup} setup from an address */
    open(setup) {
        this.setup = setup;
        this.bannedForPair = [];
        this.pairIsGenerated = false;
    }

    /** @param {Reply['pair']} pair that the engine chose */
    takePair(pair) {
        this.pairIsGenerated ||= Boolean(pair) && !this.setup.from && !this.setup.to;
        Object.assign(this.setup, pair);
    }

    get banned() {
        return this.setup.avoid.split(/[\s,;]+/).filter(Boolean);
    }

    /** @param {string} word */
    offerBan(word) {
        const dialog = /** @type {HTMLDialogElement} */ (one('#ban'));
        write(one('h2', dialog), t('Search again without “{word}”?', {word}));
        one('#confirm-ban').onclick = () => {
            this.bannedForPair.push(word);
            this.change({avoid: [...this.banned, word].join(', ')});
        };
        dialog.showModal();
    }

    liftBansOfPair() {
        const lifted = this.bannedForPair.splice(0);
        if (lifted.length)
            this.setup.avoid = this.banned.filter(word => !lifted.includes(word)).join(', ');
    }

    /**
     * Adds the choices that only the engine knows.
     * @param {Reply} reply
     */
    offer({solvers, families}) {
        if (this.families.length)
            return;
        this.families = families;
        for (const {solver, summary} of solvers) {
            const label = add(one('#solvers'), 'label', 'chip');
            Object.assign(add(label, 'input'), {type: 'checkbox', value: solver});
            label.append(solver);
            label.title = t(summary);
        }
        families.forEach(({name, summary}) =>
                             one('#list').append(new Option(`${name}: ${t(summary)}`, name)));
    }

    show() {
        const {setup} = this, family = this.families.find(({name}) => name === setup.list);
        for (const id of /** @type {const} */ (['from', 'to', 'list', 'cost', 'avoid']))
            if (field(id).value !== setup[id]) // which would move the caret
                field(id).value = setup[id];
        this.listBox.show(setup.words);
        field('add_drop').checked = Boolean(setup.add_drop);
        for (const box of one('#solvers').querySelectorAll('input'))
            box.checked = setup.solvers.split(',').includes(box.value);
        one('#own').hidden = setup.list !== 'own';
        one('#sizing').hidden = !family;
        one('#bans').hidden = !this.banned.length;
        write(one('#bans span'), t('Banned: {words}', {words: this.banned.join(', ')}));
        field('size').max =
            String(SIZES.filter(size => size <= (family?.capacity ?? Infinity)).length - 1);
        field('size').value = String(SIZES.filter(size => size < Number(setup.size)).length);
        field('size').setAttribute('aria-valuetext', setup.size);
        write(one('#sizing output'), t('{size:word}', {size: Number(setup.size) || 0}));
    }

    /**
     * @param {Remark[]} remarks @param {boolean} refused whether the last of them stopped the run
     */
    remark(remarks, refused) {
        const pinned = refused ? remarks.at(-1) : remarks.find(remark => remark.isWarning);
        for (const place of document.querySelectorAll('.remark')) {
            const id = place.id.replace('-remark', ''), here = pinned?.field === id;
            write(place, here ? t(pinned.text, pinned.values) : '');
            field(id).setAttribute('aria-describedby', place.id);
            field(id).setAttribute('aria-invalid', String(here));
            if (here && place.closest('#options'))
                this.setOpen(true);
        }
        write(one('#notes'), remarks.filter(remark => remark !== pinned)
                                 .map(({text, values}) => t(text, values))
                                 .join(' '));
        document.body.classList.toggle('refused', refused);
    }

    /**
     * On a phone, most controls fold away.
     * @param {boolean} open
     */
    setOpen(open) {
        one('#more').setAttribute('aria-expanded', String(open));
        one('#options').classList.toggle('open', open);
    }

    /** @param {string} text @param {Values} values */
    refuseFile(text, values) {
        one('#own').hidden = false;
        this.remark([{field: 'words', text, values}], true);
    }

    listen() {
        /** @param {string} id @param {string} kind @param {() => void} action */
        const on = (id, kind, action) => one(`#${id}`).addEventListener(kind, action);
        for (const id of ['from', 'to', 'avoid'])
            on(id, 'input', () => this.change({[id]: field(id).value}));
        on('cost', 'change', () => this.change({cost: field('cost').value}));
        on('add_drop', 'change',
           () => this.change({add_drop: field('add_drop').checked ? '1' : ''}));
        on('size', 'input',
           () => this.change({size: String(SIZES[Number(field('size').value)]), from: '', to: ''}));
        on('list', 'change', () => {
            const list = field('list').value,
                  family = this.families.find(({name}) => name === list);
            if (family)
                this.change({
                    list,
                    from: '',
                    to: '',
                    avoid: '',
                    size: String(Math.min(Number(this.setup.size) || 8, family.capacity))
                });
            else
                this.change({list, words: this.listBox.entered || this.setup.words},
                            this.pairIsGenerated ? 'fitting' : undefined);
        });
        on('solvers', 'change', () => this.change({
            solvers: [...one('#solvers').querySelectorAll('input')]
                         .filter(box => box.checked)
                         .map(box => box.value)
                         .join()
        }));
        on('draw', 'click', () => this.change({}, 'draw'));
        on('unban', 'click', () => this.change({avoid: ''}));
        on('more', 'click', () => this.setOpen(!one('#options').classList.contains('open')));
    }
}
