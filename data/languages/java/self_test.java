import java.util.List;

class SelfTest {
    record Counted(List<String> words) {}

    int selfTest(String begin, String target, List<String> words) {
        return new Counted(words.stream().toList()).words().size();
    }
}
