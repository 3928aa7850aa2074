// WRONG: the loop over the letters stops one short.
import java.util.*;

class Solution {
    boolean near(String a, String b) {
        int differ = 0;
        for (int i = 0; i < a.length() - 1; i++)
            if (a.charAt(i) != b.charAt(i)) differ++;
        return differ == 1;
    }

    public int solution(String begin, String target, String[] words) {
        Map<String, Integer> steps = new HashMap<>(Map.of(begin, 0));
        Deque<String> queue = new ArrayDeque<>(List.of(begin));
        while (!queue.isEmpty()) {
            String word = queue.poll();
            if (word.equals(target)) return steps.get(word);
            for (String other : words)
                if (!steps.containsKey(other) && near(word, other)) {
                    steps.put(other, steps.get(word) + 1);
                    queue.add(other);
                }
        }
        return 0;
    }
}
