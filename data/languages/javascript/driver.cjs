// Runs a JavaScript solution; bench/check/run/runner.h has the protocol. Each request runs the
// file anew, in a context that no earlier request has changed. It keeps to what Node 12 has.
'use strict';
const fs = require('fs');
const modules = require('module');
const util = require('util');
const vm = require('vm');
const {placesIn} = require('./places.cjs');

const REQUESTS = 3, REPLIES = 4;
const {CODE, MAIN, ADAPTER, FUNCTION, PRELUDE, LIBRARIES, TRACE} = process.env;
const sources = [MAIN, ADAPTER].filter(name => name).map(name => `${CODE}/${name.replace(/\.ts$/, '.js')}`);
const wholeSource = sources.map(path => fs.readFileSync(path, 'utf8')).join(';\n');
const requireBeside = modules.createRequire(sources[0]);

/** @param {string} text */
function reply(text) {
    fs.writeFileSync(REPLIES, text.replace(/\n/g, '\t') + '\n');
}

/** @returns {Generator<string>} */
function* requests() {
    const buffer = Buffer.alloc(1 << 16);
    for (let pending = '', size; (size = fs.readSync(REQUESTS, buffer)) > 0;) {
        const lines = (pending + buffer.toString('latin1', 0, size)).split('\n');
        pending = lines.pop() || '';
        yield* lines.map(line => Buffer.from(line, 'latin1').toString());
    }
}

/** Inside a function, because top-level names are slow to reach in a context.
 * @returns {import('vm').Script} */
function compile() {
    const source = wholeSource
        .replace(/^#!.*/, '')
        .replace(/^export\s*\{[^}]*\};?|^export\s+(default\s+)?/gm, '')
        .replace(/^import\s+(?:\*\s*as\s+)?(\w+|\{[^}]*\})\s+from\s+(\S+?);?$/gm, 'const $1 = require($2);');
    return new vm.Script(`(function () { ${source}\n;return ${FUNCTION}; })()`, {filename: sources[0]});
}

/** @param {string} name @returns {unknown} */
function load(name) {
    const isLibrary = !/^(\.|\/|node:)/.test(name) && !modules.builtinModules.includes(name);
    if (isLibrary && LIBRARIES && !LIBRARIES.split(' ').includes(name.replace(/^([^@/]+)\/.*/, '$1')))
        throw new Error(`Cannot find module '${name}'`);
    return PRELUDE && name.startsWith('@datastructures-js/') ? supplied({}) : requireBeside(name);
}

/** @param {object} globals @returns {object} */
function supplied(globals) {
    if (PRELUDE)
        require(`./${PRELUDE}.cjs`)(globals, load);
    return globals;
}

/** @param {unknown} value @returns {string} */
function shown(value) {
    if (Array.isArray(value))
        return JSON.stringify(value).replace(/,/g, ', ');
    return value === 0 ? '0' : util.inspect(value);
}

/** @param {unknown[]} values */
function print(...values) {
    try {
        fs.writeSync(1, util.format(...values) + '\n');
    } catch (error) {
        // The pipe is full, and only the ends of a flood are kept anyway.
    }
}

// Only a traced run's prints are read, and node's own console would pile them up in memory.
const ownConsole = new Proxy({}, {get: () => TRACE ? print : () => {}});

// Words with which code can change a built-in object, and an assignment such as Math.memo = ...
const REACHES_BUILT_INS = new RegExp([
    /prototype|__proto__|constructor\s*[.[]|\bexports\s*[.[]|\bmodule\b(?!\.exports)/,
    /\b(eval|Function|Reflect|RegExp|globalThis|process|require|import)\b/,
    /\bObject\b(?!\.(keys|values|entries|fromEntries)\b)/,
    /\b[A-Z]\w*\s*(\.\s*\w+|\[.*?\])\s*([-+*|&?]*=(?!=)|\+\+|--)/,
].map(pattern => pattern.source).join('|'));
const mayShareAContext = !REACHES_BUILT_INS.test(wholeSource);
/** @type {{globals: object, values: unknown[]} | undefined} */
let last;

/** @param {object} globals @returns {unknown[]} */
function valuesOf(globals) {
    return Object.values(Object.getOwnPropertyDescriptors(globals)).map(({value, get}) => get || value);
}

/** A new one costs more than most requests do.
 * @returns {object} */
function unchangedContext() {
    if (last && mayShareAContext) {
        const {globals, values} = last, now = valuesOf(globals);
        if (now.length === values.length && now.every((value, i) => value === values[i]))
            return globals;
    }
    const module = {exports: {}};
    const globals = supplied({
        console: ownConsole, module, exports: module.exports, require: load, process, setTimeout, Buffer,
        structuredClone: global.structuredClone, performance: global.performance,
    });
    last = {globals, values: valuesOf(globals)};
    return vm.createContext(globals);
}

/** @param {import('vm').Script} script @param {string[]} fields @returns {string} */
function makeCalls(script, fields) {
    for (const path of Object.keys(require.cache).filter(name => name.startsWith(CODE)))
        delete require.cache[path];
    const context = unchangedContext();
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
    return `answer ${elapsed} ${shown(value)}`;
}

/** Where it happened, in the file as it was written.
 * @param {string} stack @returns {string} */
function placeIn(stack) {
    const [place] = placesIn(stack);
    if (!place)
        return '';
    return place.name.startsWith('solution.') ? ` at line ${place.line}` : ` at ${place.name}:${place.line}`;
}

/** @param {any} error @returns {string} */
function describe(error) {
    return error && error.name ? `${error.name}${placeIn(String(error.stack))}: ${error.message}`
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
        const fields = request.split(' '), [, begin, target, , ...words] = fields;
        if (TRACE && !ADAPTER)
            print(`call: console.log(${FUNCTION}("${begin}", "${target}", ${shown(words)}));`);
        reply(makeCalls(script, fields));
    } catch (error) {
        if (TRACE)
            print('%s', [describe(error), ...placesIn(String(Object(error).stack))
                .map(({name, line}) => `  at ${name}:${line}`)].join('\n'));
        reply(`crash ${describe(error)}`);
    }
}
