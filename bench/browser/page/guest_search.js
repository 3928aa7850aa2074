// A student's search as a pane takes it, from the replay that the worker made.

/**
 * In the order of the enums in wordladder.h.
 * @type {SearchEvent['event'][]}
 */
const EVENT_KINDS = ['expand', 'discover', 'backtrack', 'meet', 'ladder', 'discard', 'round'];
/** @type {Solver['frontier'][]} */
const FRONTIER_KINDS = ['queue', 'two queues', 'priority queue', 'stack'];

/**
 * `lines` has the line of the latest call at each event. `astray` is a moment of the player.
 * @typedef {{search: Search, distances: [string, number][], lines: number[], lastLine: number,
 *     astray?: {at: number, text: string}}} Guest
 */

/** @param {Replay} replay @returns {string} what is wrong with how it ended, if anything */
function complaintAbout({run, steps, isRight, fault}) {
    const answer = run.returned?.slice(0, 40) ?? '';
    if (run.gaveUp)
        return fault ? run.gaveUp : '';
    if (isRight)
        return fault ? t('its answer is right, but its calls are not those of this search') : '';
    return steps < 0 ? t('it answers {answer}, but there is no ladder', {answer})
                     : t('it answers {answer}, but the shortest ladder has {steps:step}',
                         {answer, steps});
}

/**
 * The kinds are those of wasm/astray.c.
 * @param {Replay} replay
 */
function astrayText({fault, detail = '', steps}) {
    switch (fault) {
    case 'order': return detail;
    case 'repeats':
        return t('Here it expands {word} a second time. Is the word marked as visited?',
                 {word: detail});
    case 'circles':
        return t(
            'Here it comes back to {word}, and from then on it goes round in a circle. Is the word marked?',
            {word: detail});
    case 'miscounts':
        return t(
            'With this call it has found a ladder of {steps:step}. Check how it counts the steps, and what it returns.',
            {steps});
    case 'drops':
        return t(
            'This call finds {word}, which is on a shortest ladder. But the search never goes on to it from here.',
            {word: detail});
    default: return t('It stops here. Check what it returns, and when.');
    }
}

/** @param {Replay} replay @returns {Outcome} */
function outcomeOf(replay) {
    const {run, steps, ladder, truncated} = replay, complaint = run.crash ?? complaintAbout(replay);
    const status = run.crash    ? 'crash'
                   : complaint  ? 'wrong'
                   : run.gaveUp ? 'budget'
                   : steps < 0  ? 'none'
                                : 'found';
    return {
        status,
        steps: status === 'found' ? steps : null,
        ladder: status === 'found' && ladder ? ladder.split(' ') : null,
        reason: complaint || run.gaveUp || 'it found none',
        shortest: true,
        expanded: run.expanded,
        compared: null,
        truncated: Boolean(truncated)
    };
}

/** @param {string} name @param {Replay} replay @returns {Guest} */
function guestOf(name, replay) {
    const {events: told, run} = replay, frontier = FRONTIER_KINDS[replay.frontier];
    /** @type {SearchEvent[]} */
    const events =
        told.map(({kind, word, from, depth, side, ladder}) => ({
                     event: EVENT_KINDS[kind],
                     word,
                     from: from ?? null,
                     depth,
                     compared: 0,
                     ...(frontier === 'two queues' && {side: side ? 'backward' : 'forward'}),
                     ...(ladder && {ladder: ladder.split(' ')})
                 }));
    const calls = [...events.keys()].filter(i => events[i].event === 'expand');
    let made = 0;
    const lines =
        events.map(({event}) => run.lines?.[(made += Number(event === 'expand')) - 1] ?? 0);
    const summary = 'your own search, as its calls of neighbors show it';
    return {
        search: {
            solver: name,
            summary,
            frontier,
            next_rule: null,
            stop_rule: null,
            events,
            done: outcomeOf(replay)
        },
        distances: told.map(({word, distance}) => [word, distance]),
        lines,
        lastLine: run.line ?? 0,
        astray: replay.fault
                    ? {at: (calls[replay.call] ?? events.length) + 1, text: astrayText(replay)}
                    : undefined
    };
}
