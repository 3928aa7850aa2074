// The address holds the whole state, so that a link or a reload shows the same moment.

/** Browsers refuse addresses that are much longer. */
const LONGEST_ADDRESS = 900000;

/** @type {Setup} */
const PLAIN_SETUP = {
    from: '',
    to: '',
    solvers: 'bfs-level',
    list: 'built-in',
    size: '8',
    words: '',
    add_drop: '',
    cost: 'steps',
    avoid: '',
};

/** @param {URLSearchParams} given @returns {Setup} */
function setupIn(given) {
    const setup = {...PLAIN_SETUP};
    for (const name of /** @type {(keyof Setup)[]} */ (Object.keys(setup)))
        setup[name] = given.get(name) ?? setup[name];
    return setup;
}

/** @param {URLSearchParams} given @returns {View} */
function viewIn(given) {
    const speed = Number(given.get('speed'));
    return {
        at: Math.trunc(Number(given.get('at'))) || 0,
        speed: SPEEDS.includes(speed) ? speed : 3,
        code: given.get('code') ?? '',
        predict: given.get('predict') ?? '',
        guess: given.get('guess') ?? ''
    };
}

/**
 * Calls `open` now, and whenever the reader changes the address. A bare number is a moment.
 * @param {(given: URLSearchParams) => void} open
 */
function followAddress(open) {
    /** @param {string} url */
    const read = url =>
        open(new URLSearchParams(new URL(url).hash.slice(1).replace(/^\d+$/, 'at=$&')));
    // Not location.href, which the page may have written over by then.
    window.addEventListener('hashchange', event => read(event.newURL));
    read(location.href);
}

/** @param {Partial<Setup>} setup @param {View} view @returns {string} */
function addressOf(setup, view) {
    const plain = new Map(Object.entries(PLAIN_SETUP));
    const unread = setup.list === 'own'        ? ['size']
                   : setup.list === 'built-in' ? ['size', 'words']
                                               : ['words'];
    return Object.entries({...setup, ...view})
        .filter(([name, value]) => value !== (plain.get(name) ?? '') && !unread.includes(name))
        .map(([name, value]) =>
                 new URLSearchParams({[name]: String(value)}).toString().replaceAll('%2C', ','))
        .join('&');
}

/** Keeps the address up to date, but no faster than browsers allow. */
class Address {
    /** @param {() => string} describe */
    constructor(describe) {
        this.describe = describe;
        this.cooling = false;
        this.stale = false;
    }

    refresh() {
        this.stale = this.cooling;
        if (this.cooling)
            return;
        this.cooling = true;
        setTimeout(() => {
            this.cooling = false;
            if (this.stale)
                this.refresh();
        }, 350);
        const hash = `#${this.describe()}`;
        if (hash !== location.hash)
            history.replaceState(null, '', hash);
    }
}
