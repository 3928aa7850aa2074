// Builds and runs a Python solution, in Pyodide. page_driver.py is the other half.

const INTERRUPT = 2;

/** Pyodide is slower than the Python on the same machine, so its time limit is this much longer. */
const PYTHON_SLOWDOWN = 3;

/** @param {Record<string, string>} packed @returns {Promise<any>} */
async function loadPython(packed) {
    // Pyodide asks for its files by their addresses. It refuses a worker that can import scripts.
    workerGlobals.fetch = async (/** @type {unknown} */ address) =>
        new Response(await unpack(packed[String(address).replace(/.*\//, '')]),
                     {headers: {'Content-Type': 'application/wasm'}});
    workerGlobals.importScripts = () => { throw new TypeError('scripts cannot be imported'); };
    const {loadPyodide, createPyodideModule, lockFileContents} = await unpackLibrary(packed.python);
    return loadPyodide({
        createPyodideModule,
        lockFileContents,
        indexURL: 'file:///',
        packageBaseUrl: 'file:///',
        jsglobals: {},
        env: {PYTHONHASHSEED: '0'},
    });
}

/** @param {Supplies} supplies @returns {Promise<Runtime>} */
async function startPython({packed}) {
    const python = await loadPython(packed), decoder = new TextDecoder();
    /** @type {Limits | null} */
    let running = null;
    const output = {
        write: (/** @type {Uint8Array} */ bytes) => {
            running?.print(bytes.length, () => decoder.decode(bytes, {stream: true}));
            return bytes.length;
        }
    };
    python.setStdout(output);
    python.setStderr(output);
    python.setStdin({stdin: () => null});
    // Python reads this often, to see whether another thread wants to interrupt it.
    let reads = 0;
    python.setInterruptBuffer({
        get 0() {
            return ++reads % 16 === 0 && running && running.poll() !== 'run' ? INTERRUPT : 0;
        },
        set 0(_) {},
    });
    /** @param {string} word @param {number} line */
    const logCall = (word, line) => running?.log?.add(word, () => line);
    python.runPython(decoder.decode(await unpack(packed['page_driver.py'])));
    const [build, ask] = ['build', 'ask'].map(name => python.globals.get(name));

    return {
        slowdown: PYTHON_SLOWDOWN,
        build(files, variables) {
            const built = build(JSON.stringify({files, variables}));
            if (typeof built === 'string')
                return {error: built};
            return {
                ask(line, limits) {
                    running = limits;
                    try {
                        const reply = ask(built, line, limits.traced,
                                          () => Boolean(limits.exceeded), limits.log && logCall);
                        if (reply.startsWith('crash RecursionError'))
                            limits.exceeded = ''; // the time went on describing a deep stack
                        limits.spinsAt =
                            limits.exceeded ? python.globals.get('where_it_spins')(built) : 0;
                        return reply;
                    } catch (error) { // the browser's own stack is full, or Python has ended
                        const {message} = Object(error);
                        throw new BrokenRuntime(
                            /call stack size|too much recursion/.test(message)
                                ? `crash RecursionError: ${message}`
                                : 'crash it ended the program instead of returning');
                    } finally {
                        running = null;
                    }
                }
            };
        },
    };
}
