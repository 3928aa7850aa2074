// Words as people type and paste them. Only plain lists are read; `ladder` itself reads many more
// forms.

const LONGEST_WORD = 100;

/** Stops a job, with a message for one field. */
class Refusal extends Error {
    /** @param {keyof Setup} field @param {string} text @param {Values} values */
    constructor(field, text, values = {}) {
        super(text);
        this.remark = {field, text, values};
    }
}

/** @param {string} word */
const lengthOf = word => [...word].length;

/** @param {string} text */
const excerpt = text => text.length > 30 ? `${[...text].slice(0, 30).join('')}…` : text;

/** @param {string} text */
const unquoted = text => text.trim().replace(/^["'“”‘’]|["'“”‘’]$/g, '').trim();

/**
 * In NFC, with each letter lowered by itself, as utf8proc would.
 * @param {string} entry @returns {string | null} null if it is not one word
 */
function normalized(entry) {
    const composed = entry.normalize('NFC');
    if (!/^\p{L}[\p{L}\p{Mn}\p{Mc}]*$/u.test(composed))
        return null;
    return composed.replace(/[^a-z]/gu, letter => [...letter.toLowerCase()][0]).normalize('NFC');
}

/** @param {'from' | 'to' | 'avoid'} field @param {string} typed @returns {string} */
function wordIn(field, typed) {
    const entry = unquoted(typed), word = normalized(entry);
    if (!entry)
        throw new Refusal(field, 'Type a word here.');
    if (!word)
        throw new Refusal(field, '“{entry}” is not a word: use letters only.',
                          {entry: excerpt(entry)});
    if (lengthOf(word) > LONGEST_WORD)
        throw new Refusal(field, 'A word may have at most {limit} letters.', {limit: LONGEST_WORD});
    return word;
}

/** @param {string} text @returns {string[]} */
function entriesOf(text) {
    const plain = text.replace(/(^|\s)(#|\/\/).*/g, '$1').trim();
    const open = Math.max(plain.lastIndexOf('['), plain.lastIndexOf('{'));
    const array = open >= 0 && /^[[{][^[\]{}]*[\]}][;\s`]*$/.test(plain.slice(open));
    const body = array ? plain.slice(open + 1).replace(/[\]}][;\s`]*$/, '') : plain;
    const lines = body.split(/[\r\n]+/).filter(line => line.trim());
    const rows = lines.filter(line => /\p{L}/u.test(line) && /(^|[\s,;])\d|:/.test(line));
    if (rows.length > lines.length / 2 || (/^[[{]/.test(plain) && !(array && open === 0)))
        throw new Refusal(
            'words',
            'This is not a plain list. Paste only the words: one a line, with commas, or as one array.');
    return body.split(lines.length === 1 && !/[,;\t]/.test(body) ? /\s+/ : /[\r\n,;\t]+/)
        .map(unquoted)
        .filter(Boolean);
}

/** @param {string} text @returns {{words: string[], remarks: Remark[]}} */
function readList(text) {
    const words = new Set(), skipped = [];
    for (const entry of entriesOf(text)) {
        const word = normalized(entry);
        if (word && lengthOf(word) <= LONGEST_WORD)
            words.add(word);
        else
            skipped.push(entry);
    }
    if (!words.size)
        throw new Refusal('words', 'There are no words here yet. Paste some, or drop a file.');
    const values = {count: words.size, skipped: skipped.length, entry: excerpt(skipped[0] ?? '')};
    return {
        words: [...words],
        remarks: !skipped.length ? [] : [{
            field: 'words',
            text: 'Read {count:word}; skipped {skipped} for not being one word, such as “{entry}”.',
            values
        }]
    };
}
