// WRONG: its depth-first search leaves the words of dead ends in the ladder.
package ladders;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;

public class Main {
    private static Set<String> words;

    public static void initialize() throws IOException {
        words = new HashSet<>(Files.readAllLines(Path.of("words.txt")));
    }

    public static List<String> breadthFirst(String begin, String end) { return search(begin, end, true); }

    public static List<String> depthFirst(String begin, String end) {
        List<String> path = new ArrayList<>();
        return descend(begin, end, path) ? path : List.of();
    }

    private static boolean descend(String word, String end, List<String> path) {
        path.add(word);
        if (word.equals(end)) return true;
        for (String next : words) {
            int differences = 0;
            for (int p = 0; p < 5; p++) differences += word.charAt(p) != next.charAt(p) ? 1 : 0;
            if (differences == 1 && !path.contains(next) && descend(next, end, path)) return true;
        }
        return false;
    }

    private static List<String> search(String begin, String end, boolean oldestFirst) {
        Map<String, String> parents = new HashMap<>();
        parents.put(begin, null);
        for (Deque<String> waiting = new ArrayDeque<>(List.of(begin)); !waiting.isEmpty();) {
            String word = oldestFirst ? waiting.removeFirst() : waiting.removeLast();
            for (int p = 0; p < word.length(); p++) {
                char[] letters = word.toCharArray();
                for (letters[p] = 'a'; letters[p] <= 'z'; letters[p]++) {
                    String next = new String(letters);
                    if (words.contains(next) && !parents.containsKey(next)) {
                        parents.put(next, word);
                        waiting.addLast(next);
                    }
                }
            }
        }
        LinkedList<String> ladder = new LinkedList<>();
        for (String word = end; word != null && parents.containsKey(word); word = parents.get(word))
            ladder.addFirst(word);
        return ladder.isEmpty() ? List.of(begin, end) : ladder;
    }
}
