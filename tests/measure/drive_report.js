// Clicks through a report, and puts what went wrong, or "all as expected", in the page's title.
function same(what, found, expected) {
    if (found !== expected)
        throw `${what} is ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`;
}

async function clickThrough() {
    const shown = document.getElementById('shown'), box = document.querySelector('dialog');
    for (const link of document.querySelectorAll('a[href^="#"]'))
        same(`the target of ${link.hash}`, !!document.getElementById(link.hash.slice(1)), true);
    for (const picture of document.images)
        same(`the picture "${picture.alt}"`, picture.naturalWidth > 0, true);
    same('the page\'s width', document.documentElement.scrollWidth <= innerWidth, true);

    document.querySelector('.enlarge img').click();
    same('the enlarged chart', box.open && shown.firstChild.src, document.images[0].src);
    box.close();
    document.querySelector('#two-queues a[href="#2-bfs.md"]').click();
    same('the lesson', box.open && shown.firstChild.textContent, '2. BFS, two ways');
    shown.querySelector('a[href="#bfs_pair.c"]').click();
    same('its source', shown.querySelector('pre').textContent.includes('wl_bfs_pair = {'), true);
    box.close();

    let copied;
    navigator.clipboard.writeText = async text => { copied = text; };
    const [markdown, latex] = document.querySelectorAll('#backtracking button');
    const caption = 'The most words that each finished, and what stopped it. ';
    markdown.click();
    same('the Markdown', copied, `${caption}★ marks the winner, and = those that tie for first place.

| lists | dfs-backtrack | dfs-bound |
| --- | --: | --: |
| clique | 6 (over budget) | **★ 12 (all)** |
`);
    latex.click();
    same('the LaTeX', copied, String.raw`\begin{table}[ht]
\centering
\caption{${caption}$\star$ marks the winner, and = those that tie for first place.}
\begin{tabular}{lrr}
\hline
lists & dfs-backtrack & dfs-bound \\
\hline
clique & 6 (over budget) & \textbf{$\star$ 12 (all)} \\
\hline
\end{tabular}
\end{table}
`);
    same('a name in LaTeX', latexText('a_b%\\µ'), String.raw`a\_b\%\textbackslash{}$\mu$`);
    same('a name in Markdown', markdownText('a|b_<i>'), String.raw`a\|b\_\<i\>`);
    navigator.clipboard.writeText = () => Promise.reject();
    latex.click();
    await new Promise(resolve => setTimeout(resolve));
    same('the text to copy by hand', box.open && shown.firstChild.value, copied);
}

addEventListener('load', () => clickThrough().then(
    () => { document.title = 'all as expected'; }, error => { document.title = error; }));
