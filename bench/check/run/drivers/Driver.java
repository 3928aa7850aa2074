// Runs a Java solution for `ladder check`; runner.h has the protocol. Each request gets a new class
// loader, and so fresh statics. It compiles in memory, so a class may have any name and package.
import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

public class Driver {
    static final String SUPPLIED_IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*;"
        + "import java.math.*; import javafx.util.*;";
    static final String PAIR = "package javafx.util; import java.util.*;"
        + "public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {"
        + "public Pair(K key, V value) { super(key, value); } }";
    static final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();

    static class Source extends SimpleJavaFileObject {
        final String text;

        Source(String name, String text) {
            super(URI.create("memory:///" + name), Kind.SOURCE);
            this.text = text;
        }

        public CharSequence getCharContent(boolean ignoreErrors) { return text; }

        public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
    }

    static class FreshLoader extends ClassLoader {
        FreshLoader() { super(ClassLoader.getPlatformClassLoader()); }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!classes.containsKey(name))
                throw new ClassNotFoundException(name);
            byte[] code = classes.get(name).toByteArray();
            return defineClass(name, code, 0, code.length);
        }
    }

    /** Returns the first errors, or null. */
    static String compile(String text, boolean onLeetCode) {
        List<Source> sources = new ArrayList<>();
        if (onLeetCode) { // on the line that they go before, so that line numbers hold
            String withPackage = text.replaceFirst("(?m)^\\s*package\\s[^;]+;", "$0" + SUPPLIED_IMPORTS);
            text = withPackage.equals(text) ? SUPPLIED_IMPORTS + text : withPackage;
            sources.add(new Source("Pair.java", PAIR));
        }
        sources.add(new Source("solution.java", text));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(
            compiler.getStandardFileManager(null, null, null)) {
            public JavaFileObject getJavaFileForOutput(Location place, String name,
                                                       JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                    public OutputStream openOutputStream() {
                        classes.put(name, new ByteArrayOutputStream());
                        return classes.get(name);
                    }
                };
            }
        };
        StringWriter errors = new StringWriter();
        // Plain string concatenation: the usual kind is linked anew, slowly, in each class loader.
        List<String> options = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "3", "-XDstringConcat=inline");
        boolean built = compiler.getTask(errors, files, null, options, null, sources).call();
        return built ? null : errors.toString().replace(SUPPLIED_IMPORTS, "");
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

    static String makeCalls(String owner, String function, StringTokenizer fields)
        throws ReflectiveOperationException {
        Class<?> type = new FreshLoader().loadClass(owner);
        Method method = methodIn(type, function);
        String reply = null;
        for (int calls = Integer.parseInt(fields.nextToken()); calls > 0; calls--) {
            String begin = fields.nextToken(), target = fields.nextToken();
            String[] words = new String[Integer.parseInt(fields.nextToken())];
            for (int i = 0; i < words.length; i++)
                words[i] = fields.nextToken();
            Object list = method.getParameterTypes()[2].isArray() ? words : new ArrayList<>(List.of(words));
            Object self = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(type);
            long start = System.nanoTime();
            Object value = method.invoke(self, begin, target, list);
            reply = "answer " + (System.nanoTime() - start) + " " + value;
        }
        return reply;
    }

    static String describe(Throwable error) {
        while (error.getCause() != null)
            error = error.getCause();
        String place = "";
        for (StackTraceElement frame : error.getStackTrace())
            if (place.isEmpty() && "solution.java".equals(frame.getFileName()))
                place = " at line " + frame.getLineNumber();
        return error.getClass().getSimpleName() + place
            + (error.getMessage() == null ? "" : ": " + error.getMessage());
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream replies = new PrintStream(new FileOutputStream("/dev/fd/4"), true, "UTF-8");
        BufferedReader requests = new BufferedReader(new FileReader("/dev/fd/3"));
        // Nobody reads what a solution prints, and Java would flush it line by line.
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        String function = arguments[1];
        String errors = compile(Files.readString(Path.of(arguments[0])), !function.equals("solution"));
        String owner = errors == null ? findOwner(function) : null;
        if (owner == null) {
            errors = errors == null ? "no class has " + function + "(begin, target, words)" : errors;
            replies.println("build-error " + errors.replace('\n', '\t'));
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
