package ladders;

import java.io.IOException;
import java.util.*;

public class Main {
    // Reads words.txt, which has one word on each line.
    public static void initialize() throws IOException {
    }

    public static List<String> breadthFirst(String begin, String end) {
        throw new UnsupportedOperationException("not written yet");
    }

    public static List<String> depthFirst(String begin, String end) {
        throw new UnsupportedOperationException("not written yet");
    }
}
