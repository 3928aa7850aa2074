// One of the lab's searches as the player takes it. It is the other half of wasm/watch.c.

/** The order of a search shows long before this, and a replay has no room for more. */
const MOST_CALLS = 25000;

/** The calls of `neighbors` in one run. */
class CallLog {
    constructor() {
        this.expanded = 0;
        /** @type {string[]} */
        this.calls = [];
        /** @type {number[]} */
        this.lines = [];
    }

    /** @param {string} word @param {() => number} findLine which is costly */
    add(word, findLine) {
        if (++this.expanded > MOST_CALLS)
            return;
        this.calls.push(word);
        this.lines.push(findLine());
    }
}

/**
 * @param {Core} core @param {number[]} which the numbers of the problem and its part
 * @param {LabInput} input @param {LabRun} run @returns {Replay}
 */
function replayOf(core, which, {begin, target, words}, run) {
    const {items, ...told} = core.call('replay_search', ...which, begin, target, words.join(' '),
                                       run.calls.join(' '), run.expanded, run.returned);
    return {...told, events: items, run: {...run, calls: []}};
}

/**
 * @param {Core} core @param {Solution} solution @param {number[]} which @param {LabInput} input
 * @returns {Replay}
 */
function watch(core, solution, which, input) {
    const {returned, gaveUp, crash} = core.call('run_search', ...which, input.begin, input.target,
                                                input.words.join(' '), solution.runtime.slowdown);
    const {log = new CallLog(), ...traced} = solution.takeTrace();
    return replayOf(core, which, input, {...log, ...traced, returned, gaveUp, crash});
}
