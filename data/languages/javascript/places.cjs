// Lines of a solution as it was written. With SAMPLE set, loading this also starts a thread that
// tells where the main one spins; see bench/check/run/place.c.
'use strict';
const fs = require('fs');
const modules = require('module');

const {CODE, DRIVER, SAMPLE} = process.env;
const LOOKS = 20, OUTER_FRAMES = 6;

/** The solution's places in a stack, innermost first, with TypeScript's lines for its own.
 * @param {string} stack @returns {{name: string, line: number}[]} */
function placesIn(stack) {
    const pattern = new RegExp(`${CODE.replace(/\W/g, '\\$&')}/([^:]+):(\\d+):?(\\d*)`, 'g');
    return [...stack.matchAll(pattern)].map(([, name, line, column]) => {
        const map = `${CODE}/${name}.map`;
        if (!fs.existsSync(map))
            return {name, line: Number(line)};
        const entry = new modules.SourceMap(JSON.parse(fs.readFileSync(map, 'utf8')))
            .findEntry(Number(line) - 1, Number(column) - 1);
        return {name: name.replace(/js$/, 'ts'), line: entry.originalLine + 1};
    });
}

function sampleMainThread() {
    const session = new (require('inspector').Session)();
    /** @type {Record<string, string>} */
    const scripts = {};
    /** @type {string[]} */
    const looks = [];
    /** @param {number} milliseconds */
    const lookIn = milliseconds => setTimeout(() => session.post('Debugger.pause'), milliseconds);
    session.connectToMainThread();
    session.on('Debugger.scriptParsed', (/** @type {any} */ {params}) => {
        scripts[params.scriptId] = decodeURIComponent(params.url);
    });
    session.on('Debugger.paused', (/** @type {any} */ {params}) => {
        const stack = params.callFrames.map((/** @type {any} */ {location}) =>
            `${scripts[location.scriptId]}:${location.lineNumber + 1}:${location.columnNumber + 1}`).join(' ');
        looks.push('\nspins: ' + placesIn(stack).slice(-OUTER_FRAMES).map(({name, line}) => `${name}:${line}`).join(' '));
        if (looks.length === LOOKS) {
            fs.writeSync(2, looks.join('') + '\n');
            process.kill(process.pid, 'SIGKILL');
        }
        session.post('Debugger.resume', () => lookIn(3));
    });
    session.post('Debugger.enable', () => lookIn(300));
    setTimeout(() => {}, 60000); // the session alone does not keep the thread alive
}

if (SAMPLE) {
    const threads = require('worker_threads');
    if (threads.isMainThread)
        new threads.Worker(`${DRIVER}/places.cjs`, {execArgv: []}).unref();
    else
        sampleMainThread();
}
module.exports = {placesIn};
