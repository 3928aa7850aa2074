// Helpers for the tests of the replay page. The outcome goes in the page's title.
function press(key, times = 1) {
    while (times-- > 0)
        document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
}

function scrub(position) {
    const slider = document.getElementById('scrub');
    slider.value = position;
    slider.dispatchEvent(new Event('input'));
}

function see(selector, expected) {
    const found = [...document.querySelectorAll(selector)].map(element => element.textContent).join();
    if (found !== expected)
        throw `${selector} shows "${found}", not "${expected}"`;
}

const wait = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

function drive(steps) {
    steps().then(() => { document.title = 'all as expected'; }, error => { document.title = error; });
}
