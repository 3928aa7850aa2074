// The worker that a student's code runs in. It serves one language.

/** From this many words on, a right recursion can be deeper than a browser allows. */
const LONG_LIST = 300;

/** @param {Verdict} found */
function outgrowsTheBrowser({verdict, got = '', words = ''}) {
    return verdict === 'crash' && words.split(',').length >= LONG_LIST &&
           /call stack size|Stack overflow/.test(got);
}

/**
 * @param {Core} core @param {Solution} solution @param {number} number of the problem
 * @returns {Verdict}
 */
function check(core, solution, number) {
    const {language, problem, runtime} = solution;
    const {items, ...whole} =
        core.call('check_solution', number, language.deeperRecursion, runtime.slowdown);
    if (items.some(outgrowsTheBrowser))
        throw new EarlyVerdict({
            verdict: 'not-run',
            explanation:
                'On a long list, the recursion goes deeper than a browser allows. “ladder check” has a larger stack, so check the code there.',
            values: {}
        });
    return {
        ...(problem.searches.length ? {...whole, parts: items} : items[0]),
        problem: problem.name
    };
}

/** @param {Supplies} supplies @param {string} spoken @returns {Promise<(task: Task) => unknown>} */
async function prepare(supplies, spoken) {
    const {facts, packed, english, korean} = supplies;
    const language = /** @type {Language} */ (facts.languages.find(({name}) => name === spoken));
    const [runtime, code, catalog] = await Promise.all([
        (spoken === 'python' ? startPython : startJavaScript)(supplies),
        unpack(packed['core.wasm']).then(WebAssembly.compile),
        korean ? unpack(packed['ko.mo']).then(readCatalog) : new Map(),
    ]);
    confine();
    return task => {
        const number = facts.problems.findIndex(({name}) => name === task.problem),
              problem = facts.problems[number], parts = {code, catalog, english};
        /** @param {string} part */
        const which = part => [number, problem.searches.indexOf(part)];
        const {input, recorded, part = ''} = task;
        if (input && recorded)
            return recorded.map(run => replayOf(new Core(parts), which(run.part), input, run));
        try {
            const solution = new Solution(task, problem, language, runtime),
                  core = new Core(parts, solution);
            return input ? watch(core, solution, which(part), input)
                         : check(core, solution, number);
        } catch (error) {
            if (error instanceof EarlyVerdict)
                return {...error.verdict, problem: task.problem};
            throw error;
        }
    };
}

/**
 * The page's starting script calls this.
 * @param {Supplies} supplies @param {string} spoken
 */
function serve(supplies, spoken) {
    const ready = prepare(supplies, spoken);
    self.addEventListener('message', async event => {
        try {
            tellPage({result: (await ready)(/** @type {MessageEvent} */ (event).data)});
        } catch (error) {
            tellPage(error instanceof BrokenRuntime ? {broken: true} : {failure: String(error)});
        }
    });
}
