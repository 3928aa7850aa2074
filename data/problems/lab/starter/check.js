// The self-check. README.md says how to run it. You do not need to read or change this file.
'use strict';
const fs = require('fs'), path = require('path'), vm = require('vm');

const PARTS = ['bfs-level', 'bfs-pair', 'dfs-backtrack', 'bfs-bidirectional'];
const SECONDS = 10, MOST_CALLS = 1000000, MOST_RECORDED = 10000;
const NO_LADDER = -1, NOT_WRITTEN = -2, STOPPED = {};

/** @type {Map<string, string[]>} */
const graph = new Map();
/** @type {string[]} */
let calls = [];

/** @param {string} message @returns {never} */
function refuse(message) {
    console.error(message);
    process.exit(2);
}

/** @param {string} name */
function readFile(name) {
    try {
        return fs.readFileSync(path.join(__dirname, name), 'utf8').replace(/^\uFEFF/, '');
    } catch (error) {
        return refuse(`Cannot read ${name}. It must be in the folder of check.js.`);
    }
}

/** @param {string} text the begin word, the target and the list @returns {string[]} the two ends */
function useInput(text) {
    const words = text.toLowerCase().split(/[\s,]+/).filter(Boolean);
    if (text.includes('\0'))
        refuse('words.txt is not plain text. Save it as UTF-8.');
    for (const word of words) {
        if (!/^[a-z]+$/.test(word))
            refuse(`"${word}" is not a word of the letters a to z.`);
        if (word.length !== words[0].length)
            refuse(`"${word}" is not as long as the begin word.`);
    }
    if (words.length < 2 || words[0] === words[1])
        refuse('The begin word and the target must differ.');
    const listed = new Set([...words].sort());
    graph.clear();
    for (const word of listed) {
        const changed = [...word].flatMap((_, at) => [...'abcdefghijklmnopqrstuvwxyz'].map(
            letter => word.slice(0, at) + letter + word.slice(at + 1)));
        graph.set(word, changed.filter(other => other !== word && listed.has(other)).sort());
    }
    return words.slice(0, 2);
}

/** @param {string} word */
function neighbors(word) {
    const list = graph.get(word);
    if (!list)
        throw new Error(`neighbors got ${String(word)}, which is not a listed word`);
    if (calls.length === MOST_CALLS)
        throw STOPPED;
    calls.push(word);
    return list.slice();
}

/**
 * One search on one input. `steps` is null if it gave no number.
 * @param {string} part @param {string} text
 */
function runSearch(part, text) {
    const [begin, target] = useInput(text);
    const name = part.replace(/-(.)/, (_, letter) => letter.toUpperCase());
    let steps = null, got, verdict = 'wrong';
    calls = [];
    try {
        const value = vm.runInThisContext(
            `typeof ${name} === 'function' ? ${name}('${begin}', '${target}') : ${NOT_WRITTEN}`,
            {timeout: SECONDS * 1000, displayErrors: false});
        got = typeof value === 'string' ? `'${value}'` : String(value);
        steps = Number.isSafeInteger(value) ? value : null;
    } catch (/** @type {any} */ error) {
        const place = /searches\.js:\d+/.exec(Object(error).stack);
        if (error === STOPPED)
            got = `no answer after ${MOST_CALLS} calls of neighbors`;
        else if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            [verdict, got] = ['slow', `no answer within ${SECONDS} s. Does a loop never end?`];
        else
            [verdict, got] = ['crash', `${error}${place ? ` at ${place}` : ''}`];
    }
    return {part, begin, target, steps, got, verdict, expanded: calls.length,
            calls: calls.slice(0, MOST_RECORDED),
            isWritten: steps !== NOT_WRITTEN || calls.length > 0};
}

/** @param {string} part @param {string[][]} cases @param {string} ours */
function checkPart(part, cases, ours) {
    for (const [number, [text, expected]] of cases.entries()) {
        const run = runSearch(part, text);
        if (number === 0 && !run.isWritten) {
            console.log(`${part}: not written yet`);
            return false;
        }
        if (run.steps !== parseInt(expected)) {
            console.log(`${part}: ${run.verdict}
  input:    ${run.begin} to ${run.target} through [${[...graph.keys()].join(', ')}]
  expected: ${expected}
  got:      ${run.got}
  to watch: add the arguments  record ${text}`);
            const answerToLast = () => runSearch(part, cases[cases.length - 1][0]).steps;
            if (number > 0 && run.verdict !== 'slow' && answerToLast() !== answerToLast())
                console.log('  note:     asked the same thing twice, it gives two answers. Clear ' +
                            'your global variables at the start of each search.');
            return false;
        }
        if (number === cases.length - 1)
            console.log(`${part}: passes ${cases.length} cases. From ${run.begin} to ` +
                        `${run.target} it expands ${run.expanded} words, and ours expands ${ours}.`);
    }
    return true;
}

function check() {
    const [heading, ...lines] = readFile('cases.txt').split(/\r?\n/);
    const ours = /^format 1, ours (\d+) (\d+) (\d+) (\d+)/.exec(heading);
    const cases = lines.map(line => line.split('=')).filter(fields => fields.length === 2);
    if (!ours || !cases.length)
        refuse('cases.txt is damaged. Take it from a new starter.');
    return PARTS.map((part, i) => ours[i + 1] === '0' || checkPart(part, cases, ours[i + 1]))
        .every(Boolean);
}

/** @param {string[]} typed */
function record(typed) {
    const text = [...typed, typed.length > 2 ? '' : readFile('words.txt')].join(' ');
    const runs = PARTS.map(part => runSearch(part, text));
    for (const run of runs)
        console.log(run.isWritten ? `${run.part}: got ${run.got}, and expanded ${run.expanded} words`
                                  : `${run.part}: not written yet`);
    const searches = runs.filter(run => run.isWritten).map(
        run => ({part: run.part, steps: run.steps, expanded: run.expanded, calls: run.calls}));
    try {
        fs.writeFileSync('recording.new', JSON.stringify({
            format: 1, recording: 'wordladder', file: 'searches.js', begin: runs[0].begin,
            target: runs[0].target, words: [...graph.keys()], searches}));
        fs.renameSync('recording.new', 'recording.json');
    } catch (error) {
        refuse(`Cannot write recording.json: ${error}.`);
    }
    console.log('Saved recording.json. Drop it on the playground.');
}

const typed = process.argv.slice(2);
if (typed.length && (typed.length < 3 || typed[0] !== 'record'))
    refuse('Give no arguments to check your searches, or: record BEGIN TARGET [WORD...]');
Object.assign(globalThis, {neighbors, NO_LADDER, NOT_WRITTEN, require, module: {exports: {}}});
vm.runInThisContext(readFile('searches.js'), {filename: 'searches.js', timeout: SECONDS * 1000});
if (typed.length)
    record(typed.slice(1));
else if (!check())
    process.exitCode = 1;
