// What a search looks like after some of its events. Nothing is searched here: the events are the
// ones that the C code gave. Moving by one event takes constant time, in either direction.

class Timeline {
    /** @param {Search} search @param {Map<string, number>} ids a number for each word */
    constructor(search, ids) {
        this.search = search;
        this.events = search.events;
        this.ids = ids;
        /** How many events have happened. */
        this.count = 0;
        /** Whether the search has gone past its last event, to its outcome or to the cut. */
        this.ended = false;
        const size = this.events.length + 1;
        /**
         * For each word, its latest event; for each event, its word and the one before on that
         * word.
         */
        this.latest = new Int32Array(ids.size).fill(-1);
        this.wordOf = new Int32Array(size);
        this.earlier = new Int32Array(size);
        /**
         * After each count of events: the words expanded, and the events that gave the best
         * ladder, began this round and entered the word on top of the stack.
         */
        this.expandedBy = new Int32Array(size);
        this.ladderBy = new Int32Array(size).fill(-1);
        this.roundBy = new Int32Array(size).fill(-1);
        this.topBy = new Int32Array(size).fill(-1);

        this.events.forEach((event, i) => this.index(event, i));
        this.queued = this.queueOrder();
        this.latest.fill(-1);
    }

    /** @param {SearchEvent} event @param {number} i */
    index({event: kind, word}, i) {
        const id = this.wordOf[i] = this.ids.get(word) ?? 0, top = this.topBy[i];
        this.earlier[i] = this.latest[id];
        this.latest[id] = i;
        this.expandedBy[i + 1] = this.expandedBy[i] + Number(kind === 'expand');
        this.ladderBy[i + 1] = kind === 'ladder' ? i : this.ladderBy[i];
        this.roundBy[i + 1] = kind === 'round' ? i : this.roundBy[i];
        if (this.recursive)
            this.topBy[i + 1] = kind === 'expand'      ? i
                                : kind === 'backtrack' ? this.topBy[top]
                                                       : top;
    }

    get recursive() {
        return this.search.frontier === 'stack';
    }

    /** @param {number} at */
    seek(at) {
        const wanted = Math.min(at, this.events.length);
        for (; this.count < wanted; this.count++)
            this.latest[this.wordOf[this.count]] = this.count;
        for (; this.count > wanted; this.count--)
            this.latest[this.wordOf[this.count - 1]] = this.earlier[this.count - 1];
        this.ended = at > this.events.length;
    }

    /** Whether the moment on show is that of the outcome. After a cut, it never is. */
    get done() {
        return this.ended && !this.search.done.truncated;
    }

    /** Whether it is done, and neither gave up nor failed. */
    get answered() {
        return this.done && ['found', 'none'].includes(this.search.done.status);
    }

    /** @returns {SearchEvent | undefined} */
    get last() {
        return this.events[this.count - 1];
    }

    /** @returns {SearchEvent | undefined} */
    get best() {
        return this.events[this.ladderBy[this.count]];
    }

    /** The answer of a search whose recording was cut, once that recording has ended. */
    get laterLadder() {
        return this.ended && this.search.done.truncated ? this.search.done.ladder : null;
    }

    /** @returns {string[]} the ladder on show */
    get ladder() {
        return this.laterLadder ?? this.best?.ladder ?? [];
    }

    get expanded() {
        return (this.done ? this.search.done.expanded : null) ?? this.expandedBy[this.count];
    }

    get compared() {
        return this.done ? this.search.done.compared ?? 0 : this.last?.compared ?? 0;
    }

    /**
     * The word that the search is at.
     * @returns {string | null}
     */
    get current() {
        const last = this.last;
        if (!last || this.answered)
            return null;
        return ['discover', 'backtrack', 'meet'].includes(last.event) ? last.from : last.word;
    }

    /**
     * The latest event on a word, in this round.
     * @param {number} id @returns {SearchEvent | undefined}
     */
    eventOn(id) {
        return this.latest[id] > this.roundBy[this.count] ? this.events[this.latest[id]]
                                                          : undefined;
    }

    /** @param {number} id @returns {Look} */
    lookOf(id) {
        switch (this.eventOn(id)?.event) {
        case undefined: return 'unseen';
        case 'discover': return 'waiting';
        case 'backtrack': return 'abandoned';
        case 'expand': return this.recursive && !this.answered ? 'on-path' : 'expanded';
        default: return 'expanded';
        }
    }

    /**
     * From the start to the word on top.
     * @returns {SearchEvent[]}
     */
    stack() {
        const path = [];
        for (let i = this.topBy[this.count]; i >= 0; i = this.topBy[i])
            path.push(this.events[i]);
        return path.reverse();
    }

    /**
     * Whether the word of event `i` ends the search as soon as it is seen, and so never waits.
     * @param {number} i
     */
    endsAtSight(i) {
        const next = this.events[i + 1];
        return this.events[i].priority === undefined && next?.event === 'ladder' &&
               next.word === this.events[i].word;
    }

    /**
     * Every discovery that joins a queue: by priority if there is one, else oldest first. Ties are
     * settled by the recording: it is read to its end, so each word's latest event is its leaving.
     */
    queueOrder() {
        const {events} = this;
        const order =
            [...events.keys()].filter(i => events[i].event === 'discover' && !this.endsAtSight(i));
        if (this.search.frontier !== 'priority queue')
            return order;
        /** @param {number} i */
        const leaves = i => {
            const last = this.latest[this.wordOf[i]];
            return events[last].event === 'discover' ? events.length : last;
        };
        return order.sort((a, b) => (events[a].priority ?? 0) - (events[b].priority ?? 0) ||
                                    leaves(a) - leaves(b));
    }

    /**
     * The discoveries of the words that are waiting, from the front of the queue.
     * @returns {SearchEvent[]}
     */
    waiting() {
        return this.queued.filter(i => this.latest[this.wordOf[i]] === i).map(i => this.events[i]);
    }
}
