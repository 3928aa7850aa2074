// The "Your code" panel: its buttons, its progress, and its part of the address.

/** The keys of an address that belong to this panel. */
const CODE_KEYS = ['editor', 'source', 'language', 'problem'];

/** On a phone they are below the panel. */
const scrollToSearches = () => one('#verdict').scrollIntoView({block: 'start'});

class YourCode {
    /** @param {Playground} playground */
    constructor(playground) {
        this.playground = playground;
        /** @type {Facts} */
        this.facts = JSON.parse(one('#facts').textContent ?? '');
        one('#notes').before(copyOf('#panel'));
        this.sandbox = new Sandbox(this.facts, runs => this.showProgress(runs));
        /**
         * The editor is unpacked when the panel is first opened.
         * @type {Promise<Desk> | null}
         */
        this.opening = null;
        /** @type {Desk | null} */
        this.desk = null;
        /**
         * The address's keys for linked code that is not in the editor yet.
         * @type {Record<string, string>}
         */
        this.arriving = {};
        this.running = 0;
        /**
         * The latest task for each report.
         * @type {Map<HTMLElement, object>}
         */
        this.latest = new Map();
        this.lab = labOf(this.facts);
        /** @type {Guests} */
        this.guests = new Guests(playground, this);
        one('#watch').addEventListener('click', () => this.watch());
        one('#your-code').addEventListener('click', () => this.toggle());
        one('#check').addEventListener('click', () => this.check());
        one('#stop').addEventListener('click', () => this.sandbox.stop());
        one('#share').addEventListener('click', () => this.share());
    }

    get isOpen() {
        return !one('#yours').hidden;
    }

    /** @param {boolean} open */
    setOpen(open) {
        one('#yours').hidden = !open;
        document.body.classList.toggle('coding', open);
        one('#your-code').setAttribute('aria-expanded', String(open));
    }

    /** @returns {Promise<Desk>} */
    open() {
        this.setOpen(true);
        if (!this.opening)
            this.sandbox.prepare('javascript');
        const events = {onChange: () => this.edited(), onCheck: () => this.check()};
        return this.opening ??=
                   unpackLibrary(packedFile('editor'))
                       .then(library => this.desk = new Desk(this.facts, library, events));
    }

    async toggle() {
        if (this.isOpen) {
            this.setOpen(false);
        } else {
            await this.open();
            one('#problem').focus();
        }
        this.playground.address.refresh();
    }

    edited() {
        one('#report').classList.add('stale');
        if (this.desk)
            this.playground.address.refresh();
    }

    /**
     * Nothing runs here: only the panel's buttons run code.
     * @param {URLSearchParams} given
     */
    async follow(given) {
        if (!CODE_KEYS.some(key => given.has(key)))
            return;
        const asked = this.arriving =
            Object.fromEntries([...given].filter(([key]) => CODE_KEYS.includes(key)));
        const desk = await this.open(),
              spoken = this.facts.languages.find(({name}) => name === asked.language);
        this.arriving = {};
        if (given.has('source') || asked.problem || asked.language) {
            this.sandbox.stop();
            this.guests.invite(null);
            desk.open(desk.validSlot({...desk.slot, ...asked}), asked.source);
        }
        if (spoken && !runsHere(spoken.name))
            write(one('#desk-note'), howToCheck(spoken));
    }

    /** @returns {Record<string, string>} */
    get addressKeys() {
        return {
            ...(this.isOpen && {editor: '1'}),
            ...(this.desk?.isLinked && this.desk.work),
            ...this.arriving
        };
    }

    async share() {
        const {work} = await this.open(), link = field('link');
        link.value = `${location.href.split('#')[0]}#${this.playground.describe(work)}`;
        link.hidden = false;
        link.select();
        write(one('#desk-note'),
              t('Copy this link. It holds your code, which runs only when its reader asks.'));
    }

    /**
     * A word list may be a script too, so a file is code only if it has a language's syntax.
     * @param {string} name @param {string} text @param {boolean} onPanel
     * @returns {Promise<boolean>} whether the file was code, or a recording
     */
    async takeFile(name, text, onPanel) {
        const {languages, problems} = this.facts;
        if (isRecording(name, text)) {
            this.guests.openRecording(name, text);
            return true;
        }
        const language = languageOfFile(name, languages) ?? languageBySyntax(text, languages);
        const isCode =
            problemsDefinedIn(text, problems).length > 0 || languageBySyntax(text, languages);
        if (!language || !(onPanel || isCode))
            return false;
        (await this.open()).take(text, language);
        return true;
    }

    /** @param {number} runs */
    showProgress(runs) {
        const isPython = this.desk?.slot.language === 'python';
        write(one('#progress span'), runs       ? t('Running case {runs}…', {runs})
                                     : isPython ? t('Starting Python…')
                                                : t('Starting…'));
    }

    /**
     * Shows progress and Stop while `task` runs. A later task for the same report replaces it.
     * @template T @param {HTMLElement} report @param {(isWanted: () => boolean) => Promise<T>} task
     * @returns {Promise<T | null>} null if it did not end
     */
    async supervise(report, task) {
        const focused = document.activeElement, isWanted = () => this.latest.get(report) === task;
        this.latest.set(report, task);
        report.replaceChildren();
        report.classList.remove('stale');
        this.playground.address.write(); // in case the code takes all the memory
        one('#progress').hidden = ++this.running === 0;
        try {
            const result = await task(isWanted);
            return isWanted() ? result : null;
        } catch (error) {
            if (isWanted())
                add(report, 'p', '',
                    error instanceof Stopped
                        ? t('Stopped.')
                        : t('The code could not be run in this browser: {message}',
                            {message: Object(error).message}));
            return null;
        } finally {
            if (this.running === 1 && document.activeElement === one('#stop') &&
                focused instanceof HTMLElement)
                focused.focus();
            one('#progress').hidden = --this.running === 0;
        }
    }

    /** @param {HTMLElement} report @param {Verdict} found @param {Work} work */
    async showVerdict(report, found, work) {
        const {editor} = await this.open();
        addVerdict(report, found,
                   {goTo: line => editor.goTo(line), load: failed => this.load(failed)});
        if (editor.text === work.source)
            editor.mark(Number([found, ...found.parts ?? []].find(({line}) => line)?.line),
                        'at-fault');
        else
            report.classList.add('stale');
    }

    async check() {
        const {work, editor} = await this.open();
        this.sandbox.stop();
        editor.mark(0, '');
        one('#watch-report').replaceChildren();
        const found = await this.supervise(one('#report'), () => judge(work, this.sandbox));
        if (found)
            await this.showVerdict(one('#report'), found, work);
    }

    /**
     * Puts a part beside our search of the same name.
     * @param {Setup} [setup] in place of the present one
     */
    async watch(setup) {
        const {work, fileName} = await this.open(), part = field('part').value, {playground} = this;
        const solvers = this.guests.watched?.part === part ? playground.form.setup.solvers : part;
        this.guests.invite({...work, part, file: fileName});
        if (setup)
            playground.switchTo({...setup, solvers});
        else
            playground.restart({solvers});
        scrollToSearches();
    }

    /**
     * @param {Task & {part: string}} task
     * @returns {Promise<Replay | null>} null if the report says why
     */
    async runWatched(task) {
        const report = one('#watch-report');
        /** @type {Replay | Verdict | null} */
        const result = await this.supervise(report, isWanted => this.sandbox.run(task, isWanted));
        if (!result)
            return null;
        if ('verdict' in result || result.isMissing) {
            await this.showVerdict(
                report, 'verdict' in result ? result : {verdict: 'missing', part: task.part}, task);
            report.scrollIntoView({block: 'nearest'});
            return null;
        }
        addPrinted(report, result.run.printed, `${task.input?.begin} → ${task.input?.target}`);
        return result;
    }

    /** @param {Verdict} failed */
    load({begin = '', target = '', words = '', part}) {
        const setup = {...PLAIN_SETUP, from: begin, to: target, list: 'own', words: words || begin};
        if (part) {
            field('part').value = part;
            this.watch(setup);
        } else {
            this.guests.invite(null);
            this.playground.switchTo(setup);
            scrollToSearches();
        }
    }
}
