// Serves as Driver does, but from the package of the chosen edit, and within its CPU time.
package ladderdriver;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

public class Sieve {
    static final long STACK_BYTES = 4 << 20, LOOK_MILLISECONDS = 10;
    /** Loading the classes counts too. */
    static final long SPARE_MILLISECONDS = 30;

    static String answer(String request, long milliseconds) throws InterruptedException {
        String function = System.getenv("FUNCTION");
        FutureTask<String> call = new FutureTask<>(
            () -> Driver.makeCalls(Driver.findOwner(function), function, new StringTokenizer(request)));
        Thread thread = new Thread(null, call, "edit", STACK_BYTES);
        thread.start();
        while (true) {
            try {
                return call.get(LOOK_MILLISECONDS, TimeUnit.MILLISECONDS);
            } catch (ExecutionException error) {
                return "crash it threw";
            } catch (TimeoutException notYet) {
                if (isOver(thread, milliseconds + SPARE_MILLISECONDS))
                    stop(thread);
            }
        }
    }

    @SuppressWarnings("deprecation")
    static boolean isOver(Thread thread, long milliseconds) {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) > milliseconds * 1_000_000;
    }

    /** From Java 20 a thread cannot be stopped; the checker then starts the driver again. */
    static void stop(Thread thread) {
        try {
            Thread.class.getMethod("stop").invoke(thread);
        } catch (ReflectiveOperationException error) {
            Runtime.getRuntime().halt(1);
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Path.of(System.getenv("DRIVER"));
        Driver.readClasses(folder.resolve("classes"));
        SortedMap<String, byte[]> all = new TreeMap<>(Driver.classes);
        PrintStream replies = new PrintStream(new FileOutputStream("/dev/fd/4"), true, "UTF-8");
        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        replies.println("ready");
        for (String request; (request = requests.readLine()) != null;) {
            String[] choice = Files.readString(folder.resolve("../data/chosen-edit")).trim().split(" ");
            Driver.classes.clear();
            Driver.classes.putAll(all.subMap("edit" + choice[0] + ".", "edit" + choice[0] + "/"));
            replies.println(answer(request, Long.parseLong(choice[1])).replace('\n', ' '));
        }
    }
}
