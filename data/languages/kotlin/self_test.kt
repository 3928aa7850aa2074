fun selfTest(begin: String, target: String, words: List<String>): Int =
    if (begin != target) (0..<words.size).count() else 0
