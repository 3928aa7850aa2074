// What your searches can use. The checker has its own copy of this file.
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

class Lab {
    static final int NO_LADDER = -1, NOT_WRITTEN = -2, MOST_CALLS = 1000000;
    static final Error STOPPED = new Error("no answer after " + MOST_CALLS + " calls of neighbors");

    // Check.java fills in the graph, and reads the calls.
    static final Map<String, List<String>> graph = new TreeMap<>();
    static final List<String> calls = new ArrayList<>();

    /** The words that differ from `word` in one letter, in dictionary order. */
    static List<String> neighbors(String word) {
        if (word == null || !graph.containsKey(word))
            throw new IllegalArgumentException("neighbors got " + word + ", which is not a listed word");
        if (calls.size() == MOST_CALLS)
            throw STOPPED;
        calls.add(word);
        return new ArrayList<>(graph.get(word));
    }
}
