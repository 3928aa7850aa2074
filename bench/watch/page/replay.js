// The page's panes and controls. One step is one event of each search.
const byId = id => document.getElementById(id);
const lastStep = Math.max(...trace.searches.map(search => search.events.length));
const layout = layOut();
let step = 0, timer = null;

/** @param {object} search @returns {function(): void} which brings its pane up to date */
function addPane(search) {
    const pane = document.querySelector('main').appendChild(byId('pane').content.firstElementChild.cloneNode(true));
    const write = (selector, text) => { pane.querySelector(selector).textContent = text; };
    write('h2', search.solver + (search.shortest ? '' : ' (not shortest)'));
    write('.summary', search.summary);
    const showGraph = drawGraph(pane, layout);
    return () => {
        const state = stateAfter(search, step), ladder = state.ladder;
        write('.said', state.said);
        write('.counters', `expanded ${state.expanded.toLocaleString('en')} · compared ${state.compared.toLocaleString('en')}`);
        write('.best', `best: ${ladder ? `${abridge(ladder, ' → ')} (${stepsText(ladder.length - 1)})` : state.done ? 'none' : 'none yet'}`);
        write('.frontier', frontierText(search, state));
        showGraph(state);
    };
}

function drawLegend() {
    for (const look of ['current', 'waiting', 'finished', 'abandoned', 'unseen']) {
        const svg = svgElement(byId('legend'), 'svg', {width: 94, height: 30});
        drawBox(svg, 47, 15, 86, look).setAttribute('class', look);
    }
    const folding = layout.boxes.some(box => box.folded) ? '; +3/40 is 3 seen of 40 folded words' : '';
    byId('legend').append(`Rows are steps from the start${folding}. Thick line: best ladder. ` +
                          'Dashed line: current path. Keys: Space, ← →, Home, End, + −.');
}

const panes = trace.searches.map(addPane);

/** @param {number} wanted */
function goTo(wanted) {
    step = Math.max(0, Math.min(lastStep, wanted));
    byId('scrub').value = step;
    byId('position').textContent = `step ${step} of ${lastStep}`;
    panes.forEach(update => update());
}

/** @param {boolean} playing */
function setPlaying(playing) {
    clearInterval(timer);
    const speed = Number(byId('speed').value), stride = Math.ceil(speed / 30);
    timer = !playing ? null : setInterval(() => {
        goTo(step + stride);
        if (step === lastStep)
            setPlaying(false);
    }, 1000 * stride / speed);
    byId('play').textContent = playing ? 'Pause' : 'Play';
}

/** @param {number} wanted */
function pauseAt(wanted) {
    setPlaying(false);
    goTo(wanted);
}

/** @param {number} change */
function changeSpeed(change) {
    const select = byId('speed');
    select.selectedIndex = Math.max(0, Math.min(select.length - 1, select.selectedIndex + change));
    setPlaying(timer !== null);
}

const actions = {
    first: () => pauseAt(0),
    back: () => pauseAt(step - 1),
    forward: () => pauseAt(step + 1),
    last: () => pauseAt(lastStep),
    play: () => {
        if (step === lastStep)
            goTo(0);
        setPlaying(timer === null);
    },
};
const keys = {Home: actions.first, ArrowLeft: actions.back, ArrowRight: actions.forward, End: actions.last, ' ': actions.play,
              '+': () => changeSpeed(1), '=': () => changeSpeed(1), '-': () => changeSpeed(-1)};

for (const [id, action] of Object.entries(actions))
    byId(id).addEventListener('click', action);
byId('scrub').addEventListener('input', event => pauseAt(Number(event.target.value)));
byId('speed').addEventListener('change', () => changeSpeed(0));
document.addEventListener('keydown', event => {
    if (keys[event.key] && !event.ctrlKey && !event.metaKey && !event.altKey) {
        event.preventDefault();
        keys[event.key]();
    }
});
// Or Space would also press whichever button has the focus.
document.addEventListener('keyup', event => event.key === ' ' && event.preventDefault());

document.title = document.querySelector('h1').textContent = `${trace.begin} → ${trace.target}`;
byId('scrub').max = lastStep;
drawLegend();
goTo(Number(location.hash.slice(1)) || 0); // out.html#12 opens at step 12
