// The playground: it joins the controls, the engine, the player, the address and "Your code".

class Playground {
    constructor() {
        /**
         * What to show of the next trace. After an edit that is its end, so the picture follows at
         * once.
         * @type {{view: Partial<View>, play: boolean, remarks: Remark[]}}
         */
        this.wanted = {view: {}, play: false, remarks: []};
        /**
         * The latest, which a student's search may still be running on.
         * @type {Reply | null}
         */
        this.reply = null;
        /** @type {Address} */
        this.address = new Address(() => this.describe(this.yours.addressKeys));
        /** @type {Player} */
        this.player = new Player(() => this.moved(), word => this.form.offerBan(word));
        /** @type {Form} */
        this.form = new Form(pick => this.rerun(pick));
        /** @type {Engine} */
        this.engine = new Engine(reply => this.show(reply));
        /** @type {YourCode} */
        this.yours = new YourCode(this);
        this.listen();
        followAddress(given => this.open(given));
    }

    get listFitsInAddress() {
        const {setup} = this.form;
        return setup.list !== 'own' ||
               (setup.words.length <= LONGEST_ADDRESS &&
                addressOf(setup, this.player.view).length <= LONGEST_ADDRESS);
    }

    /** @param {Record<string, string>} more keys for the address @returns {string} */
    describe(more) {
        const {setup} = this.form;
        return addressOf({...setup, ...(!this.listFitsInAddress && {words: ''})},
                         {...this.player.view, ...more});
    }

    moved() {
        if (!this.engine.busy)
            this.address.refresh();
        this.yours.guests.markLine();
    }

    /** @param {Job['pick']} [pick] */
    search(pick) {
        this.reply = null;
        this.engine.run({
            setup: this.form.setup,
            pick,
            seed: Math.floor(Math.random() * 2 ** 31),
            wantsWords: Boolean(this.yours.guests.watched)
        });
    }

    /** @param {Job['pick']} [pick] */
    rerun(pick) {
        this.wanted = {view: {at: Infinity}, play: false, remarks: []};
        this.form.show();
        this.search(pick);
    }

    /** Plays the next trace from its start, unless motion is unwanted. */
    wantToPlay() {
        const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
        Object.assign(this.wanted,
                      {view: {...this.wanted.view, at: still ? Infinity : 0}, play: !still});
    }

    /** @param {Partial<Setup>} changes */
    restart(changes) {
        this.form.change(changes);
        this.wantToPlay();
    }

    /**
     * In a way that the browser's Back button undoes.
     * @param {Setup} setup
     */
    switchTo(setup) {
        this.address.push(new URLSearchParams());
        this.form.open(setup);
        this.form.setOpen(false);
        this.restart({});
        this.address.write();
    }

    /** @param {Reply} reply */
    async show(reply) {
        const {trace, remarks, pair} = this.reply = reply, {form, player, wanted} = this,
                               {guests} = this.yours;
        form.offer(reply);
        form.takePair(pair);
        form.show();
        /** @type {Guest[]} */
        let gathered = [];
        if (guests.areWanted) {
            one('main').setAttribute('aria-busy', 'true');
            showHeadline(t('Searching…'));
            gathered = await guests.gather(reply, form.setup);
            if (this.reply !== reply)
                return;
            one('main').setAttribute('aria-busy', 'false');
        }
        if (!this.listFitsInAddress)
            remarks.unshift({
                field: 'words',
                text: 'This list is too long for a link or a reload to keep.',
                values: {}
            });
        form.remark([...wanted.remarks, ...remarks], !trace);
        if (!trace) {
            showHeadline('');
            player.pauseAt(player.view.at);
        } else if (!guests.show(trace, gathered, wanted.view) && wanted.play) {
            player.play();
        }
    }

    /** @param {URLSearchParams} given */
    open(given) {
        const {form} = this, {example, state} = withExample(given);
        this.wanted = {
            view: viewIn(state),
            play: false,
            remarks: remarksOnAddress(given, CODE_KEYS)
        };
        if (!state.has('at'))
            this.wantToPlay();
        form.open(setupIn(state));
        form.setup.words ||= form.listBox.entered; // which may be too long for an address
        if (!example)
            form.listBox.entered ||= form.setup.words;
        field('example').value = example;
        this.yours.follow(given);
        this.search();
    }

    /**
     * Opens an address, in a way that the browser's Back button undoes.
     * @param {URLSearchParams} next
     */
    visit(next) {
        this.form.setOpen(false);
        this.address.push(next);
        this.open(next);
    }

    /** @param {File} file @param {boolean} onPanel whether it was given to "Your code" */
    async take(file, onPanel) {
        const isCode = Boolean(languageOfFile(file.name, this.yours.facts.languages));
        const read = await readTextFile(file, isCode);
        if ('text' in read) {
            if (!await this.yours.takeFile(file.name, read.text, onPanel))
                this.form.listBox.enter(read.text);
        } else if (onPanel || isCode) {
            await this.yours.open();
            write(one('#desk-note'), t(read.refusal, read.values));
        } else {
            this.form.refuseFile(read.refusal, read.values);
        }
    }

    listen() {
        Object.entries(EXAMPLES).forEach(([name, {title}]) =>
                                             one('#example').append(new Option(t(title), name)));
        one('#example').addEventListener('change', () => this.visit(new URLSearchParams({
            example: field('example').value
        })));
        let onPanel = false;
        for (const id of ['choose', 'open-code'])
            one(`#${id}`).addEventListener('click', () => {
                onPanel = id === 'open-code';
                one('#file').click();
            });
        one('#file').addEventListener('change', () => {
            const [file] = field('file').files ?? [];
            if (file)
                this.take(file, onPanel).then(() => { field('file').value = ''; });
        });
        document.addEventListener('dragover', event => event.preventDefault());
        document.addEventListener('drop', event => {
            const [file] = event.dataTransfer?.files ?? [];
            if (file) {
                event.preventDefault();
                this.take(file, one('#yours').contains(/** @type {Node} */ (event.target)));
            }
        });
    }
}

// The scripts of bench/watch/page/ come after these.
document.addEventListener('DOMContentLoaded', () => new Playground());
