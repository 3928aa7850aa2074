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

/** @param {Element} reading A lesson or a source file. */
function showReading(reading) {
    const title = document.createElement('h2');
    title.textContent = reading.children[0].textContent;
    show(title, reading.children[1].cloneNode(true));
}

document.addEventListener('click', event => {
    if (event.target === dialog)
        dialog.close();
    const link = /** @type {Element} */ (event.target).closest('a');
    if (!link || event.ctrlKey || event.metaKey)
        return;
    const picture = link.querySelector('img'), place = document.getElementById(link.hash.slice(1));
    if (picture)
        show(picture.cloneNode());
    else if (place?.matches('.reading'))
        showReading(place);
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
};

/** @param {string} text */
const latexText = text =>
    text.replace(/[\\^~<>|*[µ×★…&%$#_{}]/g, sign => LATEX_SIGNS[sign] ?? `\\${sign}`);

/** @param {Cell[][]} rows @param {string} caption */
function asLatex(rows, caption) {
    const [headings, ...body] = rows.map(row => row.map(
        cell => cell.leads ? `\\textbf{${latexText(cell.text)}}` : latexText(cell.text),
    ).join(' & ') + ' \\\\');
    return [
        '\\begin{table}[ht]', '\\centering', `\\caption{${latexText(caption)}}`,
        `\\begin{tabular}{${rows[0].map(cell => cell.number ? 'r' : 'l').join('')}}`,
        '\\hline', headings, '\\hline', ...body, '\\hline', '\\end{tabular}', '\\end{table}', '',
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
