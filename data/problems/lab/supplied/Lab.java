// The checker's side of the lab, for Java. bench/check/core/lab/calls.h has the protocol.
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Lab {
    static final int NO_LADDER = -1, NOT_WRITTEN = -2;

    private static final int SAMPLES = 6;
    private static final Error STOPPED = new Error("the search was stopped");
    private static final Map<String, Integer> numbers = new HashMap<>();
    private static final StringBuilder calls = new StringBuilder();
    private static String[] words;
    private static String[][] next;
    private static long expanded, mostRecorded, mostCalls, peak;
    /** The memory is measured at every call that leaves a multiple of `gap` to come. */
    private static long expected, gap;

    static List<String> neighbors(String word) {
        Integer number = numbers.get(word);
        if (number == null)
            throw new IllegalArgumentException("neighbors got " + word + ", which is not a listed word");
        if (++expanded <= mostRecorded)
            calls.append(number.intValue()).append(' ');
        else if (expanded > mostCalls)
            throw STOPPED;
        if (gap > 0 && (expected - expanded) % gap == 0)
            peak = Math.max(peak, liveBytes());
        return new ArrayList<>(Arrays.asList(next[number]));
    }

    private static long liveBytes() {
        System.gc();
        long bytes = 0; // as the collection left it: since then, a thread may have reserved megabytes
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans())
            if (pool.getType() == MemoryType.HEAP)
                bytes += pool.getCollectionUsage().getUsed();
        return bytes;
    }

    private static void readEntries(List<String> entries) {
        String[][] rows = new String[entries.size()][];
        words = new String[rows.length];
        numbers.clear();
        for (int word = 0; word < rows.length; word++) {
            rows[word] = entries.get(word).split(",");
            words[word] = rows[word][0];
            numbers.put(words[word], word);
        }
        next = new String[rows.length][];
        for (int word = 0; word < rows.length; word++) {
            next[word] = new String[rows[word].length - 1];
            for (int i = 0; i < next[word].length; i++)
                next[word][i] = words[Integer.parseInt(rows[word][i + 1])];
        }
    }

    private static List<String> runOne(Method search, String begin, String target)
        throws ReflectiveOperationException {
        String shown = "stopped";
        long before = 0, measured = -1;
        expanded = peak = 0;
        calls.setLength(0);
        for (int i = 0; gap > 0 && i < 3; i++) // the first ones also load and unload classes
            before = liveBytes();
        try {
            long start = System.nanoTime();
            Object value = search == null ? NOT_WRITTEN : search.invoke(null, begin, target);
            measured = System.nanoTime() - start;
            shown = String.valueOf(value);
        } catch (InvocationTargetException error) {
            if (error.getCause() != STOPPED)
                throw error;
        }
        if (gap > 0)
            measured = peak > before ? peak - before : -1;
        return List.of(shown, Long.toString(expanded), Long.toString(measured), calls.toString());
    }

    static List<String> run(Method search, String begin, String target, List<String> arguments)
        throws ReflectiveOperationException {
        String mode = arguments.get(1);
        String[] more = arguments.get(2).split(",");
        long number = Long.parseLong(more[0]);
        mostRecorded = mode.equals("first") || mode.equals("calls") ? number : 0;
        mostCalls = mode.equals("first") || mode.equals("time") ? number : Long.MAX_VALUE;
        expected = mode.equals("memory") ? number : 0;
        gap = (expected + SAMPLES - 1) / SAMPLES;
        readEntries(arguments.subList(3, arguments.size()));
        List<String> fields = new ArrayList<>(runOne(search, begin, target));
        for (int i = 1; i < more.length && !fields.get(fields.size() - 4).equals("stopped"); i += 2)
            fields.addAll(runOne(search, words[Integer.parseInt(more[i])],
                                 words[Integer.parseInt(more[i + 1])]));
        return fields;
    }
}
