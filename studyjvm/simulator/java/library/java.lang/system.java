// System, Runtime and Math.

final class System {
    static final PrintStream out = new PrintStream(false), err = new PrintStream(true);
    static final InputStream in = new StandardInput();
    // What the program has set, or with null has cleared.
    private static Map<String, String> properties;
    private System() { }
    static native void gc();
    static native void runFinalization();
    @Until(9) static void runFinalizersOnExit(boolean isWanted) { Runtime.runFinalizersOnExit(isWanted); }
    static native long currentTimeMillis();
    static native int identityHashCode(Object target);
    static native void arraycopy(Object source, int start, Object target, int to, int count);
    private static long lastNanos;
    // Each reading takes a little time, so that a program can use them as distinct keys.
    static long nanoTime() {
        return lastNanos = Math.max(currentTimeMillis() % 1_000_000_000 * 1_000_000, lastNanos + 25);
    }
    static void exit(int status) { Runtime.getRuntime().exit(status); }
    static String lineSeparator() { return "\n"; }
    static String getProperty(String name) {
        if (name == null) throw new NullPointerException("key can't be null");
        if (name.isEmpty()) throw new IllegalArgumentException("key can't be empty");
        return properties != null && properties.containsKey(name) ? properties.get(name) : Vm.property(name);
    }
    static String setProperty(String name, String value) {
        Objects.requireNonNull(value);
        String old = clearProperty(name);
        properties.put(name, value);
        return old;
    }
    static String clearProperty(String name) {
        String old = getProperty(name);
        if (properties == null) properties = new HashMap<>();
        properties.put(name, null);
        return old;
    }
    static Properties getProperties() { return Properties.OF_SYSTEM; }
    static String getProperty(String name, String otherwise) {
        return Objects.toString(getProperty(name), otherwise);
    }
}

class Runtime {
    private static final Runtime ONLY = new Runtime();
    private static List<Thread> hooks;
    private static boolean isShuttingDown;
    private Runtime() { }
    static Runtime getRuntime() { return ONLY; }
    native long freeMemory();
    native long totalMemory();
    native long maxMemory();
    native int availableProcessors();
    native void halt(int status);
    void gc() { System.gc(); }
    void runFinalization() { System.runFinalization(); }
    // Updates of JDK 8 have disabled this since 2022 (JDK-8287132).
    @Until(9) static void runFinalizersOnExit(boolean isWanted) { throw new UnsupportedOperationException(); }
    void exit(int status) { runHooks(); halt(status); }
    void addShutdownHook(Thread hook) {
        if (hooks == null) hooks = new ArrayList<>();
        if (hooks.contains(hook)) throw new IllegalArgumentException("Hook previously registered");
        hooks.add(hook);
    }
    boolean removeShutdownHook(Thread hook) {
        Objects.requireNonNull(hook);
        if (isShuttingDown) throw new IllegalStateException("Shutdown in progress");
        return hooks != null && hooks.remove(hook);
    }
    private static void runHooks() {
        List<Thread> all = hooks;
        hooks = null;
        isShuttingDown = true;
        if (all == null) return;
        for (Thread each : all) each.start();
        for (Thread each : all) while (each.isAlive()) Vm.park(each, 0);
    }
}

@Since(25) final class IO {
    private IO() { }
    static void print(Object value) { System.out.print(value); }
    static void println(Object value) { System.out.println(value); }
    static void println() { System.out.println(); }
    private static BufferedReader reader;
    static String readln() {
        if (reader == null) reader = new BufferedReader(new InputStreamReader(System.in));
        return reader.readLine();
    }
    static String readln(String prompt) { print(prompt); return readln(); }
}

final class Math {
    static final double PI = 3.141592653589793, E = 2.718281828459045;
    private Math() { }
    static int abs(int a) { return a < 0 ? -a : a; }
    static long abs(long a) { return a < 0 ? -a : a; }
    static float abs(float a) { return a <= 0 ? 0 - a : a; }
    static double abs(double a) { return a <= 0 ? 0 - a : a; }
    static int max(int a, int b) { return a > b ? a : b; }
    static long max(long a, long b) { return a > b ? a : b; }
    static float max(float a, float b) { return (float) max((double) a, b); }
    static double max(double a, double b) { return a != a || a > b || a == b && 1 / a > 0 ? a : b; }
    static int min(int a, int b) { return a < b ? a : b; }
    static long min(long a, long b) { return a < b ? a : b; }
    static float min(float a, float b) { return -max(-a, -b); }
    static double min(double a, double b) { return -max(-a, -b); }
    static int floorMod(int a, int b) { return (int) floorMod((long) a, b); }
    static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }
    static int floorDiv(int a, int b) { return (int) floorDiv((long) a, b); }
    static long floorDiv(long a, long b) { return a % b != 0 && a < 0 != b < 0 ? a / b - 1 : a / b; }
    static int addExact(int a, int b) { return toIntExact((long) a + b); }
    static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
    static long addExact(long a, long b) { return exact(a + b, ((a ^ a + b) & (b ^ a + b)) >= 0); }
    static long subtractExact(long a, long b) { return exact(a - b, ((a ^ b) & (a ^ a - b)) >= 0); }
    static long multiplyExact(long a, long b) {
        return exact(a * b, b == 0 || a * b / b == a && (a != Long.MIN_VALUE || b != -1));
    }
    private static long exact(long result, boolean fits) {
        if (!fits) throw new ArithmeticException("long overflow");
        return result;
    }
    static int toIntExact(long a) {
        if (a != (int) a) throw new ArithmeticException("integer overflow");
        return (int) a;
    }
    static float signum(float a) { return (float) signum((double) a); }
    static double signum(double a) { return a > 0 ? 1 : a < 0 ? -1 : a; }
    static int round(float a) { return (int) rounded(a, 32); }
    static long round(double a) { return rounded(a, 64); }
    private static native long rounded(double a, int bits);
    static native double ceil(double a);
    static native double floor(double a);
    static native double rint(double a);
    static native double sqrt(double a);
    static native double cbrt(double a);
    static native double pow(double a, double b);
    static native double exp(double a);
    static native double log(double a);
    static native double log10(double a);
    static native double sin(double a);
    static native double cos(double a);
    static native double tan(double a);
    static native double atan(double a);
    static native double atan2(double y, double x);
    static native double hypot(double x, double y);
    static double random() { return ThreadLocalRandom.current().nextDouble(); }
}
