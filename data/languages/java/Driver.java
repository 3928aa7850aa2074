// Runs a solution on the JVM; bench/check/run/runner.h has the protocol. Each request gets a new
// class loader, and so fresh statics. Its function may be in a class of any name and package.
package ladderdriver;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

public class Driver {
    static final String LOADER = "solution";
    static final boolean SHARE_STRINGS = System.getenv("SHARE_STRINGS") != null;
    static final boolean TRACE = System.getenv("TRACE") != null, SAMPLE = System.getenv("SAMPLE") != null;
    static final Map<String, byte[]> classes = new TreeMap<>();

    static class FreshLoader extends ClassLoader {
        FreshLoader() { super(LOADER, Driver.class.getClassLoader()); }

        /** The usual loader asks its parent first, and each refusal costs more than a request. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean link) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null)
                return Class.forName(name, false, getParent());
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    static void readClasses(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : (Iterable<Path>) files::iterator) {
                String name = folder.relativize(file).toString();
                if (name.endsWith(".class") && !name.endsWith("-info.class"))
                    classes.put(name.replaceFirst("\\.class$", "").replace('/', '.'), Files.readAllBytes(file));
            }
        }
    }

    /** The class with a main: the one that is called like the main file, or Main, if several have. */
    static String findStart() throws ClassNotFoundException {
        String file = System.getenv().getOrDefault("MAIN", "").replaceAll(".*/|\\.\\w+$", "");
        ClassLoader loader = new FreshLoader();
        String start = null;
        for (String name : classes.keySet())
            for (Method method : loader.loadClass(name).getDeclaredMethods())
                if (method.getName().equals("main") && Modifier.isStatic(method.getModifiers())
                    && (start == null || List.of(file, "Main").contains(name.replaceAll(".*\\.", ""))))
                    start = name;
        return start;
    }

    static String shown(Object value, boolean inList) {
        if (value instanceof Object[])
            value = Arrays.asList((Object[]) value);
        if (value instanceof Iterable) {
            StringJoiner items = new StringJoiner(", ", "[", "]");
            for (Object item : (Iterable<?>) value)
                items.add(shown(item, true));
            return items.toString();
        }
        if (!inList || value == null)
            return String.valueOf(value);
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : value.toString().toCharArray())
            quoted.append(letter < ' ' || letter == '"' || letter == '\\' ? String.format("\\u%04x", (int) letter) : letter);
        return quoted.append('"').toString();
    }

    static Method methodIn(Class<?> owner, String name) {
        for (Method method : owner.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (method.getName().equals(name) && !Modifier.isAbstract(method.getModifiers())
                && types.length == 3 && types[0] == String.class && types[1] == String.class
                && (types[2] == String[].class || types[2].isAssignableFrom(ArrayList.class))) {
                method.setAccessible(true);
                return method;
            }
        }
        return null;
    }

    /** The class with the method: the one called Solution, if there are several. */
    static String findOwner(String function) throws ClassNotFoundException {
        ClassLoader loader = new FreshLoader();
        String owner = null;
        for (String name : classes.keySet())
            if (methodIn(loader.loadClass(name), function) != null
                && (owner == null || name.matches("(.*[.$])?Solution")))
                owner = name;
        return owner;
    }

    static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instanceOf(outer));
    }

    static String nextWord(StringTokenizer fields) {
        return SHARE_STRINGS ? fields.nextToken().intern() : fields.nextToken();
    }

    static void printCall(Method method, String begin, String target, String[] words) {
        boolean kotlin = System.getenv("MAIN").endsWith(".kt"), array = method.getParameterTypes()[2].isArray();
        String items = Arrays.stream(words).map(word -> '"' + word + '"').collect(Collectors.joining(", "));
        String list = kotlin ? (array ? "arrayOf(%s)" : "mutableListOf(%s)")
            : array ? "new String[] {%s}" : "new java.util.ArrayList<>(java.util.List.of(%s))";
        String type = method.getDeclaringClass().getSimpleName();
        String owner = !Modifier.isStatic(method.getModifiers()) ? (kotlin ? "" : "new ") + type + "()."
            : kotlin ? "" : type + ".";
        System.out.printf("call: %sprintln(%s%s(\"%s\", \"%s\", %s))%s%n", kotlin ? "" : "System.out.", owner,
            method.getName(), begin, target, String.format(list, items), kotlin ? "" : ";");
    }

    static List<String> placesIn(StackTraceElement[] stack, boolean withMethods) {
        return Arrays.stream(stack).filter(frame -> LOADER.equals(frame.getClassLoaderName()))
            .map(frame -> String.format(withMethods ? "%s(%s:%d)" : "%2$s:%3$d", frame.getMethodName(),
                frame.getFileName(), frame.getLineNumber())).collect(Collectors.toList());
    }

    /** Tells where this thread spins, after a while of work or a longer one of waiting. */
    static void startSampler() {
        Thread watched = Thread.currentThread();
        java.lang.management.ThreadMXBean clock = java.lang.management.ManagementFactory.getThreadMXBean();
        @SuppressWarnings("deprecation") // what replaces it came with JDK 19
        long id = watched.getId();
        long worked = clock.getThreadCpuTime(id) + 300_000_000L, waited = System.nanoTime() + 3_000_000_000L;
        Thread sampler = new Thread(() -> {
            StringBuilder looks = new StringBuilder();
            for (int count = 0; count < 20;) {
                java.util.concurrent.locks.LockSupport.parkNanos(3_000_000);
                if (clock.getThreadCpuTime(id) < worked && System.nanoTime() < waited)
                    continue;
                List<String> places = placesIn(watched.getStackTrace(), false);
                looks.append("\nspins: ").append(String.join(" ", places.subList(Math.max(0, places.size() - 6), places.size())));
                count++;
            }
            System.err.println(looks);
            Runtime.getRuntime().halt(1);
        });
        sampler.setDaemon(true);
        sampler.start();
    }

    static String makeCalls(String owner, String function, StringTokenizer fields)
        throws ReflectiveOperationException {
        Class<?> type = new FreshLoader().loadClass(owner);
        Method method = methodIn(type, function);
        String reply = null;
        for (int calls = Integer.parseInt(fields.nextToken()); calls > 0; calls--) {
            String begin = nextWord(fields), target = nextWord(fields);
            String[] words = new String[Integer.parseInt(fields.nextToken())];
            for (int i = 0; i < words.length; i++)
                words[i] = nextWord(fields);
            Object list = method.getParameterTypes()[2].isArray() ? words : new ArrayList<>(List.of(words));
            Object self = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(type);
            if (TRACE && System.getenv("ADAPTER").isEmpty())
                printCall(method, begin, target, words);
            if (SAMPLE)
                startSampler();
            long start = System.nanoTime();
            Object value = method.invoke(self, begin, target, list);
            reply = "answer " + (System.nanoTime() - start) + " " + shown(value, false);
        }
        return reply;
    }

    static String describe(Throwable error) {
        while (error.getCause() != null)
            error = error.getCause();
        if (TRACE)
            System.err.println(error + placesIn(error.getStackTrace(), true).stream().limit(12)
                .map(place -> "\n  at " + place).collect(Collectors.joining()));
        String place = "";
        for (StackTraceElement frame : error.getStackTrace())
            if (place.isEmpty() && LOADER.equals(frame.getClassLoaderName()))
                place = (" at " + frame.getFileName() + ":" + frame.getLineNumber())
                    .replaceFirst(" solution\\.\\w+:", " line ");
        return error.getClass().getSimpleName() + place
            + (error.getMessage() == null ? "" : ": " + error.getMessage());
    }

    public static void main(String[] arguments) throws Exception {
        readClasses(Path.of(System.getenv("DRIVER"), "classes"));
        if (System.getenv("WHOLE_PROGRAM").isEmpty()) {
            serve(System.getenv("FUNCTION"));
        } else if (SAMPLE) {
            Method main = new FreshLoader().loadClass(findStart()).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            startSampler();
            main.invoke(null, (Object) arguments);
        } else if (findStart() != null) {
            System.out.println(findStart());
        } else {
            System.err.println("no class has a main");
            System.exit(1);
        }
    }

    static void serve(String function) throws IOException, ClassNotFoundException {
        PrintStream replies = new PrintStream(new FileOutputStream("/dev/fd/4"), true, "UTF-8");
        BufferedReader requests = new BufferedReader(new InputStreamReader(new FileInputStream("/dev/fd/3"), "UTF-8"));
        // Nobody reads what a solution prints, and Java would flush it line by line.
        if (!TRACE)
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        String owner = findOwner(function);
        if (owner == null) {
            replies.println("build-error no class has " + function + "(begin, target, words)");
            return;
        }
        replies.println("ready");
        for (String request; (request = requests.readLine()) != null;) {
            try {
                replies.println(makeCalls(owner, function, new StringTokenizer(request)).replace('\n', ' '));
            } catch (Throwable error) {
                replies.println("crash " + describe(error).replace('\n', ' '));
            }
        }
    }
}
