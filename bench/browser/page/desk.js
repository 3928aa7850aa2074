// Whose code is in the editor: one of the reader's drafts, or code that came with a link.

const LANGUAGE_TITLES = {
    javascript: 'JavaScript',
    python: 'Python'
};

/** @param {Facts} facts */
const labOf = facts =>
    /** @type {Problem} */ (facts.problems.find(({searches}) => searches.length));

class Desk {
    /**
     * @param {Facts} facts @param {any} library CodeMirror
     * @param {{onChange: () => void, onCheck: () => void}} events
     */
    constructor(facts, library, {onChange, onCheck}) {
        this.facts = facts;
        this.onChange = onChange;
        this.drafts = new Drafts();
        /** Linked code is kept in the address, edits and all, and never among the drafts. */
        this.isLinked = false;
        this.editor =
            new Editor(library, one('#editor'),
                       {onEdit: () => this.save(), onCheck, onPaste: text => this.paste(text)});
        facts.problems.forEach(({name}) => one('#problem').append(new Option(name, name)));
        for (const [name, title] of Object.entries(LANGUAGE_TITLES))
            one('#language').append(Object.assign(new Option(title, name), {
                disabled: !runsHere(name)
            }));
        labOf(facts).searches.forEach(part => one('#part').append(new Option(part, part)));
        this.openLatest();
        for (const id of ['problem', 'language'])
            one(`#${id}`).addEventListener('change', () => this.open(this.slot));
        one('#my-code').addEventListener('click', () => this.openLatest());
        one('#download').addEventListener('click', () => this.download());
        // Another tab has edited this draft, and an edit here would undo its work.
        window.addEventListener('storage', ({key}) => {
            if (!this.isLinked && key === draftKey(this.slot))
                this.open(this.slot);
        });
    }

    /** @returns {Slot} */
    get slot() {
        return {problem: field('problem').value, language: field('language').value};
    }

    /** @returns {Work} */
    get work() {
        return {...this.slot, source: this.editor.text};
    }

    /** @returns {Problem} */
    get problem() {
        return /** @type {Problem} */ (
            this.facts.problems.find(({name}) => name === this.slot.problem));
    }

    get fileName() {
        return `${this.problem.searches.length ? 'searches' : 'solution'}${this.extension}`;
    }

    get extension() {
        return this.slot.language === 'python' ? '.py' : '.js';
    }

    get starter() {
        const {files} = this.problem;
        return files[Object.keys(files).find(name => name.startsWith('starter/') &&
                                                     name.endsWith(this.extension)) ??
                     ''] ??
               '';
    }

    /** @param {Partial<Slot>} wanted @returns {Slot} with defaults for what this page lacks */
    validSlot({problem, language = ''}) {
        const {problems} = this.facts;
        return {
            problem: (problems.find(({name}) => name === problem) ?? labOf(this.facts)).name,
            language: runsHere(language)   ? language
                      : runsHere('python') ? 'python'
                                           : 'javascript'
        };
    }

    /** @param {Slot} slot @param {string} [linked] the code of a link, in place of the draft */
    open(slot, linked) {
        this.isLinked = linked !== undefined;
        field('problem').value = slot.problem;
        field('language').value = slot.language;
        one('#watching').hidden = !this.problem.searches.length;
        one('#linked').hidden = !this.isLinked;
        write(one('#desk-note'), '');
        this.editor.open(linked ?? this.drafts.read(draftKey(slot)) ?? this.starter, slot.language);
        if (!this.isLinked)
            this.drafts.write(LATEST_SLOT_KEY, `${slot.problem} ${slot.language}`);
        this.onChange();
    }

    openLatest() {
        const [problem, language] = this.drafts.read(LATEST_SLOT_KEY)?.split(' ') ?? [];
        this.open(this.validSlot({problem, language}));
    }

    save() {
        if (!this.isLinked && !this.drafts.write(draftKey(this.slot), this.editor.text))
            write(
                one('#desk-note'),
                t('This browser does not let the page save your code. Download it before you leave.'));
        this.onChange();
    }

    /**
     * Puts a whole solution in its own draft.
     * @param {string} source @param {Language} language
     */
    take(source, language) {
        if (!runsHere(language.name))
            return write(one('#desk-note'), howToCheck(language));
        const problem =
            problemsDefinedIn(source, this.facts.problems)[0]?.name ?? this.slot.problem;
        const slot = {problem, language: language.name},
              replaced = this.drafts.read(draftKey(slot));
        this.open(slot);
        if (replaced && replaced !== source)
            write(
                one('#desk-note'),
                t('This replaced your earlier code for {problem}. Ctrl+Z in the editor brings that back.',
                  {problem}));
        this.editor.replace(source);
    }

    /**
     * @param {string} text @returns {boolean} whether it was a whole solution that does not belong
     *     in this draft
     */
    paste(text) {
        const {problems, languages} = this.facts, {problem, language} = this.slot;
        const defined = problemsDefinedIn(text, problems),
              spoken = languageBySyntax(text, languages);
        if (!defined.length || !spoken ||
            (spoken.name === language && defined.some(({name}) => name === problem)))
            return false;
        this.take(text, spoken);
        return true;
    }

    download() {
        const link = Object.assign(document.createElement('a'), {
            href: URL.createObjectURL(new Blob([this.editor.text], {type: 'text/plain'})),
            download: this.fileName
        });
        link.click();
        write(one('#desk-note'),
              t('To check this file on your own computer, run “ladder check {file}”.',
                {file: this.fileName}));
    }
}
