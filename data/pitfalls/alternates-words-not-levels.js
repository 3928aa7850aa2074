// WRONG: the two searches take turns word by word, so their first meeting may not be the best.
const adjacent = (a, b) => [...a].filter((letter, i) => letter !== b[i]).length === 1;

function solution(begin, target, words) {
    if (!words.includes(target)) return 0;
    const queues = [[begin], [target]];
    const depths = [new Map([[begin, 0]]), new Map([[target, 0]])];
    for (let side = 0; queues[side].length > 0; side = 1 - side) {
        const word = queues[side].shift(), steps = depths[side].get(word) + 1;
        for (const next of words.filter(other => adjacent(word, other))) {
            if (depths[1 - side].has(next)) return steps + depths[1 - side].get(next);
            if (depths[side].has(next)) continue;
            depths[side].set(next, steps);
            queues[side].push(next);
        }
    }
    return 0;
}
