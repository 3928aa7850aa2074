// Text in the reader's language, and the few helpers that put it on the page.

const LANGUAGE =
    navigator.languages.map(tag => tag.slice(0, 2)).find(tag => tag === 'ko' || tag === 'en') ??
    'en';
const NUMBERS = new Intl.NumberFormat(LANGUAGE, {maximumFractionDigits: 1});

/**
 * Translates `english`, and fills in its {name}s. "{n:step}" gives "1 step" or "2 steps".
 * @param {string} english @param {Values} values @returns {string}
 */
function t(english, values = {}) {
    const text = LANGUAGE === 'ko' && Object.hasOwn(KOREAN, english) ? KOREAN[english] : english;
    return text.replace(/\{(\w+)(?::(\w+))?\}/g, (whole, name, unit) => {
        const value = values[name] ?? whole,
              shown = typeof value === 'number' ? NUMBERS.format(value) : value;
        return unit ? `${shown} ${unit}${value === 1 ? '' : 's'}` : shown;
    });
}

/**
 * The page's own wording is in English, under data-t and in the labels of controls.
 * @param {ParentNode} root
 */
function translateMarkup(root) {
    for (const marked of root.querySelectorAll('[data-t]'))
        marked.textContent = t((marked.textContent ?? '').trim().replace(/\s+/g, ' '));
    for (const name of ['aria-label', 'placeholder'])
        for (const labelled of root.querySelectorAll(`[${name}]`))
            labelled.setAttribute(name, t(labelled.getAttribute(name) ?? ''));
}

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement} */
function one(selector, root = document) {
    const found = root.querySelector(selector);
    if (!found)
        throw new Error(`the page has no ${selector}`);
    return /** @type {HTMLElement} */ (found);
}

/**
 * Of a template, translated.
 * @param {string} selector @returns {DocumentFragment}
 */
function copyOf(selector) {
    const copy =
        document.importNode(/** @type {HTMLTemplateElement} */ (one(selector)).content, true);
    translateMarkup(copy);
    return copy;
}

/**
 * Any control that has a value.
 * @param {string} id
 */
const field = id => /** @type {HTMLInputElement} */ (one(`#${id}`));

/** @param {Element} parent @param {string} tag @param {string} className @param {string} text */
function add(parent, tag, className = '', text = '') {
    return parent.appendChild(
        Object.assign(document.createElement(tag), {className, textContent: text}));
}

/**
 * Leaves unchanged text alone, or a screen reader would say it again.
 * @param {Element} element @param {string} text
 */
function write(element, text) {
    if (element.textContent !== text)
        element.textContent = text;
}

/** @param {string} title @param {string[]} items @param {number} first the number of the first */
function showList(title, items, first) {
    write(one('#whole h2'), title);
    const list = one('#whole ol');
    list.replaceChildren();
    list.setAttribute('start', String(first));
    items.forEach(item => add(list, 'li', '', item));
    /** @type {HTMLDialogElement} */ (one('#whole')).showModal();
}
