// The self-check. README.md says how to run it. You do not need to read or change this file.
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.ToIntBiFunction;

public class Check {
    static final int SECONDS = 10, MOST_RECORDED = 10000;
    static final String[] PARTS = {"bfs-level", "bfs-pair", "dfs-backtrack", "bfs-bidirectional"};
    static final List<ToIntBiFunction<String, String>> SEARCHES = Arrays.asList(
        Searches::bfsLevel, Searches::bfsPair, Searches::dfsBacktrack, Searches::bfsBidirectional);
    static final ExecutorService WORKER = Executors.newSingleThreadExecutor();

    static void refuse(String message) {
        System.err.println(message);
        System.exit(2);
    }

    static String readFile(String name) {
        String text = "";
        try {
            text = new String(Files.readAllBytes(Paths.get(name)), StandardCharsets.UTF_8);
        } catch (IOException error) {
            refuse("Cannot read " + name + ". Run the check in the folder that has that file.");
        }
        if (text.contains("\0"))
            refuse(name + " is not plain text. Save it as UTF-8.");
        return text.replaceFirst("^\uFEFF", "");
    }

    /** `text` is the begin word, the target and the list. Returns them, in that order. */
    static String[] useInput(String text) {
        String[] words = text.toLowerCase(Locale.ROOT).trim().split("[\\s,]+");
        Lab.graph.clear();
        for (String word : words) {
            if (!word.matches("[a-z]+"))
                refuse("\"" + word + "\" is not a word of the letters a to z.");
            if (word.length() != words[0].length())
                refuse("\"" + word + "\" is not as long as the begin word.");
            Lab.graph.put(word, new ArrayList<>());
        }
        if (words.length < 2 || words[0].equals(words[1]))
            refuse("The begin word and the target must differ.");
        Lab.graph.forEach((word, list) -> {
            for (int at = 0; at < word.length(); at++) {
                char[] letters = word.toCharArray();
                for (letters[at] = 'a'; letters[at] <= 'z'; letters[at]++)
                    if (letters[at] != word.charAt(at) && Lab.graph.containsKey(new String(letters)))
                        list.add(new String(letters));
            }
            Collections.sort(list);
        });
        return words;
    }

    /** One search on one input, which may be followed by "=" and its answer. */
    static class Run {
        final String part, text, expected, begin, target;
        String verdict = "wrong", got;
        /** Null if it gave no answer. */
        Integer steps;

        Run(int number, String line) throws InterruptedException {
            String[] fields = line.split("="), words = useInput(fields[0]);
            part = PARTS[number];
            text = fields[0];
            expected = fields.length > 1 ? fields[1] : null;
            begin = words[0];
            target = words[1];
            Lab.calls.clear();
            try {
                steps = WORKER.submit(() -> SEARCHES.get(number).applyAsInt(begin, target))
                            .get(SECONDS, TimeUnit.SECONDS);
                got = steps.toString();
            } catch (ExecutionException error) {
                describe(error.getCause());
            } catch (TimeoutException error) {
                verdict = "slow";
                got = "no answer within " + SECONDS + " s. Does a loop never end?";
                printFailure();
                System.out.println("The check stops here.");
                System.exit(1);
            }
        }

        void describe(Throwable error) {
            verdict = error == Lab.STOPPED ? "wrong" : "crash";
            got = error == Lab.STOPPED ? error.getMessage() : error + Arrays.stream(error.getStackTrace())
                .filter(frame -> "Searches.java".equals(frame.getFileName()))
                .map(frame -> " at Searches.java:" + frame.getLineNumber()).findFirst().orElse("");
        }

        boolean isWritten() {
            return steps == null || steps != Lab.NOT_WRITTEN || !Lab.calls.isEmpty();
        }

        boolean isRight() {
            return expected.split(" ")[0].equals(String.valueOf(steps));
        }

        void printFailure() {
            System.out.println(part + ": " + verdict);
            System.out.println("  input:    " + begin + " to " + target + " through " + Lab.graph.keySet());
            if (expected != null)
                System.out.println("  expected: " + expected);
            System.out.println("  got:      " + got);
        }
    }

    static boolean checkPart(int part, List<String> cases, String ours) throws InterruptedException {
        Run run = null;
        for (int number = 0; number < cases.size(); number++) {
            run = new Run(part, cases.get(number));
            if (number == 0 && !run.isWritten()) {
                System.out.println(run.part + ": not written yet");
                return false;
            }
            if (run.isRight())
                continue;
            run.printFailure();
            System.out.println("  to watch: add the arguments  record " + run.text);
            String last = cases.get(cases.size() - 1);
            if (number > 0 && !Objects.equals(new Run(part, last).steps, new Run(part, last).steps))
                System.out.println("  note:     asked the same thing twice, it gives two answers. Clear "
                                   + "your global variables at the start of each search.");
            return false;
        }
        System.out.println(run.part + ": passes " + cases.size() + " cases. From " + run.begin + " to "
            + run.target + " it expands " + Lab.calls.size() + " words, and ours expands " + ours + ".");
        return true;
    }

    static boolean check() throws InterruptedException {
        String text = readFile("cases.txt");
        List<String> lines = Arrays.asList(text.split("[\r\n]+"));
        List<String> cases = new ArrayList<>(lines);
        cases.removeIf(line -> !line.matches(".+=.+"));
        if (cases.isEmpty() || !lines.get(0).matches("format 1, ours( \\d+){4}"))
            refuse("cases.txt is damaged. Take it from a new starter.");
        String[] ours = lines.get(0).replace("format 1, ours ", "").split(" ");
        boolean passed = true;
        for (int part = 0; part < PARTS.length; part++)
            passed &= ours[part].equals("0") || checkPart(part, cases, ours[part]);
        return passed;
    }

    static String quoted(Collection<String> words) {
        return words.isEmpty() ? "[]" : "[\"" + String.join("\", \"", words) + "\"]";
    }

    static boolean record(List<String> typed) throws InterruptedException {
        String text = String.join(" ", typed) + " " + (typed.size() > 2 ? "" : readFile("words.txt"));
        useInput(text);
        List<String> searches = new ArrayList<>();
        Run run = null;
        for (int part = 0; part < PARTS.length; part++) {
            run = new Run(part, text);
            int expanded = Lab.calls.size();
            System.out.println(run.part + (run.isWritten()
                ? ": got " + run.got + ", and expanded " + expanded + " words" : ": not written yet"));
            if (run.isWritten())
                searches.add("\n{\"part\": \"" + run.part + "\", \"steps\": " + run.steps
                    + ", \"expanded\": " + expanded + ", \"calls\": "
                    + quoted(Lab.calls.subList(0, Math.min(expanded, MOST_RECORDED))) + "}");
        }
        String saved = "{\"format\": 1, \"recording\": \"wordladder\", \"file\": \"Searches.java\",\n"
            + "\"begin\": \"" + run.begin + "\", \"target\": \"" + run.target + "\", \"words\": "
            + quoted(Lab.graph.keySet()) + ",\n\"searches\": " + searches + "}\n";
        try {
            Files.move(Files.write(Paths.get("recording.new"), saved.getBytes(StandardCharsets.UTF_8)),
                       Paths.get("recording.json"), StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException error) {
            refuse("Cannot write recording.json: " + error + ".");
        }
        System.out.println("Saved recording.json. Drop it on the playground.");
        return true;
    }

    public static void main(String[] typed) throws InterruptedException {
        if (typed.length > 0 && (typed.length < 3 || !typed[0].equals("record")))
            refuse("Give no arguments to check your searches, or: record BEGIN TARGET [WORD...]");
        boolean passed = typed.length > 0 ? record(Arrays.asList(typed).subList(1, typed.length)) : check();
        System.exit(passed ? 0 : 1);
    }
}
