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
    if (/^(0|false|no|off)$/i.test(setup.add_drop))
        setup.add_drop = '';
    return setup;
}

/**
 * The example that an address names, with the address's own keys laid over it. An address that
 * sets up nothing opens the first example.
 * @param {URLSearchParams} given @returns {{example: string, state: URLSearchParams}}
 */
function withExample(given) {
    const named = given.get('example') ?? '',
          bare = ![...given.keys()].some(name => Object.hasOwn(PLAIN_SETUP, name));
    const example = Object.hasOwn(EXAMPLES, named) ? named : bare ? Object.keys(EXAMPLES)[0] : '';
    const state = new URLSearchParams(EXAMPLES[example]?.address);
    if (given.has('words'))
        state.set('list', 'own');
    given.forEach((value, name) => state.set(name, value));
    return {example, state};
}

/**
 * What an address asks for in vain.
 * @param {URLSearchParams} given @param {string[]} otherKeys @returns {Remark[]}
 */
function remarksOnAddress(given, otherKeys) {
    /** @type {Remark[]} */
    const remarks = [];
    /** @param {string} text @param {string} name */
    const note = (text, name) =>
        remarks.push({field: 'list', text, values: {name: name.slice(0, 30)}});
    const {example, state} = withExample(given), list = state.get('list') ?? 'built-in';
    const known = ['example', ...otherKeys, ...Object.keys({...PLAIN_SETUP, ...viewIn(given)})];
    if (given.has('example') && given.get('example') !== example)
        note('There is no example called “{name}”.', given.get('example') ?? '');
    for (const name of new Set(given.keys())) {
        if (!known.includes(name))
            note('The address has “{name}”, which this page does not know.', name);
        else if ((name === 'size' || name === 'words') && unreadKeys(list).includes(name))
            note('The address has “{name}”, which does not apply to this list.', name);
    }
    return remarks;
}

/** @param {string | undefined} list @returns {string[]} */
function unreadKeys(list) {
    return list === 'own' ? ['size'] : list === 'built-in' ? ['size', 'words'] : ['words'];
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
    const unread = unreadKeys(setup.list);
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
        this.write();
    }

    write() {
        const hash = `#${this.describe()}`;
        if (hash !== location.hash)
            history.replaceState(null, '', hash);
    }

    /**
     * Goes to another address, so that the browser's Back button returns to this moment.
     * @param {URLSearchParams} next
     */
    push(next) {
        this.write();
        history.pushState(null, '', `#${next}`);
    }
}
