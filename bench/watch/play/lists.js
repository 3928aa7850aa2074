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

/**
 * What stands in the brackets that end the text, if they are an array. Code may come before it,
 * but not another array. After a plain word, brackets hold a note on that word.
 * @param {string} text @returns {string | undefined}
 */
function arrayIn(text) {
    const open = Math.max(...[...'[{('].map(bracket => text.lastIndexOf(bracket)));
    const items = /^[[{(]([^\]})]*)[\]})][);\s`\d]*$/.exec(text.slice(open))?.[1];
    const before = text.slice(0, open).trim();
    const isCode =
        /^\s*["'“‘][^]*,/.test(items ?? '') || /=$|^[^\n]*:$/.test(before.slice(-200));
    return !before || (isCode && !/^[[{]/.test(text)) ? items : undefined;
}

/**
 * A row of words that have one length, as a ladder's have. Anything else with a space in it may be
 * a phrase or a definition, so it stays whole.
 * @param {string} entry @returns {string[]}
 */
function wordsOfRow(entry) {
    const words = entry.split(/\s+/).map(unquoted);
    const lengths = new Set(words.map(word => lengthOf(word.normalize('NFC'))));
    return lengths.size === 1 ? words : [entry];
}

/** @param {string} text @returns {string[]} */
function entriesOf(text) {
    const plain = text.replace(/(^|\s)(#|\/\/).*/g, '$1')
                      .replace(/\b(Output|Explanation):[^]*/, '') // of an example on LeetCode
                      .trim()
                      .replace(/\\u([\da-f]{4})/gi,
                               (escape, code) => String.fromCharCode(parseInt(code, 16)));
    const array = arrayIn(plain);
    const body = array ?? plain.replace(/(\p{L}) +\([^()\n]*\)/gu, '$1'),
          lines = body.split(/[\r\n]+/).filter(line => line.trim());
    if (isTable(lines) || (array === undefined && /^[[{]/.test(plain)))
        throw notPlain();
    const dividers = /[\r\n,;\t、，]+/;
    return body.split(dividers.test(body.trim()) ? dividers : /\s+/)
        .map(unquoted)
        .filter(Boolean)
        .flatMap(wordsOfRow);
}

/**
 * The two words that a judge's example gives before its list.
 * @param {string} text @returns {string[]}
 */
function pairNamedIn(text) {
    return /"(\p{L}+)"[,\s]+(?:\w+ = )?"(\p{L}+)"[,\s]+(?:\w+ = )?\[/u.exec(text.slice(0, 500))
               ?.slice(1) ??
           [];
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
