// "Predict": which word does a search expand next, and why that one?

/**
 * The next expansion that is not a foregone start.
 * @param {Search} search @param {number} at
 * @returns {number} its place among the events, or -1
 */
function nextQuestion({events}, at) {
    for (let i = at; i < events.length; i++)
        if (events[i].event === 'expand' && (events[i].from || events[i].side === 'backward'))
            return i;
    return -1;
}

/**
 * The answer, and the words that other rules would pick, in alphabetical order.
 * @param {Timeline} line just before the expansion @param {Scene} scene
 */
function choicesFor(line, scene) {
    const {word, from} = line.events[line.count], waiting = line.waiting().map(event => event.word);
    const around = line.recursive
                       ? [...scene.ids.keys()].filter(
                             other => areNeighbors(other, from ?? '', scene.trace.add_drop))
                       : [];
    const tempting = [
        word, waiting[0], waiting.at(-1), waiting[1], waiting[waiting.length >> 1], ...around, from,
        scene.trace.target
    ];
    return [...new Set(tempting)].flatMap(choice => choice ? [choice] : []).slice(0, 4).sort();
}

/**
 * Whether only the search's rule for ties puts `guess` after the word that is expanded next.
 * @param {Timeline} line just before the expansion @param {string} guess
 */
function isTie(line, guess) {
    const {word, side, depth} = line.events[line.count], waiting = line.waiting();
    const guessed = waiting.find(event => event.word === guess);
    if (guessed?.priority !== undefined)
        return guessed.priority === waiting.find(event => event.word === word)?.priority;
    const others = waiting.filter(event => event.side !== side);
    const startsALevel = !line.events.slice(0, line.count)
                              .some(event => event.event === 'expand' && event.side === side &&
                                             event.depth === depth);
    return startsALevel && others[0]?.word === guess && 2 * others.length === waiting.length;
}

/** @param {Timeline} line just before the expansion @param {Scene} scene @param {string} guess */
function markOf(line, scene, guess) {
    const {word} = line.events[line.count];
    if (guess === word)
        return `✓ ${t('Right: {word}.', {word})}`;
    if (isTie(line, guess))
        return `✓ ${
            t('Also right: {guess} and {word} tie. This search takes {word}.', {guess, word})}`;
    return `✗ ${t('No, it is {word}.', {word})} ${whyNot(line, scene, guess)}`;
}

/** @param {Timeline} line just before the expansion @param {Scene} scene @param {string} guess */
function whyNot(line, scene, guess) {
    const {word, side, from} = line.events[line.count], id = scene.ids.get(guess) ?? -1;
    const guessed = line.eventOn(id), right = line.eventOn(scene.ids.get(word) ?? -1),
          values = {word, guess, from: from ?? ''};
    if (line.lookOf(id) === 'on-path')
        return t('{guess} is on the path already.', values);
    if (line.recursive && !areNeighbors(guess, values.from, scene.trace.add_drop))
        return t('{guess} is not next to {from}.', values);
    if (guess === scene.trace.target && !side)
        return t('{guess} is the target, which needs no expanding.', values);
    if (line.recursive)
        return guess > word ? t('{guess} comes after {word}.', values)
                            : t('{guess} was tried or passed over already.', values);
    if (!guessed)
        return t('{guess} has not been found yet.', values);
    if (guessed.event !== 'discover')
        return t('{guess} has been expanded already.', values);
    if (guessed.side !== side)
        return t('{guess} waits on the other side.', values);
    if (guessed.priority !== undefined)
        return t('{word} has priority {low}, and {guess} has {high}.',
                 {...values, low: right?.priority ?? 0, high: guessed.priority});
    return t('{guess} joined the queue after {word}.', values);
}

/**
 * The question is about the next event until it is answered, and then about the latest.
 * @param {HTMLElement} panel @param {Timeline} line @param {Scene} scene @param {View} view
 */
function showQuestion(panel, line, scene, {at, guess}) {
    const asked = guess ? at - 1 : at, choices = one('.choices', panel), text = one('p', panel);
    choices.replaceChildren();
    if (asked < 0 || nextQuestion(line.search, asked) !== asked) {
        write(text, t('This search expands no word that there is a choice about.'));
        return;
    }
    line.seek(asked);
    if (guess) {
        write(text, `${markOf(line, scene, guess)} ${t(line.search.next_rule ?? '')}`);
        if (nextQuestion(line.search, at) >= 0)
            add(choices, 'button', '', t('Ask again')).dataset.action = 'predict';
    } else {
        write(text, t('Which word is expanded next?'));
        for (const choice of choicesFor(line, scene))
            add(choices, 'button', 'choice', choice).dataset.word = choice;
    }
    line.seek(at);
}
