// A student's code, built for one problem. It answers the core's requests, and tells the page of
// each, so that the page can end a worker that hangs and go on in another.

/**
 * @typedef {{ask: (line: string, limits: Limits) => string}} Program
 * @typedef {{slowdown: number, build: (files: Record<string, string>,
 *     variables: Record<string, string>) => Program | {error: string}}} Runtime
 */

/** Ends a task with a verdict that the core has no part in. */
class EarlyVerdict extends Error {
    /** @param {Omit<Verdict, 'problem'>} verdict */
    constructor(verdict) {
        super(verdict.explanation);
        this.verdict = verdict;
    }
}

/** The language cannot run anything more in this worker. The message is its last reply. */
class BrokenRuntime extends Error {}

/** Errors that come of running in a browser, and say nothing about the code. */
const BEYOND_A_BROWSER = new RegExp([
    'can\'t start new thread', 'does not support processes', 'Cannot redefine property',
    'can\'t redefine non-configurable', '\\bprocess\\.\\w+ is not a function',
    '\\bBuffer is not defined'
].join('|'));

/**
 * With blank lines for the statements at the margin that call the function.
 * @param {string} source @param {string} name @returns {{source: string, first: number}}
 */
function withoutTestCalls(source, name) {
    const call = new RegExp(`^(?!(def|function|async|export|if|for)\\b)(?=\\w).*?\\b${name} *\\(`);
    let first = 0, open = 0;
    const lines = source.split('\n').map((line, number) => {
        if (open <= 0 && !call.test(line))
            return line;
        first ||= number + 1;
        open = Math.max(open, 0) + line.split('(').length - line.split(')').length;
        return '';
    });
    return {source: lines.join('\n'), first};
}

class Solution {
    /**
     * @param {Task} task @param {Problem} problem @param {Language} language
     * @param {Runtime} runtime
     */
    constructor(task, problem, language, runtime) {
        this.task = task;
        this.problem = problem;
        this.language = language;
        this.runtime = runtime;
        this.name = `solution${language.extensions[0]}`;
        /**
         * What the latest traced run showed.
         * @type {Traced}
         */
        this.traced = {};
        /** @type {Program | null} */
        this.bare = null;
        const built = this.build(task.source);
        if ('error' in built)
            throw new EarlyVerdict({
                verdict: 'build-error',
                explanation: built.error,
                line: Number(/\bline (\d+)(\)$|:)/.exec(built.error)?.[1])
            });
        this.whole = built;
    }

    /**
     * Lays out the files and the variables as check/source/assembly.c does.
     * @param {string} source
     */
    build(source) {
        const {problem, language} = this, adapter = `adapter${language.extensions[0]}`;
        const hasAdapter = adapter in problem.files;
        const files = Object.fromEntries([
            ...Object.entries(language.files).map(([name, text]) => [`/driver/${name}`, text]),
            ...Object.entries(problem.files)
                .filter(([name]) => !name.startsWith('starter/'))
                .map(([name, text]) => [`/code/${name.replace('supplied/', '')}`, text]),
            [`/code/${this.name}`, `${source}\n`],
        ]);
        return this.runtime.build(files, {
            CODE: '/code',
            DRIVER: '/driver',
            LIBRARIES: '',
            MAIN: this.name,
            ADAPTER: hasAdapter ? adapter : '',
            FUNCTION: hasAdapter ? 'adapter' : problem.function,
            CLASS: problem.owner ?? '',
            PRELUDE: problem.prelude ?? '',
        });
    }

    /** @returns {number} the line of the first, or 0 */
    leaveOutTestCalls() {
        const {source, first} = withoutTestCalls(this.task.source, this.problem.function);
        const built = first ? this.build(source) : {error: ''};
        this.bare = 'error' in built ? null : built;
        this.build(this.task.source); // a traceback quotes the file that was written last
        return this.bare ? first : 0;
    }

    /** @param {string} line @param {Limits} limits @param {boolean} bare @returns {Exchange} */
    ask(line, limits, bare) {
        const exchange = this.task.answered?.shift() ?? this.run(line, limits, bare);
        const [, library] =
            new RegExp(`^crash .*?${this.language.missingLibrary}`).exec(exchange.reply) ?? [];
        if (library)
            throw new EarlyVerdict({
                verdict: 'not-run',
                explanation:
                    'The code needs {library}, which this page does not have. Check it with “ladder check”.',
                values: {library}
            });
        if (exchange.reply.startsWith('crash ') && BEYOND_A_BROWSER.test(exchange.reply))
            throw new EarlyVerdict({
                verdict: 'not-run',
                explanation:
                    'The code does something that this page cannot run: {error}. Check it with “ladder check”.',
                values: {error: exchange.reply.slice('crash '.length, 400)}
            });
        this.traced = exchange.traced ?? this.traced;
        return exchange;
    }

    takeTrace() {
        const {traced} = this;
        this.traced = {};
        return traced;
    }

    /** @param {string} line @param {Limits} limits @param {boolean} bare @returns {Exchange} */
    run(line, limits, bare) {
        const started = clock();
        /** @param {string} reply */
        const finish = reply => {
            const answered = {
                reply,
                elapsed: (clock() - started) / 1000,
                traced: limits.traced ? this.traceOf(reply, limits) : undefined
            };
            tellPage({answered});
            return answered;
        };
        tellPage({asking: (limits.deadline - started) / 1000});
        let reply;
        try {
            reply = (bare && this.bare || this.whole).ask(line, limits);
        } catch (error) {
            if (error instanceof BrokenRuntime)
                finish(error.message);
            throw error;
        }
        return finish(limits.exceeded || reply);
    }

    /** @param {string} reply @param {Limits} limits @returns {Traced} */
    traceOf(reply, limits) {
        const output = limits.output.replace(/^call: .*\n/, '').replaceAll('/code/', '');
        const lines =
            [...output.matchAll(/^ {2}(?:at solution\.js:|File "solution\.py", line )(\d+)/gm)]
                .map(match => Number(match[1]))
                .filter(line => line <= this.task.source.split('\n').length);
        const innermost = this.language.name === 'python' ? lines.at(-1) : lines[0];
        // Being stopped is not the code's own error.
        const stopped =
            /(^Traceback \(most[^]*|it threw Symbol\((time is up|process\.exit)\)\s*)$/m;
        return {
            log: limits.log,
            printed: (limits.exceeded ? output.replace(stopped, '') : output).trimEnd(),
            line: limits.exceeded              ? limits.spinsAt
                  : reply.startsWith('crash ') ? innermost
                                               : 0
        };
    }
}
