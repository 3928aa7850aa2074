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

    public static List<String> depthFirst(String begin, String end) { return search(begin, end, false); }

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
