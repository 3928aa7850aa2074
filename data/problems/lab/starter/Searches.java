// The word ladder lab. Write the four methods below.
//
// Each returns the fewest steps from begin to target, or Lab.NO_LADDER.
// Lab.neighbors(word) returns a List<String> of the words that are one step from word.
//
// The one rule: call Lab.neighbors each time you expand a word.
import java.util.*;

public class Searches {
    // BFS, level by level. One counter holds the steps of the whole level.
    static int bfsLevel(String begin, String target) {
        return Lab.NOT_WRITTEN;
    }

    // BFS with a queue of (word, steps) pairs.
    static int bfsPair(String begin, String target) {
        return Lab.NOT_WRITTEN;
    }

    // DFS over every path. Mark a word, go deeper, then take the mark back.
    static int dfsBacktrack(String begin, String target) {
        return Lab.NOT_WRITTEN;
    }

    // BFS from both ends, a level at a time, until the two sides touch.
    static int bfsBidirectional(String begin, String target) {
        return Lab.NOT_WRITTEN;
    }
}
