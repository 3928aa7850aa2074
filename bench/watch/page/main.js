// Starts the page. With a trace it is a replay. With the engine, bench/browser/page/ takes over.

/** @param {Trace} trace */
function startReplay(trace) {
    /** @type {Address} */
    const address = new Address(() => addressOf({}, player.view));
    const player = new Player(() => address.refresh(), null);
    write(one('#pair'), `${trace.begin} → ${trace.target}`);
    write(one('#command code'), trace.command ?? '');
    followAddress(given => player.load(trace, viewIn(given)));
}

document.documentElement.lang = LANGUAGE;
translateMarkup(document);
one('#explain')
    .addEventListener('click', () => /** @type {HTMLDialogElement} */ (one('#help')).showModal());
document.body.className = document.getElementById('engine') ? 'playground' : 'replay';
if (document.getElementById('trace'))
    startReplay(JSON.parse(one('#trace').textContent ?? ''));
