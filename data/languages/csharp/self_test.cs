using System.Collections.Generic;

public static class SelfTest {
    public static int selfTest(string begin, string target, IList<string> words) {
        List<string> copy = [.. words];
        return begin != target ? copy.Count : 0;
    }
}
