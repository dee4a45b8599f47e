// Loggers as the JDK sets them up: one console handler, which writes to standard error from INFO upwards.

class Level implements Serializable {
    static final Level OFF = new Level("OFF", Integer.MAX_VALUE), ALL = new Level("ALL", Integer.MIN_VALUE);
    static final Level SEVERE = new Level("SEVERE", 1000), WARNING = new Level("WARNING", 900);
    static final Level INFO = new Level("INFO", 800), CONFIG = new Level("CONFIG", 700);
    static final Level FINE = new Level("FINE", 500), FINER = new Level("FINER", 400);
    static final Level FINEST = new Level("FINEST", 300);
    private final String name;
    private final int value;
    private Level(String name, int value) { this.name = name; this.value = value; }
    String getName() { return name; }
    final int intValue() { return value; }
    int hashCode() { return value; }
    final String toString() { return name; }
}

class Logger {
    static final String GLOBAL_LOGGER_NAME = "global";
    private static final Map<String, Logger> BY_NAME = new HashMap<>();
    private final String name;
    private Level level;
    private Logger(String name) { this.name = name; }
    static Logger getLogger(String name) {
        Objects.requireNonNull(name);
        Vm.link("logger");
        if (!BY_NAME.containsKey(name)) {
            Logger made = new Logger(name);
            if (name.isEmpty()) made.level = Level.INFO;
            BY_NAME.put(name, made);
        }
        return BY_NAME.get(name);
    }
    static Logger getGlobal() { return getLogger(GLOBAL_LOGGER_NAME); }
    String getName() { return name; }
    Level getLevel() { return level; }
    void setLevel(Level level) { this.level = level; }
    // A logger without a level has that of the nearest one whose name is a prefix of its own.
    private Level threshold() {
        for (String path = name; ; path = path.substring(0, Math.max(path.lastIndexOf('.'), 0))) {
            Logger nearest = BY_NAME.get(path);
            if (nearest != null && nearest.level != null) return nearest.level;
            if (path.isEmpty()) return Level.INFO;
        }
    }
    boolean isLoggable(Level wanted) { return wanted.value >= threshold().value && threshold() != Level.OFF; }

    void log(Level level, String message, Throwable thrown) {
        if (!isLoggable(level) || level.value < Level.INFO.value) return;
        Vm.link("log_record");
        Vm.varies("logging");
        String caller = Thread.currentThread().frameAt(0);
        StackTraceElement place = new StackTraceElement(caller == null ? name + ".run(" : caller);
        String time = Date.inUtc(Vm.epochMillis(), "MMM dd, yyyy hh:mm:ss a");
        System.err.print(time + " " + place.getClassName() + " " + place.getMethodName() + "\n"
                + level + ": " + message + "\n");
        if (thrown == null) return;
        thrown.printStackTrace();
        System.err.println();
    }
    void log(Level level, String message) { log(level, message, (Throwable) null); }
    void log(Level level, Supplier<String> message) { if (isLoggable(level)) log(level, message.get()); }
    void log(Level level, String template, Object value) { log(level, template, new Object[] {value}); }
    void log(Level level, String template, Object[] values) {
        if (isLoggable(level) && level.value >= Level.INFO.value) log(level, filled(template, values));
    }
    // As MessageFormat does it, which the JDK uses only if the template has a numbered place.
    private static String filled(String template, Object[] values) {
        if (template == null || values == null || values.length == 0 || !template.contains("{")) return template;
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < template.length(); at++) {
            char next = template.charAt(at);
            if (next == '\'' || next == '{' && !isPlace(template, at)) Vm.stop("pattern", template);
            int index = next == '{' ? template.charAt(at + 1) - '0' : values.length;
            if (index >= values.length) {
                text.append(next);
                continue;
            }
            if (values[index] instanceof Date) Vm.refuse("Logger.log(Level, String, Date)");
            text.append(values[index] instanceof Number number ? grouped(number) : values[index]);
            at += 2;
        }
        return text.toString();
    }
    private static boolean isPlace(String template, int at) {
        return template.startsWith("}", at + 2) && Character.isDigit(template.charAt(at + 1));
    }
    private static String grouped(Number number) {
        boolean isWhole = number instanceof Long || number instanceof Integer;
        return isWhole ? DecimalFormat.apply("#,##0", number.longValue())
                : DecimalFormat.apply("#,##0.###", number.doubleValue());
    }
    void severe(String message) { log(Level.SEVERE, message); }
    void severe(Supplier<String> message) { log(Level.SEVERE, message); }
    void warning(String message) { log(Level.WARNING, message); }
    void warning(Supplier<String> message) { log(Level.WARNING, message); }
    void info(String message) { log(Level.INFO, message); }
    void info(Supplier<String> message) { log(Level.INFO, message); }
    void config(String message) { log(Level.CONFIG, message); }
    void config(Supplier<String> message) { log(Level.CONFIG, message); }
    void fine(String message) { log(Level.FINE, message); }
    void fine(Supplier<String> message) { log(Level.FINE, message); }
    void finer(String message) { log(Level.FINER, message); }
    void finer(Supplier<String> message) { log(Level.FINER, message); }
    void finest(String message) { log(Level.FINEST, message); }
    void finest(Supplier<String> message) { log(Level.FINEST, message); }
}
