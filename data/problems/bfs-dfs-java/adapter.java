package ladders;

import java.util.List;

class Adapter {
    static List<String> adapter_bfs(String begin, String target, List<String> words) throws Exception {
        Main.initialize();
        return Main.breadthFirst(begin, target);
    }

    static List<String> adapter_dfs(String begin, String target, List<String> words) throws Exception {
        Main.initialize();
        return Main.depthFirst(begin, target);
    }
}
