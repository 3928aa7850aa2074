import java.util.*;

public class Searches {
    static int bfsLevel(String begin, String target) {
        Set<String> seen = new HashSet<>(List.of(begin));
        Queue<String> queue = new ArrayDeque<>(seen);
        for (int steps = 1; !queue.isEmpty(); steps++) {
            for (int left = queue.size(); left > 0; left--) {
                for (String other : Lab.neighbors(queue.remove())) {
                    if (other.equals(target))
                        return steps;
                    if (seen.add(other))
                        queue.add(other);
                }
            }
        }
        return Lab.NO_LADDER;
    }

    static int bfsPair(String begin, String target) {
        Set<String> seen = new HashSet<>(List.of(begin));
        Queue<Map.Entry<String, Integer>> queue = new ArrayDeque<>(List.of(Map.entry(begin, 0)));
        while (!queue.isEmpty()) {
            Map.Entry<String, Integer> taken = queue.remove();
            for (String other : Lab.neighbors(taken.getKey())) {
                if (other.equals(target))
                    return taken.getValue() + 1;
                if (seen.add(other))
                    queue.add(Map.entry(other, taken.getValue() + 1));
            }
        }
        return Lab.NO_LADDER;
    }

    static int explore(String word, String target, Set<String> onPath) {
        if (word.equals(target))
            return 0;
        int best = Lab.NO_LADDER;
        onPath.add(word);
        for (String other : Lab.neighbors(word)) {
            int rest = onPath.contains(other) ? Lab.NO_LADDER : explore(other, target, onPath);
            if (rest != Lab.NO_LADDER && (best == Lab.NO_LADDER || rest + 1 < best))
                best = rest + 1;
        }
        onPath.remove(word);
        return best;
    }

    static int dfsBacktrack(String begin, String target) {
        return explore(begin, target, new HashSet<>());
    }

    static int bfsBidirectional(String begin, String target) {
        Map<String, Integer> sideOf = new HashMap<>(Map.of(begin, 0, target, 1));
        List<Queue<String>> queues = List.of(new ArrayDeque<>(List.of(begin)), new ArrayDeque<>(List.of(target)));
        for (int steps = 1; !queues.get(0).isEmpty() && !queues.get(1).isEmpty(); steps++) {
            int side = queues.get(0).size() <= queues.get(1).size() ? 0 : 1;
            for (int left = queues.get(side).size(); left > 0; left--) {
                for (String other : Lab.neighbors(queues.get(side).remove())) {
                    Integer owner = sideOf.putIfAbsent(other, side);
                    if (owner == null)
                        queues.get(side).add(other);
                    else if (owner != side)
                        return steps;
                }
            }
        }
        return Lab.NO_LADDER;
    }
}
