// What the report does when it is clicked. Without it, every link still leads somewhere.
'use strict';

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector('dialog'));

/** @param {Node[]} contents */
function show(...contents) {
    document.getElementById('shown')?.replaceChildren(...contents);
    if (!dialog.open)
        dialog.showModal();
    dialog.scrollTo(0, 0);
}

/** The address says which lesson, source file or chart is open, so Back closes it and a link opens it. */
function followAddress() {
    const place = document.getElementById(location.hash.slice(1));
    const picture = place?.matches('figure') && place.querySelector('img');
    if (picture) {
        show(picture.cloneNode());
    } else if (place?.matches('.reading')) {
        const title = document.createElement('h2');
        title.textContent = place.children[0].textContent;
        show(title, place.children[1].cloneNode(true));
    } else {
        dialog.close();
    }
}

/** One that is opened from another takes its place, so that a single Back returns to the report.
 * @param {string} id */
function openInDialog(id) {
    if (dialog.open)
        history.replaceState(history.state, '', `#${id}`);
    else
        history.pushState('opened here', '', `#${id}`);
    followAddress();
}

dialog.addEventListener('close', () => {
    if (dialog.open || !document.getElementById(location.hash.slice(1))?.matches('figure, .reading'))
        return;
    if (history.state)
        history.back();
    else
        history.replaceState(null, '', location.href.split('#')[0]);
});
addEventListener('popstate', followAddress);
followAddress();

/** A page on disk may not download another file, so this saves the copy that the page holds.
 * @param {HTMLImageElement} picture @param {string} name */
async function save(picture, name) {
    const link = document.createElement('a');
    link.download = name;
    link.href = picture.src;
    if (name.endsWith('.png')) {
        const whole = new Image(), canvas = document.createElement('canvas');
        whole.src = picture.src;
        await whole.decode();
        canvas.width = 1360;
        canvas.height = canvas.width * whole.naturalHeight / whole.naturalWidth;
        canvas.getContext('2d')?.drawImage(whole, 0, 0, canvas.width, canvas.height);
        link.href = canvas.toDataURL();
    }
    link.click();
}

document.addEventListener('click', event => {
    if (event.target === dialog)
        dialog.close();
    const link = /** @type {Element} */ (event.target).closest('a');
    if (!link || event.ctrlKey || event.metaKey)
        return;
    const address = link.getAttribute('href') ?? '', picture = link.closest('figure')?.querySelector('img');
    if (link.matches('.enlarge'))
        openInDialog(address);
    else if (picture && /\.(svg|png)$/.test(address))
        save(picture, address);
    else if (document.getElementById(link.hash.slice(1))?.matches('.reading'))
        openInDialog(link.hash.slice(1));
    else
        return;
    event.preventDefault();
});

/** @typedef {{text: string, number: boolean, leads: boolean}} Cell */

/** @param {string} text */
const markdownText = text => text.replace(/[\\|*_`<>[\]&$~]/g, '\\$&');

/** @param {Cell[][]} rows @param {string} caption */
function asMarkdown(rows, caption) {
    const lines = rows.map(row => row.map(
        cell => cell.leads ? `**${markdownText(cell.text)}**` : markdownText(cell.text)));
    lines.splice(1, 0, rows[0].map(cell => cell.number ? '--:' : '---'));
    return `${markdownText(caption)}\n\n${lines.map(line => `| ${line.join(' | ')} |\n`).join('')}`;
}

/** @type {Record<string, string>} */
const LATEX_SIGNS = {
    '\\': '\\textbackslash{}', '^': '\\^{}', '~': '\\~{}', '<': '$<$', '>': '$>$', '|': '$|$',
    '*': '$*$', '[': '{[}', 'µ': '$\\mu$', '×': '$\\times$', '★': '$\\star$', '…': '\\dots{}',
    '±': '$\\pm$', '·': '$\\cdot$',
};

/** @param {string} text */
const latexText = text =>
    text.replace(/[\\^~<>|*[µ×★…±·&%$#_{}]/g, sign => LATEX_SIGNS[sign] ?? `\\${sign}`);

/** @param {Cell[][]} rows @param {string} caption */
function asLatex(rows, caption) {
    const [headings, ...body] = rows.map(row => row.map(
        cell => cell.leads ? `\\textbf{${latexText(cell.text)}}` : latexText(cell.text),
    ).join(' & ') + ' \\\\');
    // A table that is wider than the page is shrunk to fit.
    return [
        '% This needs \\usepackage{graphicx}.',
        '\\begin{table}[ht]', '\\centering', `\\caption{${latexText(caption)}}`,
        '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
        `\\begin{tabular}{${rows[0].map(cell => cell.number ? 'r' : 'l').join('')}}`,
        '\\hline', headings, '\\hline', ...body, '\\hline', '\\end{tabular}}', '\\end{table}', '',
    ].join('\n');
}

/** Where the browser keeps the clipboard from us, the text is shown, ready to be copied.
 * @param {string} text @param {HTMLButtonElement} button @param {string} name */
async function copy(text, button, name) {
    try {
        await navigator.clipboard.writeText(text);
        button.textContent = 'Copied';
        setTimeout(() => { button.textContent = name; }, 1500);
    } catch {
        const area = document.createElement('textarea');
        area.value = text;
        show(area);
        area.select();
    }
}

for (const fold of document.querySelectorAll('details.table')) {
    const rows = [...fold.querySelectorAll('tr')].map(row => [...row.cells].map(cell => {
        const text = cell.textContent ?? '', number = cell.matches('.number');
        return {text, number, leads: cell.classList.toggle('leads', number && /^[★=] /.test(text))};
    }));
    const caption = [...fold.querySelectorAll('summary, .legend')]
        .map(part => part.textContent).join('. ');
    for (const [form, write] of Object.entries({Markdown: asMarkdown, LaTeX: asLatex})) {
        const button = fold.appendChild(document.createElement('button'));
        const name = button.textContent = `Copy as ${form}`;
        button.addEventListener('click', () => copy(write(rows, caption), button, name));
    }
}
