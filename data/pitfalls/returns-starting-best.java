// WRONG: when the target is listed but cut off, the starting value of `best` comes back.
import java.util.*;

class Solution {
    public int solution(String begin, String target, String[] words) {
        if (!Arrays.asList(words).contains(target)) return 0;
        int best = 987654321;
        Map<String, Integer> depth = new HashMap<>(Map.of(begin, 0));
        Deque<String> queue = new ArrayDeque<>(List.of(begin));
        while (!queue.isEmpty()) {
            String word = queue.poll();
            if (word.equals(target)) best = Math.min(best, depth.get(word));
            for (String next : words) {
                if (adjacent(word, next) && depth.putIfAbsent(next, depth.get(word) + 1) == null)
                    queue.add(next);
            }
        }
        return best;
    }

    boolean adjacent(String a, String b) {
        int differences = 0;
        for (int i = 0; i < a.length(); i++)
            if (a.charAt(i) != b.charAt(i)) differences++;
        return differences == 1;
    }
}
