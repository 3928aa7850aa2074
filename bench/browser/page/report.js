// A verdict on the page. Everything in it may come from a student's code, so it is added as text.

/** @param {Verdict['verdict']} verdict */
function verdictTitle(verdict) {
    switch (verdict) {
    case 'correct': return `✓ ${t('Correct')}`;
    case 'missing': return t('Not written yet');
    case 'slow': return `✗ ${t('Too slow')}`;
    case 'crash': return `✗ ${t('Crash')}`;
    case 'wrong': return `✗ ${t('Wrong')}`;
    case 'build-error': return `✗ ${t('It does not compile')}`;
    default: return t('Not run');
    }
}

/** @param {Element} parent @param {string} label @param {() => void} action */
function addButton(parent, label, action) {
    const button = add(parent, 'button', '', label);
    button.onclick = action;
    return button;
}

/** @param {Element} parent @param {Verdict} found */
function addCounterexample(parent,
                           {begin, target, words, expected, ladder, got, objection, cause}) {
    const LONGEST_LIST = 300, list = add(parent, 'dl');
    /** @param {string} title @param {string} kind @param {string} text */
    const row = (title, kind, text) => {
        add(list, 'dt', '', title);
        add(list, 'dd', kind, text);
    };
    const shown = words && words.length > LONGEST_LIST
                      ? t('{count:word}', {count: words.split(',').length})
                      : `[${words}]`;
    row(t('Input'), 'input',
        t('{begin} to {target} through {words}',
          {begin: `${begin}`, target: `${target}`, words: shown}));
    row(t('Expected'), 'expected',
        `${expected} (${ladder?.replace(/^(.{100}).{20,}( → )/, '$1…$2') ?? t('no ladder')})`);
    row(t('Got'), 'got', `${got}`);
    const rowsSayAll = !Number.isNaN(Number(expected)) && expected !== got;
    if (cause && objection && !rowsSayAll)
        row(t('Fault'), 'objection', objection);
}

/** @param {Element} parent @param {string | undefined} printed @param {string | undefined} pair */
function addPrinted(parent, printed, pair) {
    if (!printed)
        return;
    add(parent, 'p', 'soft', t('It printed this on {pair}:', {pair: `${pair}`}));
    add(parent, 'pre', 'printed', printed).tabIndex = 0;
}

/**
 * @param {Element} parent @param {Verdict} found
 * @param {{goTo: (line: number) => void, load: (found: Verdict) => void}} actions
 */
function addVerdict(parent, found, actions) {
    const box = add(parent, 'article'), title = add(box, 'h3', '', verdictTitle(found.verdict));
    Object.assign(box.dataset, {verdict: found.verdict, cause: found.cause ?? ''});
    if (found.parts) {
        const right = found.parts.filter(({verdict}) => verdict === 'correct').length;
        write(title, t('{right} of {all} searches are correct', {right, all: found.parts.length}));
        found.parts.forEach(part => addVerdict(box, part, actions));
        return;
    }
    if (found.part)
        title.prepend(`${found.part}: `);
    const cases = t('{count:case}', {count: found.cases ?? 0});
    if (found.cases)
        add(title, 'span', 'soft', found.part ? ` ${cases}` : ` ${found.problem}, ${cases}`);
    if (found.explanation && found.verdict !== 'missing')
        add(box, 'p', 'explanation',
            found.values ? t(found.explanation, found.values) : found.explanation);
    if (found.begin)
        addCounterexample(box, found);
    const buttons = add(box, 'p', 'buttons'), line = Number(found.line);
    if (line)
        addButton(buttons, t('Go to line {line}', {line: String(line)}), () => actions.goTo(line))
            .className = 'go-to';
    if (found.begin)
        addButton(buttons,
                  found.part ? t('Watch it on this input') : t('Show this input in the playground'),
                  () => actions.load(found))
            .className = 'load';
    found.notes?.split('\n').filter(Boolean).forEach(note => add(box, 'p', 'note', note));
    addPrinted(box, found.printed, found.tracedOn);
}
