// Which language and which problem some code is written for. These are the rules of
// check/source/scanning.c, whose regular expressions need GLib.

const COMMENTS_AND_STRINGS =
    /\/\/.*|#.*|\/\*[^]*?\*\/|"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;

/** A variable may have a function's name, so one with three or more parameters comes first. */
const WAYS_TO_DEFINE = [
    String.raw`((:[^=\n]*)?=\s*(function\s*\w*\s*)?)?\([^(),]*,[^(),]*,[^()]*\)`,
    '[(=]',
];

/**
 * bfs-level is bfs_level in Python and bfsLevel in JavaScript.
 * @param {string} source @param {Problem} problem
 */
function definesASearch(source, {searches}) {
    const code = source.replace(COMMENTS_AND_STRINGS, '');
    return searches.some(part =>
                             new RegExp(`\\b${part.replace('-', '_?')}\\s*[(=]`, 'i').test(code));
}

/** @param {string} source @param {Problem[]} problems @returns {Problem[]} the likeliest first */
function problemsDefinedIn(source, problems) {
    const code = source.replace(COMMENTS_AND_STRINGS, '');
    /** @type {Problem[]} */
    const found = [];
    for (const way of WAYS_TO_DEFINE) {
        for (const problem of problems.filter(({searches}) => !searches.length)) {
            const mentions =
                code.match(new RegExp(`\\b${problem.function}\\s*${way}`, 'g'))?.length ?? 0;
            // To list all ladders, many first find their length. That is not a second solution.
            const isHelper = found.length > 0 && mentions > 1 && !found[0].wantsNumber;
            if (mentions > 0 && !isHelper)
                found.push(problem);
        }
        if (found.length)
            return found;
    }
    return problems.filter(problem => definesASearch(source, problem));
}

/**
 * The one language whose syntax the code has, if there is just one.
 * @param {string} source @param {Language[]} languages @returns {Language | undefined}
 */
function languageBySyntax(source, languages) {
    const fitting = languages.filter(
        ({looksLike}) =>
            looksLike && new RegExp(looksLike.replace('\\A', '(?<![^])'), 'm').test(source));
    return fitting.length === 1 ? fitting[0] : undefined;
}

/** @param {string} name @param {Language[]} languages */
const languageOfFile = (name, languages) =>
    languages.find(({extensions}) => extensions.some(end => name.toLowerCase().endsWith(end)));
