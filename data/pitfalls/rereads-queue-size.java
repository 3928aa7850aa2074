// WRONG (LeetCode): the level loop reads queue.size() again each time round, while it changes.
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        unseen.remove(beginWord);
        Deque<String> queue = new ArrayDeque<>(List.of(beginWord));
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int i = 0; i < queue.size(); i++) {
                String word = queue.poll();
                if (word.equals(endWord)) return length;
                for (int p = 0; p < word.length(); p++) {
                    char[] letters = word.toCharArray();
                    for (letters[p] = 'a'; letters[p] <= 'z'; letters[p]++)
                        if (unseen.remove(new String(letters))) queue.add(new String(letters));
                }
            }
        }
        return 0;
    }
}
