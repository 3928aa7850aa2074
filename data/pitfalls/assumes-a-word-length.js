// WRONG: two letters in common means one letter apart only for words of three.
function solution(begin, target, words) {
  const near = (a, b) => [...a].filter((c, i) => c === b[i]).length === 2;
  const seen = new Set([begin]);
  const queue = [[begin, 0]];
  for (const [word, steps] of queue) {
    if (word === target) return steps;
    for (const other of words) {
      if (!seen.has(other) && near(word, other)) {
        seen.add(other);
        queue.push([other, steps + 1]);
      }
    }
  }
  return 0;
}
