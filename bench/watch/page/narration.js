// The sentences that tell what a search is doing, and who won.

/** @param {{steps: number | null, cost?: number | null}} ladder */
function lengthText({steps, cost}) {
    return typeof cost === 'number' ? t('{steps:step}, cost {cost}', {steps: steps ?? 0, cost})
                                    : t('{steps:step}', {steps: steps ?? 0});
}

/** @param {SearchEvent} event */
function queuedText({word, from, priority, estimate}) {
    if (priority === undefined)
        return from ? t('Next to {from} is {word}, which joins the queue.', {word, from})
                    : t('{word} joins the queue.', {word});
    return estimate ? t('{word} is queued at priority {priority}, with {estimate} or more to go.',
                        {word, priority, estimate})
                    : t('{word} is queued at priority {priority}.', {word, priority});
}

/** @param {Timeline} line @param {SearchEvent} event */
function eventText(line, event) {
    const values = {word: event.word, from: event.from ?? '', depth: event.depth};
    switch (event.event) {
    case 'discover':
        return line.endsAtSight(line.count - 1) ? t('Next to {from} is {word}: the target.', values)
                                                : queuedText(event);
    case 'expand':
        if (line.recursive)
            return event.from ? t('Goes on from {from} to {word}, {depth:step} deep.', values)
                              : t('Starts at {word}.', values);
        return event.side === 'backward'
                   ? t('Expands {word}, {depth:step} from the target.', values)
                   : t('Expands {word}, {depth:step} from the start.', values);
    case 'backtrack':
        return event.from ? t('Nothing more to try from {word}: back to {from}.', values)
                          : t('Nothing more to try from {word}.', values);
    case 'meet': return t('The two sides touch: {from} is next to {word}.', values);
    case 'discard':
        return t('Reaches {word} again, in {depth:step}: no better than its best.', values);
    case 'round': return t('Starts afresh, with a limit of {depth:step}.', values);
    case 'ladder': return t('Reaches {word}: a ladder of {depth:step}.', values);
    }
}

/** @param {Outcome} done */
const hasFailed = ({status}) => status === 'wrong' || status === 'crash';

/** @param {Outcome} done */
function outcomeText(done) {
    const values = {
        length: lengthText(done),
        reason: t(done.reason ?? ''),
        expanded: done.expanded ?? 0
    };
    if (done.status === 'wrong')
        return t('It is wrong: {reason}.', values);
    if (done.status === 'crash')
        return t('It stopped with an error: {reason}', values);
    if (done.status === 'budget')
        return done.expanded === null
                   ? t('It was stopped: {reason}.', values)
                   : t('It gave up after expanding {expanded:word}: {reason}.', values);
    if (done.status === 'none')
        return t('There is no ladder: {reason}.', values);
    if (typeof done.cost === 'number')
        return done.shortest ? t('Done: {length}, the cheapest.', values)
                             : t('Done: {length}. It ignores costs.', values);
    return done.shortest ? t('Done: {length}, the shortest.', values)
                         : t('Done: {length}, which may not be the shortest.', values);
}

/** @param {Outcome} done */
function laterText(done) {
    if (hasFailed(done) || done.expanded === null)
        return outcomeText(done);
    if (done.status === 'budget')
        return t('Later the search gave up, after expanding {expanded:word}: {reason}.',
                 {expanded: done.expanded, reason: t(done.reason ?? '')});
    return done.status === 'none'
               ? t('Later the search proved that there is no ladder.')
               : t('Later the search finished with {length}.', {length: lengthText(done)});
}

/** @param {Timeline} line */
function momentText(line) {
    if (line.done)
        return outcomeText(line.search.done);
    if (line.ended)
        return `${t('The recording ends here.')} ${laterText(line.search.done)}`;
    return line.last ? eventText(line, line.last) : t('Press Play, or Next.');
}

/** @param {Search} search @param {boolean} fromProgram */
function cutText({events, done}, fromProgram) {
    const values = {count: events.length};
    if (!done.truncated)
        return '';
    return fromProgram
               ? t('Only the first {count:event} were recorded (--max-events).', values)
               : t('Only the first {count:event} are kept, the limit of this page.', values);
}

/**
 * The time and the memory of a student's search, if the program measured them.
 * @param {Outcome} done
 */
function measuresText({ns, peak_bytes: bytes}) {
    /** @param {number | null | undefined} figure @param {string[]} units each 1,000 of the last */
    const scaled = (figure, units) => {
        if (typeof figure !== 'number')
            return [];
        const power = units.slice(1).filter((_, i) => figure >= 1000 ** (i + 1)).length;
        return [`${NUMBERS.format(figure / 1000 ** power)} ${units[power]}`];
    };
    return [...scaled(ns, ['ns', 'µs', 'ms', 's']), ...scaled(bytes, ['B', 'kB', 'MB'])].join(', ');
}

/** @param {Timeline} line */
function ladderTitle(line) {
    const {best, search: {done}} = line;
    if (line.laterLadder)
        return t('Its answer, found later: {length}', {length: lengthText(done)});
    if (!best && line.done && done.status === 'found') // a student's calls need not show a ladder
        return t('Its answer: {length}', {length: lengthText(done)});
    if (!best)
        return line.done && done.status === 'none' ? t('No ladder') : t('No ladder yet');
    if (done.status === 'found' && !done.truncated && (line.done || best === line.events.at(-1)))
        return t('Its answer: {length}', {length: lengthText(done)});
    return t('Best so far, unproved: {length}',
             {length: lengthText({steps: best.depth, cost: best.cost})});
}

/**
 * The lower the better.
 * @param {Search} search
 */
const scoreOf = ({done}) => done.cost ?? done.steps ?? 0;

/** @param {Search} search */
const workOf = ({done}) => done.expanded ?? 0;

/**
 * How `other` did beside the winner.
 * @param {Search} other @param {Search | undefined} winner
 */
function comparedText(other, winner) {
    const {done} = other, expanded = workOf(other),
          values = {name: other.solver, expanded, length: lengthText(done)};
    if (done.status === 'wrong')
        return t('{name} is wrong.', values);
    if (done.status === 'crash')
        return t('{name} stopped with an error.', values);
    if (done.expanded === null)
        return t('{name} did not finish.', values);
    if (done.status === 'budget')
        return t('{name} gave up after expanding {expanded}.', values);
    if (winner && scoreOf(other) > scoreOf(winner))
        return t('{name} found a worse ladder: {length}.', values);
    if (!winner || expanded <= workOf(winner))
        return t('{name} expanded {expanded}, but proves nothing.', values);
    const times = expanded / Math.max(workOf(winner), 1);
    return times < 1.05 ? t('{name} expanded {expanded}.', values)
                        : t('{name} expanded {expanded:word} ({times}× as many).',
                            {...values, times: times < 10 ? times : Math.round(times)});
}

/**
 * Who won, and by how much. A search that proves its answer beats one that does not.
 * @param {Search[]} searches @returns {[string, string]} the headline, and the rest
 */
function verdictText(searches) {
    /** @param {Search} search */
    const unproved = ({done}) => Number(done.status === 'found' && !done.shortest);
    const finished = searches.filter(({done}) => done.status === 'found' || done.status === 'none')
                         .sort((a, b) => scoreOf(a) - scoreOf(b) || unproved(a) - unproved(b) ||
                                         workOf(a) - workOf(b));
    const [best] = finished;
    const winners = finished.filter(search => scoreOf(search) === scoreOf(best) &&
                                              unproved(search) === unproved(best) &&
                                              search.done.expanded === best.done.expanded);
    const rest = searches.filter(search => !winners.includes(search))
                     .map(search => comparedText(search, best))
                     .join(' ');
    if (!best)
        return [t('No search finished.'), rest];
    if (searches.every(({done}) => done.status === 'none' && done.expanded === 0))
        return [outcomeText(best.done), '']; // nothing was searched, so there was no race
    const values = {
        name: new Intl.ListFormat(LANGUAGE).format(winners.map(search => search.solver)),
        expanded: workOf(best),
        length: best.done.status === 'none' ? t('no ladder') : lengthText(best.done)
    };
    if (searches.length === 1)
        return [t('{name}: {length}, after expanding {expanded:word}.', values), ''];
    return [
        winners.length > 1 ? t('{name} tie: {length}, after expanding {expanded:word}.', values)
                           : t('{name} wins: {length}, after expanding {expanded:word}.', values),
        rest
    ];
}
