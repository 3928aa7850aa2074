// What a search looks like after some of its events. Nothing is searched here: the events are the
// ones that the C code gave.

/** @param {number} count */
const stepsText = count => `${count} step${count === 1 ? '' : 's'}`;

/** @param {object} event @param {object} search @returns {string} */
function describeEnd(event, search) {
    const cut = event.truncated ? 'The recording stops here (see --max-events), but the search went on. ' : '';
    if (event.status === 'found')
        return `${cut}Done: ${stepsText(event.steps)}${search.shortest ? ', the shortest' : ', which may not be the shortest'}.`;
    return `${cut}${event.status === 'none' ? 'Done: no ladder' : 'It gave up'}, because ${event.reason}.`;
}

/** @param {object} event @param {object} search @returns {string} */
function describe(event, search) {
    const {word, from, depth} = event, recursive = search.frontier === 'stack';
    const end = event.side === 'backward' ? 'the target' : 'the start';
    switch (event.event) {
    case 'discover':
        if (!from)
            return `Put ${word} in the queue.`;
        return `Found ${word} next to ${from}, ${stepsText(depth)} from ${end}.` +
            (word === trace.target && search.frontier === 'queue' ? ' That is the target.' : ' It joins the queue.');
    case 'expand':
        if (recursive)
            return `${from ? `Went on from ${from} to` : 'Started at'} ${word}: depth ${depth}.`;
        return `Took ${word} from the queue, ${stepsText(depth)} from ${end}` +
            ('estimate' in event ? `, with at least ${event.estimate} to go.` : '.');
    case 'backtrack': return `Nothing more to try from ${word}${from ? `: back to ${from}` : ''}.`;
    case 'meet': return `The two sides touch: ${from} is next to ${word}.`;
    case 'discard': return `Reached ${word} again, in ${stepsText(depth)}: no better than the best.`;
    case 'round': return `Start afresh, with a limit of ${stepsText(depth)}.`;
    case 'ladder':
        if (!recursive)
            return `A ladder of ${stepsText(depth)}. Every shorter one has been ruled out, so the search can stop.`;
        return `A ladder of ${stepsText(depth)}: the best so far.`;
    default: return describeEnd(event, search);
    }
}

/** @param {object} search @param {number} count of its events @returns {object} */
function stateAfter(search, count) {
    const recursive = search.frontier === 'stack';
    const state = {words: new Map(), parents: new Map(), waiting: new Map(), stack: [], ladder: null, current: null,
                   expanded: 0, compared: 0, said: 'Press Play, or Step.'};
    const events = search.events.slice(0, count);
    for (const event of events) {
        const {word, from} = event;
        state.compared = event.compared;
        if (from && event.event !== 'backtrack' && event.event !== 'meet')
            state.parents.set(word, from);
        switch (event.event) {
        case 'discover':
            state.words.set(word, 'waiting');
            state.waiting.set(word, event);
            break;
        case 'expand':
            state.expanded++;
            state.current = word;
            state.waiting.delete(word);
            state.words.set(word, recursive ? 'waiting' : 'finished');
            if (recursive)
                state.stack.push(word);
            break;
        case 'backtrack':
            state.words.set(state.stack.pop(), 'abandoned');
            state.current = from;
            break;
        case 'round':
            state.words.clear();
            state.parents.clear();
            break;
        case 'ladder':
        case 'discard':
            state.ladder = event.ladder ?? state.ladder;
            state.current = word;
            state.words.set(word, 'finished');
            state.waiting.delete(word);
            break;
        case 'done':
            state.current = null;
            state.expanded = event.expanded;
            state.ladder = event.ladder ?? state.ladder;
            state.stack = [];
            state.done = true;
            event.ladder?.forEach(rung => state.words.set(rung, 'finished'));
        }
    }
    if (events.length > 0)
        state.said = describe(events[events.length - 1], search);
    return state;
}

/** Keeps both ends of a long list. @param {string[]} words @param {string} separator */
function abridge(words, separator = ' ') {
    const shown = words.length > 10 ? [...words.slice(0, 5), `… ${words.length - 8} more …`, ...words.slice(-3)] : words;
    return shown.join(separator) || 'empty';
}

/** @param {object} search @param {object} state @returns {string} */
function frontierText(search, state) {
    const waiting = [...state.waiting.values()];
    const line = (name, words) => `${name} (${words.length}): ${abridge(words)}`;
    const onSide = side => waiting.filter(event => event.side === side).map(event => event.word);
    const priority = event => event.depth + event.estimate;
    switch (search.frontier) {
    case 'stack': return line('stack', state.stack);
    case 'two queues': return `${line('forward', onSide('forward'))}\n${line('backward', onSide('backward'))}`;
    case 'priority queue':
        waiting.sort((a, b) => priority(a) - priority(b) || b.depth - a.depth || (a.word < b.word ? -1 : 1));
        return line('queue', waiting.map(event => `${event.word}:${priority(event)}`));
    default: return line('queue', waiting.map(event => event.word));
    }
}
