// A solver's C source, with the line that gave the latest event marked. Each kind of event comes
// from one call of solvers/core/solver.h, so the line is the one that makes that call.

/** @type {Record<SearchEvent['event'], RegExp>} */
const CALLS = {
    expand: /\bwl_(expand|descend)\w*\(/,
    discover: /\bwl_set_parent\w*\(/,
    backtrack: /\bwl_backtrack\(/,
    meet: /\bwl_keep_meeting\(/,
    ladder: /\bwl_keep_(ladder|meeting)\(/,
    discard: /\bWL_EVENT_DISCARD\b/,
    round: /\bWL_EVENT_ROUND\b/,
};

/** @param {string} solver @returns {HTMLElement | undefined} the script element that holds it */
function sourceOf(solver) {
    return [...document.scripts].find(script => script.dataset.file &&
                                                script.text.includes(`.info.name = "${solver}"`));
}

/** @param {string[]} lines @param {SearchEvent} event @returns {number} from 0, or -1 */
function lineOf(lines, event) {
    const starts = event.event === 'discover' && !event.from;
    const calls = lines.flatMap((line, number) => CALLS[event.event].test(line) &&
                                                          (event.event !== 'discover' ||
                                                           line.includes('WL_NO_WORD') === starts)
                                                      ? [number]
                                                      : []);
    return (event.side === 'backward' ? calls.at(-1) : calls[0]) ?? -1;
}

/**
 * Fills `panel`.
 * @param {HTMLElement} panel @param {HTMLElement} source
 * @returns {(event: SearchEvent | undefined) => void} which marks an event's line
 */
function showSource(panel, source) {
    const lines = (source.textContent ?? '').split('\nconst wl_solver ')[0].trimEnd().split('\n'),
          list = one('ol', panel);
    write(one('h2', panel), `solvers/${source.dataset.file}`);
    for (const line of lines) {
        const item = add(list, 'li'), text = line.trimStart();
        const comment = text.startsWith('* ') || text === '*' ? 0
                        : text.includes('/*')                 ? text.indexOf('/*')
                                                              : text.length;
        item.style.setProperty('--indent', `${(line.length - text.length) / 2}ch`);
        add(item, 'span', '', text.slice(0, comment));
        add(item, 'i', '', text.slice(comment));
    }
    return event => {
        const item =
            /** @type {HTMLElement | undefined} */ (event && list.children[lineOf(lines, event)]);
        list.querySelector('[aria-current]')?.removeAttribute('aria-current');
        item?.setAttribute('aria-current', 'step');
        if (item && Math.abs(item.offsetTop - list.scrollTop - list.clientHeight / 2) >
                        list.clientHeight / 2 - 40)
            list.scrollTop = item.offsetTop - list.clientHeight / 2;
    };
}
