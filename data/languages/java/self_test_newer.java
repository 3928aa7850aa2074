import java.util.List;

class SelfTest {
    int selfTest(String begin, String target, List<String> words) {
        return words.reversed().size();
    }
}
