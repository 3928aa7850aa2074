import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;

class LabAdapter {
    /** bfs_level is bfsLevel in Java. Returns null if the class has no method of that name. */
    static Method methodCalled(String function) {
        int gap = function.indexOf('_');
        String name = function.substring(0, gap) + Character.toUpperCase(function.charAt(gap + 1))
            + function.substring(gap + 2);
        String needed = "the class Searches needs static int " + name + "(String begin, String target)";
        try {
            Class<?> owner = Class.forName(LabAdapter.class.getName().replace("LabAdapter", "Searches"));
            boolean isNamed = false;
            for (Method method : owner.getDeclaredMethods()) {
                isNamed |= method.getName().equals(name);
                if (method.getName().equals(name) && Modifier.isStatic(method.getModifiers())
                    && List.of(method.getParameterTypes()).equals(List.of(String.class, String.class))) {
                    method.setAccessible(true);
                    return method;
                }
            }
            if (isNamed)
                throw new IllegalStateException(needed);
            return null;
        } catch (ClassNotFoundException error) {
            throw new IllegalStateException(needed);
        }
    }

    static List<String> adapter(String begin, String target, List<String> words) throws Exception {
        return Lab.run(methodCalled(words.get(0)), begin, target, words);
    }
}
