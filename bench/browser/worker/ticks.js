// A browser cannot interrupt JavaScript, short of ending its worker. So each loop and function of
// a solution gets a tick, which looks at the clock now and then. No line moves.

const TICKS_BETWEEN_LOOKS = 200;
const TIME_IS_UP = Symbol('time is up');

/**
 * Throws the parser's SyntaxError.
 * @param {any} parser acorn
 * @param {string} source @returns {string}
 */
function withTicks({parse, walk}, source) {
    const tree = parse(source, {
        ecmaVersion: 'latest',
        locations: true,
        allowImportExportEverywhere: true,
        allowReturnOutsideFunction: true
    });
    /** @type {[number, string][]} */
    const insertions = [];
    /** @param {any} node @param {boolean} isLoop */
    const tick = (node, isLoop) => `--$ticks<0&&($ticks=$look(${node.loc.start.line},${isLoop}))`;
    /** @param {any} body @param {string} before @param {string} after */
    const wrap = (body, before, after) => insertions.push([body.start, before], [body.end, after]);
    walk(tree, (/** @type {any} */ node) => {
        const {type, body} = node, isFunction = type.includes('Function');
        if (/^(For|While|DoWhile)/.test(type)) {
            wrap(body, `{${tick(node, true)};`, '}');
        } else if (isFunction && node.expression) {
            wrap(body, `(${tick(node, false)},`, ')');
        } else if (isFunction) { // "use strict" must stay first
            const directives = body.body.filter((/** @type {any} */ each) => each.directive);
            insertions.push([directives.at(-1)?.end ?? body.start + 1, `;${tick(node, false)};`]);
        }
    });
    let ticked = '', done = 0;
    for (const [at, text] of insertions.sort((a, b) => a[0] - b[0])) {
        ticked += source.slice(done, at) + text;
        done = at;
    }
    return ticked + source.slice(done);
}

/**
 * What a tick calls. Of the loops that still run at the end, the outermost is to blame.
 * @param {Limits} limits
 * @returns {(line: number, isLoop: boolean) => number} the ticks until the next look
 */
function lookingAfter(limits) {
    /** @type {Set<number>} */
    const seen = new Set();
    let best = Infinity;
    return (line, isLoop) => {
        const step = limits.poll();
        if (step === 'stop')
            throw TIME_IS_UP;
        if (step === 'sample' && !seen.has(line)) {
            seen.add(line);
            const depth = isLoop ? String(new Error().stack).split('\n').length : 1e6;
            if (depth < best || (depth === best && line < limits.spinsAt))
                [best, limits.spinsAt] = [depth, line];
        }
        return step === 'sample' ? 0 : TICKS_BETWEEN_LOOKS;
    };
}
