// Builds and runs a JavaScript solution.

/** @param {Supplies} supplies @returns {Promise<Runtime>} */
async function startJavaScript({packed}) {
    const library = await unpackLibrary(packed.javascript);
    return {
        slowdown: 1,
        build(files, variables) {
            const main = `${variables.CODE}/${variables.MAIN}`;
            let ticked;
            try {
                ticked = withTicks(library, files[main]);
            } catch (error) {
                const {message, loc} = /** @type {any} */ (error);
                return {
                    error:
                        `SyntaxError at line ${loc?.line}: ${message.replace(/ \(\d+:\d+\)$/, '')}`
                };
            }
            const node = new NodeProcess(library, {...files, [main]: ticked});
            const started = node.run(variables, '', new Limits(1, 'plain'));
            if (started !== 'ready')
                return {error: started.replace('build-error ', '')};
            return {
                // The core knows a full stack by what Node and Chromium call it.
                ask: (line, limits) =>
                    node.run({...variables, TRACE: limits.traced ? 'yes' : ''}, `${line}\n`, limits)
                        .replace(/^crash InternalError(.*): too much recursion$/,
                                 'crash RangeError$1: Maximum call stack size exceeded')
            };
        },
    };
}
