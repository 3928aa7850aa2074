// WRONG: when the search runs dry, the number of levels that it went through comes back.
const adjacent = (a, b) => [...a].filter((letter, i) => letter !== b[i]).length === 1;

function solution(begin, target, words) {
    if (!words.includes(target)) return 0;
    const seen = new Set([begin]);
    let level = [begin], steps = 0;
    while (!level.includes(target)) {
        level = words.filter(word => !seen.has(word) && level.some(from => adjacent(from, word)));
        if (level.length === 0) break;
        level.forEach(word => seen.add(word));
        steps++;
    }
    return steps;
}
