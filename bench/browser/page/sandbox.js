// The page's side of the worker that runs a student's code.

/** A data: address gives the worker an origin of its own, so it shares no storage with any page. */
const STARTING_SCRIPT = `data:text/javascript,${
    encodeURIComponent(
        'addEventListener("message", ({data}) => Function(data.script + ";return serve")()(...data.values), {once: true})')}`;

/** The worker stops most runs itself. This much after the time limit, it is ended. */
const SPARE_SECONDS = 1.5;

/** To show every case would take longer than to run it. */
const PROGRESS_MILLISECONDS = 100;

class Stopped extends Error {}

/** @param {string} name @returns {string} */
const packedFile = name => document.querySelector(`[data-packed="${name}"]`)?.textContent ?? '';

/** @param {Facts} facts @returns {Supplies} */
function suppliesOf(facts) {
    const holders = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('[data-packed]')]);
    return {
        facts,
        packed: Object.fromEntries(holders.map(each => [each.dataset.packed, each.textContent])),
        english: one('#english').textContent ?? '',
        korean: LANGUAGE === 'ko'
    };
}

class Sandbox {
    /** @param {Facts} facts @param {(runs: number) => void} onProgress 0 while a worker starts */
    constructor(facts, onProgress) {
        this.facts = facts;
        this.onProgress = onProgress;
        /**
         * By language. Python takes seconds to start, so its worker is kept for the next task.
         * JavaScript gets a new one each time, which is started ahead.
         * @type {Map<string, Worker>}
         */
        this.idle = new Map();
        /** Ends the task that is running, if there is one. */
        this.interrupt = () => {};
        this.stops = 0;
        /**
         * The last task that is waiting for its turn.
         * @type {Promise<unknown>}
         */
        this.last = Promise.resolve();
    }

    /** Ends the task that is running, and those that wait. */
    stop() {
        this.stops++;
        this.interrupt();
    }

    /** @param {string} language @returns {Worker} the idle one, which is started if need be */
    prepare(language) {
        const ready = this.idle.get(language);
        if (ready)
            return ready;
        const worker = new Worker(STARTING_SCRIPT);
        this.idle.set(language, worker);
        worker.onerror = () => this.idle.delete(language);
        worker.postMessage(
            {script: one('#sandbox').textContent, values: [suppliesOf(this.facts), language]});
        return worker;
    }

    /**
     * Tasks take turns.
     * @param {Task} task @param {() => boolean} isWanted asked when its turn comes
     * @returns {Promise<any>} which Stopped rejects if it is stopped
     */
    run(task, isWanted = () => true) {
        const {stops} = this;
        const turn = () => stops === this.stops && isWanted() ? this.complete(task)
                                                              : Promise.reject(new Stopped());
        return this.last = this.last.then(turn, turn);
    }

    /**
     * The core asks the same requests whenever it gets the same replies. So after a worker has to
     * be ended, another one catches up from the replies so far.
     * @param {Task} task
     */
    async complete(task) {
        /** @type {Exchange[]} */
        const answered = [];
        for (;;) {
            const {result} = await this.attempt(task, answered);
            if (result)
                return result;
            answered[answered.length - 1].endedWorker = true;
        }
    }

    /**
     * @param {Task} task @param {Exchange[]} answered which it adds to
     * @returns {Promise<Progress>}
     */
    attempt(task, answered) {
        const {language} = task, isPython = language === 'python', worker = this.prepare(language);
        this.idle.delete(language);
        this.onProgress(0);
        return new Promise((resolve, reject) => {
            let watchdog = 0, nextProgress = 0;
            /** @param {Progress | Error} end */
            const finish = end => {
                clearTimeout(watchdog);
                worker.onmessage = worker.onerror = null;
                this.interrupt = () => {};
                if (isPython && 'result' in end)
                    this.idle.set(language, worker);
                else
                    worker.terminate();
                if (!isPython)
                    this.prepare(language);
                return end instanceof Error ? reject(end) : resolve(end);
            };
            /** @param {number} seconds */
            const giveUp = seconds => {
                answered.push({reply: 'slow', elapsed: seconds});
                finish({broken: true});
            };
            this.interrupt = () => finish(new Stopped());
            worker.onerror = ({message}) => finish(new Error(message));
            worker.onmessage = (/** @type {{data: Progress}} */ {data}) => {
                clearTimeout(watchdog);
                if (data.asking !== undefined) {
                    const seconds = data.asking + SPARE_SECONDS;
                    watchdog = setTimeout(giveUp, 1000 * seconds, seconds);
                    if (performance.now() > nextProgress) {
                        nextProgress = performance.now() + PROGRESS_MILLISECONDS;
                        this.onProgress(answered.length + 1);
                    }
                } else if (data.answered) {
                    answered.push(data.answered);
                } else {
                    finish(data.failure ? new Error(data.failure) : data);
                }
            };
            worker.postMessage({...task, answered});
        });
    }
}
