// The playground's controls, and the worker that runs the C code for them.

/**
 * Runs one job at a time. Of the jobs that come meanwhile only the last is run, and a search that
 * is no longer wanted is ended with its worker.
 */
class Engine {
    /** @param {(reply: Reply) => void} onReply */
    constructor(onReply) {
        this.onReply = onReply;
        this.script = URL.createObjectURL(
            new Blob([one('#engine').textContent ?? ''], {type: 'text/javascript'}));
        this.worker = this.start();
        this.busy = false;
        /** @type {Job | null} */
        this.waiting = null;
        this.patience = 0;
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
        return this.busy;
    }

    /** @param {Job} job */
    run(job) {
        const first = !this.waiting;
        this.waiting = job;
        if (!this.busy)
            this.next();
        else if (first)
            this.patience = setTimeout(() => {
                this.worker.terminate();
                this.worker = this.start();
                this.next();
            }, 300);
    }
}

const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 26, 35, 50, 100, 200, 500, 1000, 3000];
const LARGEST_FILE_MB = 8, LONGEST_SHOWN_LIST = 100000;

class Form {
    /** @param {(pick?: Job['pick']) => void} onChange */
    constructor(onChange) {
        this.setup = {...PLAIN_SETUP};
        this.onChange = onChange;
        /** @type {Family[]} */
        this.families = [];
        this.listen();
    }

    /** @param {Partial<Setup>} changes @param {Job['pick']} [pick] */
    change(changes, pick) {
        Object.assign(this.setup, changes);
        field('example').value = '';
        this.onChange(pick);
    }

    /** @param {string} word */
    ban(word) {
        this.change(
            {avoid: [this.setup.avoid.replace(/[\s,]+$/, ''), word].filter(Boolean).join(', ')});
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
        const tooLong = setup.words.length > LONGEST_SHOWN_LIST;
        for (const [id, value] of Object.entries({
                 from: setup.from,
                 to: setup.to,
                 list: setup.list,
                 cost: setup.cost,
                 avoid: setup.avoid,
                 words: tooLong ? '' : setup.words
             }))
            if (field(id).value !== value) // which would move the caret
                field(id).value = value;
        field('words').placeholder =
            tooLong ? t('The list is too long to show. Type here to replace it.')
                    : t('Paste words, or drop a file: one a line, with commas, or as an array');
        field('add_drop').checked = Boolean(setup.add_drop);
        for (const box of one('#solvers').querySelectorAll('input'))
            box.checked = setup.solvers.split(',').includes(box.value);
        one('#own').hidden = setup.list !== 'own';
        one('#sizing').hidden = !family;
        one('#unban').hidden = !setup.avoid;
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
        const refusal = refused ? remarks.at(-1) : undefined;
        for (const place of document.querySelectorAll('.remark')) {
            const id = place.id.replace('-remark', ''), here = refusal?.field === id;
            write(place, here ? t(refusal.text, refusal.values) : '');
            field(id).setAttribute('aria-describedby', place.id);
            field(id).setAttribute('aria-invalid', String(here));
            if (here && place.closest('#options'))
                this.setOpen(true);
        }
        write(one('#notes'), remarks.filter(remark => remark !== refusal)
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

    /** @param {File | undefined} file */
    async read(file) {
        if (!file)
            return;
        /** @param {string} text */
        const refuse = text => {
            one('#own').hidden = false;
            this.remark([{field: 'words', text, values: {name: file.name, limit: LARGEST_FILE_MB}}],
                        true);
        };
        if (file.size > LARGEST_FILE_MB * 1e6)
            return refuse('{name} is larger than {limit} MB, the most that this page reads.');
        try {
            const bytes = new Uint8Array(await file.arrayBuffer());
            const encoding = bytes[0] === 0xff   ? 'utf-16le'
                             : bytes[0] === 0xfe ? 'utf-16be'
                                                 : 'utf-8';
            this.change(
                {list: 'own', words: new TextDecoder(encoding, {fatal: true}).decode(bytes)},
                'fitting');
        } catch (error) {
            refuse('{name} cannot be read as text. Save it as UTF-8, or paste its words.');
        }
    }

    listen() {
        /** @param {string} id @param {string} kind @param {() => void} action */
        const on = (id, kind, action) => one(`#${id}`).addEventListener(kind, action);
        for (const id of ['from', 'to', 'avoid'])
            on(id, 'input', () => this.change({[id]: field(id).value}));
        on('cost', 'change', () => this.change({cost: field('cost').value}));
        on('words', 'input', () => this.change({words: field('words').value}, 'fitting'));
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
                this.change({list}, 'fitting');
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
        on('choose', 'click', () => one('#file').click());
        on('file', 'change',
           () => this.read(field('file').files?.[0]).then(() => { field('file').value = ''; }));
        document.addEventListener('dragover', event => event.preventDefault());
        document.addEventListener('drop', event => {
            if (event.dataTransfer?.files.length) {
                event.preventDefault();
                this.read(event.dataTransfer.files[0]);
            }
        });
    }
}
