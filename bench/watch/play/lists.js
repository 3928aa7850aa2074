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

const notPlain = () => new Refusal(
    'words',
    'This is not a plain list. Paste only the words: one a line, with commas, or as one array.');

/**
 * Whether most lines hold a number, a key or just two cells.
 * @param {string[]} lines
 */
function isTable(lines) {
    const rows = lines.filter(line => /\p{L}/u.test(line) && /(^|[\s,;])\d|:/.test(line));
    const pairs = lines.filter(line => /^[^,;\t]+[,;\t][^,;\t]+$/.test(line.trim()));
    return rows.length > lines.length / 2 || (lines.length > 2 && pairs.length === lines.length);
}

/** @param {string} text @returns {string[]} */
function entriesOf(text) {
    const plain = text.replace(/(^|\s)(#|\/\/).*/g, '$1')
                      .trim()
                      .replace(/\\u([\da-f]{4})/gi,
                               (escape, code) => String.fromCharCode(parseInt(code, 16)));
    // An array is the last thing there, and may have code before it, but not another array.
    const open = Math.max(...[...'[{('].map(bracket => plain.lastIndexOf(bracket)));
    const array = /^[[{(]([^\]})]*)[\]})][);\s`]*$/.exec(plain.slice(open));
    const isArray = array && (open === 0 || /,/.test(array[1]));
    const body = isArray ? array[1] : plain,
          lines = body.split(/[\r\n]+/).filter(line => line.trim());
    if (isTable(lines) || (/^[[{]/.test(plain) && !(isArray && open === 0)))
        throw notPlain();
    const dividers = /[\r\n,;\t、，]+/;
    return body.split(dividers.test(body.trim()) ? dividers : /\s+/).map(unquoted).filter(Boolean);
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
    if (skipped.length > 0 && skipped.length >= words.size)
        throw notPlain();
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
