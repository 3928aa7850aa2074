// The limits on one run of a student's code, and what it prints.

const MOST_OUTPUT_MIB = 512, MOST_SHOWN_OUTPUT = 4000;

/** A traced run is sampled for this long before its end, to see where it spins. */
const SAMPLED_MILLISECONDS = 100;

class Limits {
    /** @param {number} seconds @param {'plain' | 'traced' | 'watched'} kind as in wasm/host.h */
    constructor(seconds, kind) {
        this.deadline = clock() + 1000 * seconds;
        this.traced = kind !== 'plain';
        this.log = kind === 'watched' ? new CallLog() : undefined;
        this.printed = 0;
        /** The start and the end of what a traced run prints. */
        this.head = '';
        this.tail = '';
        /** The reply that replaces the driver's, once a limit is passed. */
        this.exceeded = '';
        /** The line of the loop that was running then, or 0. */
        this.spinsAt = 0;
    }

    /** @returns {'run' | 'sample' | 'stop'} what to do with the code now */
    poll() {
        const left = this.deadline - clock();
        if (left < 0)
            this.exceeded ||= 'slow';
        return this.exceeded                                ? 'stop'
               : this.traced && left < SAMPLED_MILLISECONDS ? 'sample'
                                                            : 'run';
    }

    /** @param {number} size @param {() => string} text */
    print(size, text) {
        this.printed += size;
        if (!this.traced && this.printed > MOST_OUTPUT_MIB * 2 ** 20)
            this.exceeded ||= `flood ${MOST_OUTPUT_MIB}`;
        if (!this.traced)
            return;
        const added = text(), room = MOST_SHOWN_OUTPUT / 2 - this.head.length;
        this.head += added.slice(0, room);
        this.tail = (this.tail + added.slice(room)).slice(-MOST_SHOWN_OUTPUT / 2);
    }

    get output() {
        return this.head + (this.tail.length < MOST_SHOWN_OUTPUT / 2 ? '' : '\n…\n') + this.tail;
    }
}
