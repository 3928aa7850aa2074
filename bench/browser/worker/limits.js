// The limits on one run of a student's code, and what it prints.

const MOST_OUTPUT_MIB = 512, MOST_SHOWN_OUTPUT = 4000;

/** A traced run is sampled for this long before its end, to see where it spins. */
const SAMPLED_MILLISECONDS = 100;

/** Shorter limits are those of experiments, which decide no verdict. */
const LEAST_EXTENDED_SECONDS = 1;

/** How many times longer work takes just now, because other programs want the processor too. */
function crowding() {
    const LOOK_MILLISECONDS = 100, LONGEST_OWN_STEP = 1.5, MOST = 4, start = clock();
    let now = start, own = 0;
    while (now - start < LOOK_MILLISECONDS) {
        const step = clock() - now;
        own += step < LONGEST_OWN_STEP ? step : 0;
        now += step;
    }
    return Math.min((now - start) / own, MOST);
}

class Limits {
    /** @param {number} seconds @param {'plain' | 'traced' | 'watched'} kind as in wasm/host.h */
    constructor(seconds, kind) {
        this.deadline = clock() + 1000 * seconds;
        this.traced = kind !== 'plain';
        /** What `extend` has yet to scale. */
        this.unscaled = !this.traced && seconds >= LEAST_EXTENDED_SECONDS ? seconds : 0;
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
        if (left < 0 && this.unscaled)
            this.extend();
        else if (left < 0)
            this.exceeded ||= 'slow';
        return this.exceeded                                ? 'stop'
               : this.traced && left < SAMPLED_MILLISECONDS ? 'sample'
                                                            : 'run';
    }

    /** The program counts processor time. With only a clock, a busy device needs an allowance. */
    extend() {
        const seconds = this.unscaled * (crowding() - 1);
        this.unscaled = 0;
        this.deadline += 1000 * seconds;
        tellPage({asking: seconds});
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
