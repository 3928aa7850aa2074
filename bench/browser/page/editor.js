// The editor: CodeMirror, with one line that can be marked.

class Editor {
    /**
     * @param {any} library from libraries/page/editor.mjs
     * @param {HTMLElement} parent
     * @param {{onEdit: () => void, onCheck: () => void, onPaste: (text: string) => boolean}} events
     *     onPaste returns whether it has dealt with the text
     */
    constructor(library, parent, {onEdit, onCheck, onPaste}) {
        const {EditorView, Decoration, StateField, keymap} = this.library = library;
        this.marking = library.StateEffect.define();
        const markedLine = StateField.define({
            create: () => Decoration.none,
            update: (/** @type {any} */ marks, /** @type {any} */ change) =>
                change.effects.find((/** @type {any} */ effect) => effect.is(this.marking))
                    ?.value ??
                (change.docChanged ? Decoration.none : marks),
            provide: (/** @type {any} */ own) => EditorView.decorations.from(own),
        });
        this.extensions = [
            library.lineNumbers(),
            library.history(),
            library.indentOnInput(),
            library.bracketMatching(),
            library.indentUnit.of('    '),
            library.syntaxHighlighting(library.classHighlighter),
            library.highlightSpecialChars(),
            EditorView.lineWrapping,
            markedLine,
            keymap.of([
                {key: 'Mod-Enter', run: () => (onCheck(), true)}, ...library.defaultKeymap,
                ...library.historyKeymap, library.indentWithTab
            ]),
            EditorView.contentAttributes.of(
                {'aria-label': t('Your code'), 'aria-describedby': 'editor-keys'}),
            EditorView.updateListener.of((/** @type {any} */ update) =>
                                             update.docChanged && onEdit()),
            EditorView.domEventHandlers({
                drop: (/** @type {DragEvent} */ event) => Boolean(event.dataTransfer?.files.length),
                paste: (/** @type {ClipboardEvent} */ event) =>
                    onPaste(event.clipboardData?.getData('text') ?? ''),
            }),
        ];
        this.view = new EditorView({parent});
        this.markedAs = '';
    }

    /** @returns {string} */
    get text() {
        return this.view.state.doc.toString();
    }

    /**
     * Starts a new history.
     * @param {string} text @param {string} language
     */
    open(text, language) {
        this.view.setState(this.library.EditorState.create(
            {doc: text, extensions: [this.extensions, this.library[language]()]}));
    }

    /**
     * As an edit that can be undone.
     * @param {string} text
     */
    replace(text) {
        this.view.dispatch({changes: {from: 0, to: this.view.state.doc.length, insert: text}});
    }

    /**
     * @param {number} number from 1; any other number clears the mark
     * @param {string} kind a class
     */
    mark(number, kind) {
        this.markedAs = kind;
        const {Decoration} = this.library, {doc} = this.view.state, {scrollDOM} = this.view;
        const line = number >= 1 && number <= doc.lines ? doc.line(number) : null;
        const marks = line ? [Decoration.line({class: kind}).range(line.from)] : [];
        this.view.dispatch({effects: this.marking.of(Decoration.set(marks))});
        // Only the editor scrolls: on a phone, the page must stay with the replay.
        const top = line ? this.view.lineBlockAt(line.from).top - scrollDOM.clientHeight / 2
                         : scrollDOM.scrollTop;
        if (Math.abs(top - scrollDOM.scrollTop) > scrollDOM.clientHeight / 2 - 40)
            scrollDOM.scrollTop = top;
    }

    /**
     * Clears the mark if it is of that kind.
     * @param {string} kind
     */
    unmark(kind) {
        if (this.markedAs.startsWith(kind))
            this.mark(0, '');
    }

    /** @param {number} number from 1 */
    goTo(number) {
        const {doc} = this.view.state;
        this.view.dispatch({
            selection: {anchor: doc.line(Math.min(number, doc.lines)).from},
            scrollIntoView: true
        });
        this.view.focus();
    }
}
