// The word ladder lab. Write the four functions below.
//
// Each takes two strings, and returns the fewest steps from begin to target, or NO_LADDER.
// neighbors(word) returns an array of the words that are one step from word.
//
// The one rule: call neighbors each time you expand a word.

// BFS, level by level. One counter holds the steps of the whole level.
function bfsLevel(begin, target) {
    return NOT_WRITTEN;
}

// BFS with a queue of [word, steps] pairs.
function bfsPair(begin, target) {
    return NOT_WRITTEN;
}

// DFS over every path. Mark a word, go deeper, then take the mark back.
function dfsBacktrack(begin, target) {
    return NOT_WRITTEN;
}

// BFS from both ends, a level at a time, until the two sides touch.
function bfsBidirectional(begin, target) {
    return NOT_WRITTEN;
}
