// As much of Node as data/languages/javascript/driver.cjs uses, so that the page runs the same
// driver as the program. The driver is started anew for each request.

const STANDARD_OUTPUT = 1;
const EXIT = Symbol('process.exit');

/** The limit on frames decides how well nested loops can be told apart. */
Object.assign(Error, {stackTraceLimit: 50});

/**
 * The names that the worker had before any solution ran.
 * @type {Set<string> | undefined}
 */
let ownGlobals;

/**
 * Logs each call of the `neighbors` that the lab's adapter is about to define.
 * @param {CallLog} log
 */
function watchNeighbors(log) {
    const findLine = () => Number(/\/code\/[^:]+:(\d+)/.exec(String(new Error().stack))?.[1] ?? 0);
    /** @type {(word: string) => string[]} */
    let supplied;
    /** @param {string} word */
    const watched = word => {
        const found = supplied(word);
        log.add(word, findLine);
        return found;
    };
    Object.defineProperty(workerGlobals, 'neighbors',
                          {get: () => watched, set: value => supplied = value, configurable: true});
}

/**
 * A worker has one global object, so a new context is that one, without what was added to it.
 * @param {object} globals @param {CallLog} [log]
 */
function freshContext(globals, log) {
    ownGlobals ??= new Set(Object.getOwnPropertyNames(workerGlobals));
    for (const name of Object.getOwnPropertyNames(workerGlobals))
        if (!ownGlobals.has(name))
            Reflect.deleteProperty(workerGlobals, name);
    if (log)
        watchNeighbors(log);
    const given = Object.getOwnPropertyDescriptors(globals);
    delete given.Buffer; // ours would do only for the driver
    return Object.defineProperties(workerGlobals, given);
}

/** @param {(value: unknown) => string} inspect */
function utilModule(inspect) {
    /** @param {unknown} value */
    const plain = value => typeof value === 'string' ? value : inspect(value);
    /** @param {unknown[]} values */
    function format(...values) {
        const rest = values.slice(1);
        const first = plain(values.length ? values[0] : '')
                          .replace(/%[sdifoOj]/g, mark => rest.length ? plain(rest.shift()) : mark);
        return [first, ...rest.map(plain)].join(' ');
    }
    return {inspect, format};
}

class NodeProcess {
    /** @param {any} library @param {Record<string, string>} files by their whole paths */
    constructor(library, files) {
        this.library = library;
        this.files = files;
        /**
         * Scripts and modules, by their source.
         * @type {Map<string, any>}
         */
        this.compiled = new Map();
    }

    /** @template T @param {string} source @param {() => T} compile @returns {T} */
    once(source, compile) {
        if (!this.compiled.has(source))
            this.compiled.set(source, compile());
        return this.compiled.get(source);
    }

    /** @param {Limits} limits */
    vmModule(limits) {
        /** @param {string} source @param {string} name */
        const compile = (source, name) => this.once(
            source, () => (0, eval)(
                        `$look => { let $ticks = 0; return ${source} }\n//# sourceURL=${name}`));
        return {
            Script: class {
                /** @param {string} source @param {{filename: string}} options */
                constructor(source, {filename}) {
                    this.runInContext = compile(source, filename).bind(null, lookingAfter(limits));
                }
            },
            createContext: (/** @type {object} */ globals) => freshContext(globals, limits.log),
            runInContext: (/** @type {string} */ name) => workerGlobals[name],
        };
    }

    /**
     * @param {Record<string, string>} env @param {string} request with its line feed
     * @param {Limits} limits @returns {string} the driver's last reply
     */
    run(env, request, limits) {
        let reply = '', unread = request;
        /** @param {string} text */
        const print = text => limits.print(text.length, () => text);
        /** @type {Record<string, any>} */
        const modules = {
            fs: {
                readSync: (/** @type {number} */ _, /** @type {any} */ buffer) => {
                    [buffer.text, unread] = [unread, ''];
                    return buffer.text.length;
                },
                writeFileSync: (/** @type {number} */ _,
                                /** @type {string} */ text) => { reply = text.slice(0, -1); },
                writeSync: (/** @type {number} */ to, /** @type {string} */ text) =>
                    to === STANDARD_OUTPUT && print(text),
                readFileSync: (/** @type {string} */ path) => this.files[path],
                existsSync: (/** @type {string} */ path) => path in this.files,
            },
            module: {builtinModules: [], createRequire: () => requireLibrary},
            util: utilModule(this.library.inspect),
            vm: this.vmModule(limits),
        };
        const process = {
            env,
            stdout: {write: print},
            hrtime: {bigint: () => BigInt(Math.round(clock() * 1e6))},
            exit: () => {
                limits.exceeded ||=
                    reply === 'ready' ? 'crash it ended the program instead of returning' : '';
                throw EXIT;
            },
        };
        const Buffer = {
            from: (/** @type {string} */ text) => text,
            alloc: () => ({
                text: '',
                toString() {
                    return this.text;
                }
            })
        };

        /**
         * What a solution may load.
         * @param {string} name
         */
        const requireLibrary = name => {
            if (name !== 'lodash')
                throw new Error(`Cannot find module '${name.replace(/^node:/, '')}'`);
            return this.library.lodash();
        };
        /** @param {string} name */
        const load = name => {
            const source = this.files[name.replace(/^\./, env.DRIVER)], module = {exports: {}};
            if (name in modules)
                return modules[name];
            this.once(source, () => new Function('require', 'module', 'process', 'Buffer', 'global',
                                                 source))(load, module, process, Buffer,
                                                          workerGlobals);
            return modules[name] = module.exports;
        };
        load.cache = {};
        try {
            load('./driver.cjs');
        } catch (error) {
            if (error !== EXIT)
                throw error;
        }
        return reply;
    }
}
