// From the code in the editor to its verdict, as check/judge.c goes from a file to its verdict.

/** @typedef {{source: string, language: string, problem: string}} Work */

/** @param {string} language */
const runsHere = language =>
    language === 'javascript' || (language === 'python' && Boolean(packedFile('python')));

/** @param {Language} language @returns {string} */
function howToCheck(language) {
    const file = `solution${language.extensions[0]}`;
    return language.name === 'python'
               ? t('This is Python. Check it in play-python.html, or save it as {file} and run “ladder check {file}”.',
                   {file})
               : t('This looks like {language}, which this page cannot run. Save it as {file} and run “ladder check {file}”.',
                   {language: language.name, file});
}

/** @param {Verdict} found */
const hasRun = found => found.verdict !== 'build-error' && found.verdict !== 'not-run';

/**
 * Code that defines the functions of several problems is right if it is right for any of them.
 * @param {Work} work @param {Sandbox} sandbox @returns {Promise<Verdict>}
 */
async function judgeAsDetected(work, sandbox) {
    const {problems} = sandbox.facts;
    if (problems.some(problem =>
                          problem.name === work.problem && definesASearch(work.source, problem)))
        return sandbox.run(work);
    const defined = problemsDefinedIn(work.source, problems).map(({name}) => name);
    if (!defined.length)
        return {
            verdict: 'build-error',
            problem: work.problem,
            explanation:
                t('The code defines none of the functions that this page checks: {names}.', {
                    names: problems
                               .flatMap(each => each.searches.length ? each.searches
                                                                     : `${each.function}()`)
                               .join(', ')
                })
        };
    /** @type {Verdict[]} */
    const found = [];
    for (const problem of defined)
        if (found.at(-1)?.verdict !== 'correct')
            found.push(await sandbox.run({...work, problem}));
    return found.find(each => each.verdict === 'correct') ?? found.find(hasRun) ?? found[0];
}

/** @param {Work} work @param {Sandbox} sandbox @returns {Promise<Verdict>} */
async function judge(work, sandbox) {
    const found = await judgeAsDetected(work, sandbox);
    // Syntax is weak evidence, so it counts only against code that does not compile.
    const other = languageBySyntax(work.source, sandbox.facts.languages);
    if (found.verdict !== 'build-error' || !other || other.name === work.language)
        return found;
    return runsHere(other.name)
               ? judge({...work, language: other.name}, sandbox)
               : {verdict: 'not-run', problem: work.problem, explanation: howToCheck(other)};
}
