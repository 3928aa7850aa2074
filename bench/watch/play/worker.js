// Turns what was typed into a trace, away from the page's own thread. embedded.d.ts lists what
// is put before it.

const ENGLISH_WORDS = ENGLISH.trim().split('\n');
/**
 * What a word of each of SCOWL's sizes costs, as in watch/rarity.c.
 * @type {Record<string, number>}
 */
const RARITIES = {
    10: 1,
    20: 4,
    35: 16
};
const SAMPLED_LENGTH = 5, LARGEST_FAMILY = 100000;

/** @param {number} length @returns {Rules} */
const plainRules = length => ({length, addDrop: false, cost: 'steps', avoid: [], rarity: []});

class Runner {
    constructor() {
        this.library =
            new Library(Uint8Array.from(atob(LIBRARY_CODE), letter => letter.charCodeAt(0)));
        this.families = [
            ...this.library.families, {
                name: 'english',
                summary: 'connected samples of the built-in English list',
                capacity: ENGLISH_WORDS.filter(word => word.length === SAMPLED_LENGTH).length
            }
        ];
        /**
         * The latest list, and the rules under which it is loaded: typing a word redoes neither.
         * @type {{key: string, words: string[], pair: string[], remarks: Remark[]}}
         */
        this.list = {key: '', words: [], pair: [], remarks: []};
        this.loaded = '';
    }

    /** @param {Setup} setup @returns {{words: string[], pair: string[]}} */
    generate({list, size}) {
        const number = this.families.findIndex(({name}) => name === list);
        if (number < 0)
            throw new Refusal('list', 'There is no list called “{name}”.', {name: excerpt(list)});
        const most = Math.min(this.families[number].capacity, LARGEST_FAMILY);
        if (!/^\d+$/.test(size) || Number(size) < 2 || Number(size) > most)
            throw new Refusal('size', 'This family has from 2 to {most} words.', {most});
        if (list === 'english')
            this.library.load(ENGLISH_WORDS, plainRules(SAMPLED_LENGTH));
        const told = this.library.call('play_generate', number, Number(size));
        return {words: told.slice(2), pair: told.slice(0, 2)};
    }

    /** @param {Setup} setup */
    chooseList(setup) {
        const key = `${setup.list} ${setup.list === 'own' ? setup.words : setup.size}`;
        if (key === this.list.key)
            return;
        this.loaded = '';
        const made = setup.list === 'built-in' ? {words: ENGLISH_WORDS}
                     : setup.list === 'own'    ? readList(setup.words)
                                               : this.generate(setup);
        this.list = {key, pair: [], remarks: [], ...made};
    }

    /** @param {Setup} setup @param {number} length */
    load(setup, length) {
        const {cost} = setup, addDrop = Boolean(setup.add_drop);
        if (!COSTS.includes(cost))
            throw new Refusal('cost', 'There is no cost called “{name}”.', {name: excerpt(cost)});
        if (cost === 'rarity' && setup.list !== 'built-in')
            throw new Refusal(
                'cost', 'Only the English words have a rarity. Choose them, or another cost.');
        const avoid =
            setup.avoid.split(/[\s,;]+/).filter(Boolean).map(typed => wordIn('avoid', typed));
        const key = JSON.stringify([addDrop || length, cost, avoid]);
        if (key === this.loaded)
            return;
        const rarity =
            cost === 'rarity' ? (ENGLISH_SIZES.match(/../g) ?? []).map(size => RARITIES[size]) : [];
        this.library.load(this.list.words, {length, addDrop, cost, avoid, rarity});
        this.loaded = key;
    }

    /**
     * Two words that a ladder joins: as long as the first that was typed if possible, else of a
     * common length.
     * @param {Setup} setup @param {number} seed @returns {string[]}
     */
    draw(setup, seed) {
        const counts = new Array(LONGEST_WORD + 1).fill(0),
              typed = lengthOf(unquoted(setup.from).normalize('NFC'));
        this.list.words.forEach(word => counts[lengthOf(word)]++);
        const common = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
        for (const length of [typed, ...common].filter(each => counts[each] > 0)) {
            this.load(setup, length);
            const pair = this.library.call('play_draw', seed);
            if (pair.length)
                return pair;
        }
        return [];
    }

    /** @param {Job} job @returns {string[]} the pair to use instead of what was typed, if any */
    pickPair({setup, pick, seed = 0}) {
        if (!pick)
            return setup.from || setup.to ? [] : this.list.pair;
        if (pick === 'fitting' && this.list.words.includes(normalized(unquoted(setup.to)) ?? ''))
            return [];
        const pair = pick === 'fitting' && setup.list === 'built-in' ? ['cold', 'warm']
                                                                     : this.draw(setup, seed);
        if (!pair.length && pick === 'draw')
            throw new Refusal('from', 'No two words of this list are one step apart.');
        return pair;
    }

    /** @param {Setup} setup @returns {Trace} */
    trace(setup) {
        const {library} = this, begin = library.spell(wordIn('from', setup.from)),
              target = library.spell(wordIn('to', setup.to));
        if (!setup.add_drop && lengthOf(begin) !== lengthOf(target))
            throw new Refusal(
                'to',
                '“{begin}” has {first:letter} and “{target}” has {second}. Match them, or tick “Add or drop letters”.',
                {begin, target, first: lengthOf(begin), second: lengthOf(target)});
        const solvers = [...new Set(setup.solvers.split(',').filter(Boolean))].map(name => {
            const solver = library.solvers.find(each => each.solver === name);
            if (!solver)
                throw new Refusal('solvers', 'There is no search called “{name}”.',
                                  {name: excerpt(name)});
            return solver;
        });
        if (!solvers.length)
            throw new Refusal('solvers', 'Pick at least one search.');
        this.load(setup, lengthOf(begin));
        const searches = solvers.map(solver => library.solve(solver, begin, target));
        const touched = new Set(searches.flatMap(({done}) => done.ladder ?? []));
        searches.forEach(({events}) => events.forEach(({word}) => touched.add(word)));
        if (touched.size)
            touched.add(target);
        return {
            begin,
            target,
            add_drop: Boolean(setup.add_drop),
            searches,
            distances: touched.size ? library.distances(begin, [...touched]) : []
        };
    }
}

/**
 * Why there was nothing to search, and whether a pasted example asks for another pair.
 * @param {Setup} setup @param {Trace} trace @returns {Remark[]}
 */
function remarksOnPair(setup, {begin, target, searches}) {
    /** @type {Remark[]} */
    const remarks = [];
    /** @param {'from' | 'to'} field @param {string} word @param {string} text */
    const warn = (field, word, text) =>
        remarks.push({field, text, values: {word}, isWarning: true});
    const {reason} = searches[0].done;
    if (reason === 'the target is not listed')
        warn('to', target, '“{word}” is not in the list, so no ladder can reach it.');
    if (reason === 'the target is banned')
        warn('to', target, '“{word}” is banned, so no ladder can reach it.');
    if (reason === 'the first word is banned')
        warn('from', begin, '“{word}” is banned, so no ladder can start from it.');
    const [from, to] = setup.list === 'own' ? pairNamedIn(setup.words) : [];
    if (from && (normalized(from) !== begin || normalized(to) !== target))
        remarks.push({
            field: 'words',
            text:
                'The pasted example goes from {from} to {to}. To search for that pair, type it above.',
            values: {from, to}
        });
    return remarks;
}

/** @type {Runner | null} */
let runner = null;

self.onmessage = ({data}) => {
    const job = /** @type {Job} */ (data), working = runner ??= new Runner();
    /** @type {Reply} */
    const reply = {solvers: working.library.solvers, families: working.families, remarks: []};
    try {
        working.chooseList(job.setup);
        reply.remarks.push(...working.list.remarks);
        const [from, to] = working.pickPair(job);
        reply.pair = from ? {from, to} : undefined;
        reply.trace = working.trace({...job.setup, ...reply.pair});
        reply.words = job.wantsWords ? working.library.call('play_words') : undefined;
        reply.remarks.push(...remarksOnPair(job.setup, reply.trace));
    } catch (error) {
        if (!(error instanceof Refusal))
            runner = null; // the C code was left halfway
        reply.remarks.push(error instanceof Refusal ? error.remark : {
            field: 'list',
            text: 'The searches could not run: {message}.',
            values: {message: /** @type {Error} */ (error).message}
        });
    }
    self.postMessage(reply);
};
