// Runs a JavaScript solution for `ladder check`; runner.h has the protocol. Each request gets a new
// context, and so fresh globals. It keeps to what Node 12 has.
'use strict';
const fs = require('fs');
const util = require('util');
const vm = require('vm');

const REQUESTS = 3, REPLIES = 4;
const [path, functionName] = process.argv.slice(2);

/** @param {string} text */
function reply(text) {
    fs.writeSync(REPLIES, text.replace(/\n/g, '\t').slice(0, 1000) + '\n');
}

/** @returns {Generator<string>} */
function* requests() {
    const buffer = Buffer.alloc(1 << 16);
    for (let pending = '', size; (size = fs.readSync(REQUESTS, buffer)) > 0;) {
        const lines = (pending + buffer.toString('latin1', 0, size)).split('\n');
        pending = lines.pop() || '';
        yield* lines;
    }
}

/** Inside a function, because top-level names are slow to reach in a context.
 * @returns {vm.Script} */
function compile() {
    const source = fs.readFileSync(path, 'utf8')
        .replace(/^#!.*/, '')
        .replace(/^export\s*\{[^}]*\};?|^export\s+(default\s+)?/gm, '');
    return new vm.Script(`(function () { ${source}\n;return ${functionName}; })()`,
                         {filename: 'solution.js'});
}

// Nobody reads what a solution prints, and node would pile it up in memory.
const silentConsole = new Proxy({}, {get: () => () => {}});

// LeetCode supplies a class of this shape.
class Queue {
    /** @param {unknown[]} items */
    constructor(items = []) { this.items = items; }
    /** @param {unknown} item */
    enqueue(item) { this.items.push(item); return this; }
    dequeue() { return this.isEmpty() ? null : this.items.shift(); }
    /** @param {unknown} item */
    push(item) { return this.enqueue(item); }
    pop() { return this.dequeue(); }
    front() { return this.isEmpty() ? null : this.items[0]; }
    size() { return this.items.length; }
    isEmpty() { return this.items.length === 0; }
}

/** @param {vm.Script} script @param {string[]} fields @returns {string} */
function makeCalls(script, fields) {
    const module = {exports: {}};
    const context = vm.createContext({
        console: silentConsole, module, exports: module.exports, require, process, setTimeout, Buffer,
        structuredClone: global.structuredClone, performance: global.performance,
        ...(functionName === 'ladderLength' && {Queue}),
    });
    const solve = script.runInContext(context);
    const ContextArray = vm.runInContext('Array', context);
    let value, elapsed;
    for (let calls = Number(fields.shift()); calls > 0; calls--) {
        const [begin, target, count] = fields.splice(0, 3);
        const words = ContextArray.from(fields.splice(0, Number(count)));
        const start = process.hrtime.bigint();
        value = solve(begin, target, words);
        elapsed = process.hrtime.bigint() - start;
    }
    return `answer ${elapsed} ${value === 0 ? 0 : util.inspect(value)}`;
}

/** @param {any} error @returns {string} */
function describe(error) {
    const line = /solution\.js:(\d+)/.exec(error && error.stack);
    return error && error.name ? `${error.name}${line ? ` at line ${line[1]}` : ''}: ${error.message}`
                       : `it threw ${util.inspect(error)}`;
}

let script;
try {
    script = compile();
} catch (error) {
    reply(`build-error ${describe(error)}`);
    process.exit();
}
reply('ready');
for (const request of requests()) {
    try {
        reply(makeCalls(script, request.split(' ')));
    } catch (error) {
        reply(`crash ${describe(error)}`);
    }
}
