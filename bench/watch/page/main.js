// Starts the page: as the playground if it holds the engine, or else as the replay of one trace.

/** @param {Trace} trace */
function startReplay(trace) {
    /** @type {Address} */
    const address = new Address(() => addressOf({}, player.view));
    const player = new Player(() => address.refresh(), null);
    write(one('#pair'), `${trace.begin} → ${trace.target}`);
    write(one('#command code'), trace.command ?? '');
    followAddress(given => player.load(trace, viewIn(given)));
}

function startPlayground() {
    /**
     * What to show of the next trace. After an edit that is its end, so the picture follows at
     * once.
     * @type {{view: Partial<View>, play: boolean, remarks: Remark[]}}
     */
    let wanted = {view: {}, play: false, remarks: []};
    /** @returns {boolean} */
    const fitsInAddress = () =>
        form.setup.list !== 'own' || (form.setup.words.length <= LONGEST_ADDRESS &&
                                      addressOf(form.setup, player.view).length <= LONGEST_ADDRESS);
    /** @type {Address} */
    const address = new Address(
        () => addressOf(fitsInAddress() ? form.setup : {...form.setup, words: ''}, player.view));
    const player = new Player(() => engine.busy || address.refresh(), word => form.offerBan(word));
    const form = new Form(pick => {
        wanted = {view: {at: Infinity}, play: false, remarks: []};
        form.show();
        engine.run({setup: form.setup, pick, seed: Math.floor(Math.random() * 2 ** 31)});
    });
    const engine = new Engine(reply => {
        const {trace, remarks, pair} = reply;
        form.offer(reply);
        form.takePair(pair);
        form.show();
        if (!fitsInAddress())
            remarks.unshift({
                field: 'words',
                text: 'This list is too long for a link or a reload to keep.',
                values: {}
            });
        form.remark([...wanted.remarks, ...remarks], !trace);
        if (trace) {
            player.load(trace, wanted.view);
        } else {
            showHeadline('');
            player.pauseAt(player.view.at);
        }
        if (trace && wanted.play)
            player.play();
    });

    /** @param {URLSearchParams} given */
    function open(given) {
        const {example, state} = withExample(given);
        const fresh = !state.has('at'),
              still = matchMedia('(prefers-reduced-motion: reduce)').matches;
        wanted = {
            view: {...viewIn(state), ...(fresh && still && {at: Infinity})},
            play: fresh && !still,
            remarks: remarksOnAddress(given)
        };
        form.open(setupIn(state));
        form.setup.words ||= form.listBox.entered; // which may be too long for an address
        if (!example)
            form.listBox.entered ||= form.setup.words;
        field('example').value = example;
        engine.run({setup: form.setup});
    }

    Object.entries(EXAMPLES).forEach(([name, {title}]) =>
                                         one('#example').append(new Option(t(title), name)));
    one('#example').addEventListener('change', () => {
        form.setOpen(false);
        const next = new URLSearchParams({example: field('example').value});
        address.push(next);
        open(next);
    });
    followAddress(open);
}

document.documentElement.lang = LANGUAGE;
translateMarkup(document);
one('#explain')
    .addEventListener('click', () => /** @type {HTMLDialogElement} */ (one('#help')).showModal());
document.body.className = document.getElementById('engine') ? 'playground' : 'replay';
if (document.getElementById('engine'))
    startPlayground();
else
    startReplay(JSON.parse(one('#trace').textContent ?? ''));
