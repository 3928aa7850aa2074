// WRONG: a dead end returns 0, and Math.min prefers that to every real ladder.
const adjacent = (a, b) => [...a].filter((letter, i) => letter !== b[i]).length === 1;

function solution(begin, target, words, steps = 0) {
    if (begin === target) return steps;
    const results = words
        .filter(word => adjacent(begin, word))
        .map(word => solution(word, target, words.filter(other => other !== word), steps + 1));
    return results.length ? Math.min(...results) : 0;
}
