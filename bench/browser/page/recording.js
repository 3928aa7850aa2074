// The recording.json that the lab's self-check saves. docs/lab.md describes it.

const RECORDING_FORMAT = 1;

/** @typedef {LabInput & {file: string, runs: RecordedRun[]}} Recording */

/**
 * Even a damaged one, so that it is not read as a word list.
 * @param {string} name @param {string} text
 */
const isRecording = (name, text) =>
    /^recording.*\.json$/i.test(name) ||
    (/^\s*\{/.test(text) && /"(recording|searches)"\s*:/.test(text));

/**
 * @param {any} saved @param {string[]} parts the lab's
 * @returns {string | undefined} the first key that is missing or wrong
 */
function damagedKey({recording, format, file, words, begin, target, searches}, parts) {
    /** @param {unknown} list @param {(item: any) => boolean} fits */
    const all = (list, fits) => Array.isArray(list) && list.every(fits);
    const listed = new Set(Array.isArray(words) ? words : []);
    /** @param {unknown} word */
    const isWord = word => typeof word === 'string' && /^[\p{L}\p{M}]+$/u.test(word);
    /** @type {Record<string, () => boolean>} */
    const tests = {
        recording: () => recording === 'wordladder',
        format: () => format === RECORDING_FORMAT,
        file: () => typeof file === 'string',
        words: () =>
            all(words, word => isWord(word) && [...word].length === [...words[0]].length) &&
            listed.size === words.length,
        begin: () => listed.has(begin),
        target: () => listed.has(target) && target !== begin,
        searches: () => Array.isArray(searches) && searches.length <= parts.length,
        part: () => all(searches, search => parts.includes(search?.part)),
        steps: () => all(searches, ({steps}) => steps === null || Number.isSafeInteger(steps)),
        calls: () => all(searches, ({calls}) => all(calls, word => listed.has(word))),
        expanded: () =>
            all(searches, ({expanded, calls}) => Number.isInteger(expanded) &&
                                                 expanded >= calls.length && expanded < 2 ** 31),
    };
    return Object.keys(tests).find(key => !tests[key]());
}

/**
 * @param {string} name @param {string} text @param {string[]} parts the lab's
 * @returns {Recording | {refusal: string, values: Values}}
 */
function readRecording(name, text, parts) {
    /** @param {string} refusal @param {Values} values */
    const refuse = (refusal, values = {}) => ({refusal, values: {name, ...values}});
    let saved;
    try {
        saved = Object(JSON.parse(text));
    } catch (error) {
        return refuse('{name} is cut short, or is not JSON. Save the recording again.');
    }
    if (saved.recording === 'wordladder' && saved.format > RECORDING_FORMAT)
        return refuse(
            '{name} has format {format}, and this page reads format {known}. Use a newer page.',
            {format: Number(saved.format), known: RECORDING_FORMAT});
    const key = damagedKey(saved, parts);
    if (key)
        return refuse(
            '{name} is damaged: its “{key}” is missing or wrong. Save the recording again.', {key});
    if (!saved.searches.length)
        return refuse('{name} holds no search. Write one, and save the recording again.');
    const {file, begin, target, words} = saved;
    const runs = saved.searches.map(
        (/** @type {any} */ {part, steps, expanded, calls}) => ({
            part,
            expanded,
            calls,
            ...(steps === null ? {gaveUp: t('the self-check stopped it, or it returned no number')}
                               : {returned: String(steps)})
        }));
    return {file: file.replace(/.*[/\\]/, '').slice(0, 40), begin, target, words, runs};
}
