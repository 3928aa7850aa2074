// "My own list": the box that words are pasted into, and the files that are read into it.

/** A browser takes seconds to lay out a much longer text, so only its start is shown. */
const LONGEST_SHOWN_LIST = 50000, SHOWN_OF_A_LONG_LIST = 300;
const LARGEST_FILE_MB = 8;

/**
 * @param {File} file
 * @param {boolean} isCode which is then CP949 if it is not Unicode, as in `ladder check`
 * @returns {Promise<{text: string} | {refusal: string, values: Values}>}
 */
async function readTextFile(file, isCode) {
    /** @param {string} refusal */
    const refuse = refusal => ({refusal, values: {name: file.name, limit: LARGEST_FILE_MB}});
    if (file.size > LARGEST_FILE_MB * 1e6)
        return refuse('{name} is larger than {limit} MB, the most that this page reads.');
    try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
        const text = new TextDecoder(encoding, {fatal: !isCode}).decode(bytes);
        const isKorean = isCode && encoding === 'utf-8' && text.includes('\uFFFD');
        return {text: isKorean ? new TextDecoder('euc-kr').decode(bytes) : text};
    } catch (error) {
        return refuse('{name} cannot be read as text. Save it as UTF-8, or paste its contents.');
    }
}

class ListBox {
    /** @param {(words: string) => void} onChange */
    constructor(onChange) {
        this.onChange = onChange;
        /** The list that the reader last entered. An example does not replace it. */
        this.entered = '';
        this.tooLong = false;
        this.box = field('words');
        this.box.addEventListener('beforeinput', event => this.intercept(event));
        this.box.addEventListener('input', () => this.enter(this.box.value));
        one('#clear').addEventListener('click', () => {
            this.enter('');
            this.box.focus();
        });
        one('#restore').addEventListener('click', () => this.enter(this.entered));
    }

    /** @param {string} words */
    enter(words) {
        this.entered = words;
        this.onChange(words);
    }

    /**
     * Keeps a long paste out of the box. A list that is not shown whole cannot be typed into,
     * but another paste replaces it.
     * @param {InputEvent} event
     */
    intercept(event) {
        const {value, selectionStart, selectionEnd} = this.box, added = event.data ?? '';
        if (!this.tooLong && value.length + added.length <= LONGEST_SHOWN_LIST)
            return;
        event.preventDefault();
        if (!this.tooLong)
            this.enter(value.slice(0, selectionStart ?? 0) + added +
                       value.slice(selectionEnd ?? 0));
        else if (added.trim().length > 1 && !event.isComposing)
            this.enter(added);
    }

    /** @param {string} words */
    show(words) {
        this.tooLong = words.length > LONGEST_SHOWN_LIST;
        const shown = this.tooLong ? `${t('This list is too long to edit here. It starts:')}\n${
                                         words.slice(0, SHOWN_OF_A_LONG_LIST)}…`
                                   : words;
        if (this.box.value !== shown) // which would move the caret
            this.box.value = shown;
        one('#clear').hidden = !this.tooLong;
        one('#restore').hidden = !this.entered || this.entered === words;
    }
}
