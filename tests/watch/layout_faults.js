// Lists what is wrong with the page's layout. browser.py calls it.

/** `whole` asks that everything be in view without scrolling. */
function layoutFaults(width, height, whole) {
    const faults = [], all = selector => [...document.querySelectorAll(selector)];
    const check = (fine, fault) => fine || faults.push(fault);
    const root = document.documentElement;
    check(root.scrollWidth <= width, `the page is ${root.scrollWidth} px wide`);
    const header = Math.max(...all('header').map(each => each.offsetHeight));
    check(header <= height / 5, `the header is ${header} px high`);
    for (const each of all(whole ? 'section, footer, #verdict' : 'footer'))
        check(each.getBoundingClientRect().bottom <= height + 1,
              `${each.tagName} is below the fold`);
    for (const each of all('body *').filter(it => it.checkVisibility() && it.textContent.trim()))
        check(parseFloat(getComputedStyle(each).fontSize) >= 14, `small text: ${each.textContent}`);
    for (const each of all('section, .said, .why, .heading h2, .words .word'))
        check(each.scrollHeight <= each.clientHeight + 1 &&
                  each.scrollWidth <= each.clientWidth + 1,
              `clipped: ${each.textContent}`);
    for (const path of all('.graph > svg path')) {
        const {y, height: tall} = path.getBBox();
        check(y + tall + 2 <= path.parentNode.clientHeight, 'an edge is clipped');
    }
    for (const graph of all('.graph')) {
        const boxes =
            [...graph.querySelectorAll('.word, .cloud')].map(it => it.getBoundingClientRect());
        const overlap = (a, b) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        check(boxes.length > 1, 'nothing is drawn');
        check(!boxes.some((a, i) => boxes.slice(i + 1).some(b => overlap(a, b))), 'words overlap');
    }
    return faults;
}
