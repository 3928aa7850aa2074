// The C library, as WebAssembly. It is the other half of exports.c and host.h, and gives events in
// the form of `ladder trace --json`.

/**
 * In the order of the enums in wordladder.h.
 * @type {SearchEvent['event'][]}
 */
const EVENTS = ['expand', 'discover', 'backtrack', 'meet', 'ladder', 'discard', 'round'];
/** @type {Solver['frontier'][]} */
const FRONTIERS = ['queue', 'two queues', 'priority queue', 'stack'];
/** @type {Outcome['status'][]} */
const STATUSES = ['found', 'none', 'budget'];
const COSTS = ['steps', 'alphabet', 'rarity'];

/**
 * The limit that normally ends a search is in work, so that a link shows the same on every
 * machine.
 */
const MOST_EXPANDED = 1000000, MOST_SECONDS = 5, MOST_EVENTS = 50000, MOST_RUNGS = 1000000;

const ESCAPE = Symbol('the search gave up');

/** @typedef {Solver & {shortest: boolean, cheapest: boolean}} KnownSolver */
/**
 * @typedef {{length: number, addDrop: boolean, cost: string, avoid: string[], rarity: number[]}}
 * Rules
 */

class Library {
    /** @param {Uint8Array} code */
    constructor(code) {
        /** @type {KnownSolver[]} */
        this.solvers = [];
        /** @type {Family[]} */
        this.families = [];
        /**
         * What tell_word has told, and the texts that are decoded already.
         * @type {string[]}
         */
        this.told = [];
        /** @type {Map<number, string>} */
        this.decoded = new Map();
        this.decoder = new TextDecoder();
        /** @type {number[]} */
        this.lent = [];
        /** @type {Recorder | null} */
        this.recorder = null;
        this.weighs = false;
        /** @type {any} */
        this.c = new WebAssembly.Instance(new WebAssembly.Module(code), this.imports()).exports;
        this.call('play_describe');
    }

    /** @returns {Record<string, Record<string, (...numbers: number[]) => unknown>>} */
    imports() {
        /** @param {number} address */
        const text = address => this.textAt(address);
        return {
            env: {
                tell_solver: (name, summary, frontier, shortest, cheapest, next, stop) =>
                    this.solvers.push({
                        solver: text(name),
                        summary: text(summary),
                        frontier: FRONTIERS[frontier],
                        shortest: Boolean(shortest),
                        cheapest: Boolean(cheapest),
                        next_rule: text(next) || null,
                        stop_rule: text(stop) || null
                    }),
                tell_family: (name, summary, capacity) =>
                    this.families.push({name: text(name), summary: text(summary), capacity}),
                tell_word: word => this.told.push(text(word)),
                tell_event: (kind, word, from, depth, compared, side, estimate, cost) =>
                    this.recorder?.add({
                        event: EVENTS[kind],
                        word: text(word),
                        depth,
                        from: text(from) || null,
                        compared
                    },
                                       {side, estimate, cost, ladder: this.told.splice(0)}),
                tell_outcome: (status, reason, expanded, compared, cost) => this.recorder?.finish(
                    {status: STATUSES[status], reason: text(reason) || null, expanded, compared},
                    this.told.splice(0), cost),
                host_catch: (work, data) => this.attempt(work, data),
                host_throw: () => { throw ESCAPE; },
                host_fail: message => { throw new Error(text(message)); },
            },
            wasi_snapshot_preview1: {
                clock_time_get: (clock, precision, address) => {
                    new DataView(this.c.memory.buffer)
                        .setBigUint64(address, BigInt(Math.round(performance.now() * 1e6)), true);
                    return 0;
                },
            },
        };
    }

    /** @param {number} work @param {number} data */
    attempt(work, data) {
        try {
            this.c.play_work(work, data);
        } catch (error) {
            // The browser's stack may run out before the library's limit on recursion is reached.
            const overflow =
                error instanceof Error && ['RangeError', 'InternalError'].includes(error.name);
            if (overflow && this.recorder)
                this.recorder.overflowed = true;
            else if (error !== ESCAPE)
                throw error;
            this.told = [];
        }
    }

    /** @param {number} address */
    textAt(address) {
        let text = address ? this.decoded.get(address) : '';
        if (text === undefined) {
            const bytes = new Uint8Array(this.c.memory.buffer, address);
            text = this.decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
            this.decoded.set(address, text);
        }
        return text;
    }

    /**
     * Copies texts or bytes into the module's memory, until the next call has ended.
     * @param {string[] | Uint8Array} data @returns {number}
     */
    lend(data) {
        const bytes = Array.isArray(data) ? new TextEncoder().encode(`${data.join('\0')}\0`) : data;
        const address = this.c.malloc(bytes.length + 1);
        if (!address)
            throw new Error('out of memory');
        new Uint8Array(this.c.memory.buffer).set(bytes, address);
        this.lent.push(address);
        return address;
    }

    /**
     * @param {string} name @param {(number | boolean)[]} values @returns {string[]} the words that
     *     it told
     */
    call(name, ...values) {
        this.decoded.clear();
        this.c[name](...values);
        this.lent.splice(0).forEach(address => this.c.free(address));
        return this.told.splice(0);
    }

    /** @param {string[]} words @param {Rules} rules */
    load(words, {length, addDrop, cost, avoid, rarity}) {
        this.weighs = cost !== 'steps';
        this.call('play_load', this.lend([...words, ...avoid]), words.length, avoid.length, length,
                  addDrop, COSTS.indexOf(cost),
                  rarity.length && this.lend(Uint8Array.from(rarity)));
    }

    /** @param {string} word @returns {string} as the events will have it */
    spell(word) {
        return this.call('play_spell', this.lend([word]))[0];
    }

    /**
     * @param {KnownSolver} solver @param {string} begin @param {string} target @returns {Search}
     */
    solve(solver, begin, target) {
        const recorder = this.recorder = new Recorder(solver, this.weighs);
        this.call('play_solve', this.lend([solver.solver]), this.lend([begin]), this.lend([target]),
                  MOST_EXPANDED, MOST_SECONDS);
        this.recorder = null;
        return {...solver, events: recorder.events, done: /** @type {Outcome} */ (recorder.done)};
    }

    /** @param {string} begin @param {string[]} words @returns {[string, number][]} */
    distances(begin, words) {
        const answer = this.lend(new Uint8Array(4 * words.length));
        this.c.play_distances(this.lend([begin]), this.lend(words), words.length, answer);
        const steps = new Int32Array(this.c.memory.buffer, answer, words.length);
        return words.map((word, i) => [word, steps[i]]);
    }
}

/** Keeps the first events of one search, and how it ended. */
class Recorder {
    /** @param {KnownSolver} solver @param {boolean} weighs whether steps differ in cost */
    constructor(solver, weighs) {
        this.solver = solver;
        this.weighs = weighs;
        /** @type {SearchEvent[]} */
        this.events = [];
        /** @type {Outcome | null} */
        this.done = null;
        this.rungs = 0;
        this.truncated = false;
        this.overflowed = false;
    }

    /**
     * @param {SearchEvent} event @param {{side: number, estimate: number, cost: number, ladder:
     *     string[]}} more
     * @returns {boolean} whether there was room for it
     */
    add(event, {side, estimate, cost, ladder}) {
        this.rungs += ladder.length;
        this.truncated = this.events.length === MOST_EVENTS || this.rungs > MOST_RUNGS;
        if (this.truncated)
            return false;
        if (this.solver.frontier === 'two queues')
            event.side = side ? 'backward' : 'forward';
        if (this.solver.frontier === 'priority queue')
            Object.assign(event, {estimate, priority: cost + estimate});
        if (this.weighs && this.solver.cheapest)
            event.cost = cost;
        if (ladder.length)
            event.ladder = ladder;
        this.events.push(event);
        return true;
    }

    /**
     * @param {Pick<Outcome, 'status' | 'reason' | 'expanded' | 'compared'>} outcome
     * @param {string[]} ladder @param {number} cost
     */
    finish(outcome, ladder, cost) {
        if (this.overflowed)
            Object.assign(
                outcome,
                {status: 'budget', reason: 'the recursion went deeper than this browser allows'});
        const found = outcome.status === 'found';
        this.done = {
            ...outcome,
            steps: found ? ladder.length - 1 : null,
            ladder: found ? ladder : null,
            truncated: this.truncated,
            shortest: this.weighs ? this.solver.cheapest : this.solver.shortest,
            ...(this.weighs && {cost: found ? cost : null})
        };
    }
}
