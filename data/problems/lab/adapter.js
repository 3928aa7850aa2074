// The checker's side of the lab, for JavaScript. bench/check/core/lab/calls.h has the protocol.
// This file shares its scope with the student's, so it declares only one name.
var adapter = (() => {
    const {Map, Math, Number, String, Error} = globalThis;
    const STOPPED = {}, SAMPLES = 6, NOISE_BYTES = 8192;
    /** @type {Map<string, {number: number, next: string[]}>} */
    const graph = new Map();
    /** @type {number[]} */
    let calls = [];
    let expanded = 0, mostRecorded = 0, mostCalls = 0, peak = 0;
    /** The memory is measured at every call that leaves a multiple of `gap` to come. */
    let expected = 0, gap = 0;

    /** @param {string} word @returns {string[]} */
    function neighbors(word) {
        const entry = graph.get(word);
        if (!entry)
            throw new Error(`neighbors got ${String(word)}, which is not a listed word`);
        if (++expanded <= mostRecorded)
            calls.push(entry.number);
        else if (expanded > mostCalls)
            throw STOPPED;
        if (gap && (expected - expanded) % gap === 0)
            peak = Math.max(peak, liveBytes());
        return entry.next.slice();
    }

    /** @type {() => number} */
    let liveBytes;

    /** After a full collection, and without the compiled code. */
    function scales() {
        const v8 = require('v8');
        v8.setFlagsFromString('--expose-gc');
        const collect = require('vm').runInNewContext('gc');
        return () => {
            collect();
            collect(); // array buffers are given back only by the second
            return v8.getHeapSpaceStatistics()
                .filter(space => !space.space_name.startsWith('code'))
                .reduce((sum, space) => sum + space.space_used_size,
                        process.memoryUsage().arrayBuffers);
        };
    }

    /** @param {string[]} entries */
    function readEntries(entries) {
        const rows = entries.map(entry => entry.split(','));
        graph.clear();
        rows.forEach(([word, ...next], number) =>
                         graph.set(word, {number, next: next.map(at => rows[Number(at)][0])}));
        return rows.map(row => row[0]);
    }

    /** @param {string} name */
    function functionCalled(name) {
        const found = {
            bfs_level: typeof bfsLevel === 'function' && bfsLevel,
            bfs_pair: typeof bfsPair === 'function' && bfsPair,
            dfs_backtrack: typeof dfsBacktrack === 'function' && dfsBacktrack,
            bfs_bidirectional: typeof bfsBidirectional === 'function' && bfsBidirectional,
        };
        return found[name] || (() => -2);
    }

    Object.assign(globalThis, {neighbors, NO_LADDER: -1, NOT_WRITTEN: -2});

    /** @param {Function} search @param {string} begin @param {string} target */
    function runOne(search, begin, target, tries = 4) {
        expanded = peak = 0;
        calls = [];
        let before = 0, shown = 'stopped', measured = -1;
        if (gap) {
            liveBytes = scales();
            for (let i = 0; i < 3; i++) // it takes memory itself at first
                before = liveBytes();
        }
        try {
            const start = process.hrtime.bigint(), value = search(begin, target);
            measured = Number(process.hrtime.bigint() - start);
            shown = typeof value === 'string' ? `'${value}'` : String(value);
        } catch (error) {
            if (error !== STOPPED)
                throw error;
        }
        // The optimizing compiler can hold on to garbage for a while, which spoils `before`.
        const isSpoiled = gap && liveBytes() < before - NOISE_BYTES;
        if (isSpoiled && tries > 1)
            return runOne(search, begin, target, tries - 1);
        if (gap)
            measured = peak > before && !isSpoiled ? peak - before : -1;
        return [shown, String(expanded), String(measured), calls.join(' ')];
    }

    /** @param {string} begin @param {string} target @param {string[]} words */
    return (begin, target, words) => {
        const [name, mode] = words, [number, ...more] = words[2].split(',').map(Number);
        mostRecorded = mode === 'first' || mode === 'calls' ? number : 0;
        mostCalls = mode === 'first' || mode === 'time' ? number : Infinity;
        expected = mode === 'memory' ? number : 0;
        gap = Math.ceil(expected / SAMPLES);
        const listed = readEntries(words.slice(3));
        const ends = [begin, target, ...more.map(at => listed[at])], fields = [];
        for (let i = 0; i < ends.length && fields[fields.length - 4] !== 'stopped'; i += 2)
            fields.push(...runOne(functionCalled(name), ends[i], ends[i + 1]));
        return fields;
    };
})();
