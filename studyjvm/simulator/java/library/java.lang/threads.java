// Threads. Native code expects `name` to be Thread's first field.

class Thread implements Runnable {
    static final int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;
    // A program that sleeps this long means never to wake.
    private static final long FOR_EVER = 0x7fffffff;
    private static int unnamed;
    private static Thread main;
    private static UncaughtExceptionHandler defaultHandler;
    private String name;
    private Runnable target;
    private ThreadLocalMap threadLocals, inheritableThreadLocals;
    private UncaughtExceptionHandler handler;
    private ThreadGroup group;
    private ClassLoader contextLoader;
    private boolean hasOwnLoader;
    private int priority = NORM_PRIORITY;
    private boolean daemon, started, alive, interrupted, hasPermit;

    interface UncaughtExceptionHandler { void uncaughtException(Thread thread, Throwable error); }

    enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    Thread() { this((Runnable) null); }
    Thread(Runnable target) { this(target, "Thread-" + unnamed++); }
    Thread(String name) { this(null, null, name); }
    Thread(Runnable target, String name) { this(null, target, name); }
    Thread(ThreadGroup group, Runnable target) { this(group, target, "Thread-" + unnamed++); }
    Thread(ThreadGroup group, String name) { this(group, null, name); }
    // The size of the stack is only a hint, and the depth at which one overflows gets a note.
    Thread(ThreadGroup group, Runnable target, String name, long stackBytes) { this(group, target, name); }
    Thread(ThreadGroup group, Runnable target, String name) {
        Objects.requireNonNull(name, Vm.has(Change.VIRTUAL_THREADS) ? "'name' is null" : "name cannot be null");
        Thread parent = currentThread();
        this.group = group != null ? group : parent.group;
        contextLoader = parent.contextLoader;
        hasOwnLoader = parent.hasOwnLoader;
        this.target = target;
        this.name = name;
        daemon = parent.daemon;
        priority = parent.priority;
        if (parent.inheritableThreadLocals != null) {
            inheritableThreadLocals = parent.inheritableThreadLocals.forChild();
        }
    }
    private Thread(String name, boolean daemon, int priority) {
        this.name = name;
        this.daemon = daemon;
        this.priority = priority;
        started = alive = true;
    }
    private static Thread mainThread() { return main = new Thread("main", false, NORM_PRIORITY); }
    private static Thread finalizerThread() { return new Thread("Finalizer", true, 8); }

    static native Thread currentThread();
    static native void yield();
    static native boolean holdsLock(Object target);
    static int activeCount() { return currentThread().getThreadGroup().activeCount(); }
    static int enumerate(Thread[] into) { return currentThread().getThreadGroup().enumerate(into); }
    private static native Thread runningAt(int index);
    private native void launch(boolean daemon);
    private native void rouse();
    private native int activity();

    // One of the program's own frames on this thread's stack, or null past the last.
    private native String frameAt(int index);
    StackTraceElement[] getStackTrace() {
        Vm.varies("thread-dump");
        List<StackTraceElement> all = new ArrayList<>();
        if (this == currentThread()) all.add(new StackTraceElement("java.lang.Thread.getStackTrace(Thread.java:1)"));
        for (int index = 0; frameAt(index) != null; index++) all.add(new StackTraceElement(frameAt(index)));
        return all.toArray(new StackTraceElement[0]);
    }
    static Map<Thread, StackTraceElement[]> getAllStackTraces() {
        Map<Thread, StackTraceElement[]> all = new HashMap<>();
        for (int index = 0; runningAt(index) != null; index++) {
            all.put(runningAt(index), runningAt(index).getStackTrace());
        }
        return all;
    }
    static void dumpStack() { new Exception("Stack trace").printStackTrace(); }

    void run() { if (target != null) target.run(); }
    void start() {
        if (started) throw new IllegalThreadStateException();
        started = alive = true;
        launch(daemon);
    }
    private static void live(Thread thread) {
        try {
            thread.run();
        } catch (Throwable error) {
            reportUncaught(error);
        }
        thread.end();
    }
    private static void endMain() { if (main != null) main.end(); }
    private void end() {
        alive = false;
        threadLocals = inheritableThreadLocals = null;
        // Since virtual threads arrived, a finished thread keeps its task.
        if (!Vm.has(Change.VIRTUAL_THREADS)) target = null;
        Vm.wake(this);
    }
    private static void reportUncaught(Throwable error) {
        Thread thread = currentThread();
        UncaughtExceptionHandler handler = thread.handler != null ? thread.handler : defaultHandler;
        try {
            if (handler != null) {
                handler.uncaughtException(thread, error);
            } else {
                System.err.print("Exception in thread \"");
                System.err.print(thread.name);
                System.err.print("\" ");
                error.printStackTrace();
            }
        } catch (Throwable ignored) { }
    }
    private static void runFinalizers() { while (finalizeNext()) { } }
    private static boolean finalizeNext() {
        Object finalizee = Vm.nextToFinalize();
        try {
            if (finalizee != null) finalizee.finalize();
        } catch (Throwable ignored) { }
        return finalizee != null;
    }

    private static void checkInterrupt() throws InterruptedException {
        if (interrupted()) throw new InterruptedException();
    }
    private static void checkTimeout(long millis) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    }
    // Waits once on the token, and tells whether the deadline (0: none) is still ahead.
    private static boolean waitOn(Object token, long deadline) throws InterruptedException {
        if (deadline != 0 && deadline <= Vm.clock()) return false;
        if (!currentThread().interrupted) Vm.park(token, deadline == 0 ? 0 : deadline - Vm.clock());
        checkInterrupt();
        return true;
    }
    private static long deadline(long millis) {
        checkTimeout(millis);
        return millis == 0 || millis > Long.MAX_VALUE / 2 ? 0 : Vm.clock() + millis;
    }
    static void sleep(long millis) throws InterruptedException {
        checkTimeout(millis);
        if (millis == 0) Thread.yield();
        else if (!currentThread().interrupted) Vm.park("sleep", millis < FOR_EVER ? millis : 0);
        if (interrupted()) throw new InterruptedException("sleep interrupted");
    }
    @Since(19) static void sleep(Duration duration) throws InterruptedException {
        if (duration.toMillis() >= 0) sleep(duration.toMillis());
    }
    static void sleep(long millis, int nanos) throws InterruptedException {
        checkTimeout(millis);
        if (nanos < 0 || nanos > 999_999) throw new IllegalArgumentException("nanosecond timeout value out of range");
        sleep(millis + Math.min(nanos, 1));
    }
    final void join() throws InterruptedException { join(0); }
    final void join(long millis) throws InterruptedException {
        long deadline = deadline(millis);
        while (alive && waitOn(this, deadline)) { }
    }
    void interrupt() { interrupted = true; rouse(); }
    boolean isInterrupted() { return interrupted; }
    static boolean interrupted() {
        boolean was = currentThread().interrupted;
        currentThread().interrupted = false;
        return was;
    }
    @Since(9) static void onSpinWait() { }
    State getState() { return State.values()[alive ? activity() : started ? 5 : 0]; }
    ClassLoader getContextClassLoader() { return hasOwnLoader ? contextLoader : ClassLoader.APPLICATION; }
    void setContextClassLoader(ClassLoader loader) { contextLoader = loader; hasOwnLoader = true; }
    final ThreadGroup getThreadGroup() {
        if (started && !alive) return null;
        return group != null ? group : name == "Finalizer" ? ThreadGroup.SYSTEM : ThreadGroup.MAIN;
    }
    final boolean isAlive() { return alive; }
    final String getName() { return name; }
    final void setName(String name) { this.name = Objects.requireNonNull(name, "name cannot be null"); }
    final int getPriority() { return priority; }
    final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
        this.priority = priority;
    }
    final boolean isDaemon() { return daemon; }
    final void setDaemon(boolean daemon) {
        if (alive) throw new IllegalThreadStateException();
        this.daemon = daemon;
    }
    long getId() {
        if (this == main) return Vm.has(Change.MAIN_THREAD_IS_THIRD) ? 3 : 1;
        Vm.varies("machine");
        return 10 + System.identityHashCode(this) % 90;
    }
    @Since(19) final long threadId() { return getId(); }
    void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) { this.handler = handler; }
    static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() { return defaultHandler; }
    static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }
    String toString() {
        String id = Vm.has(Change.VIRTUAL_THREADS) ? "#" + getId() + "," : "";
        return "Thread[" + id + name + "," + priority + ","
                + (started && !alive ? "" : getThreadGroup().getName()) + "]";
    }
}

class ThreadGroup {
    private static final ThreadGroup SYSTEM = new ThreadGroup(null, "system");
    private static final ThreadGroup MAIN = new ThreadGroup(SYSTEM, "main");
    private final ThreadGroup parent;
    private final String name;
    ThreadGroup(String name) { this(Thread.currentThread().getThreadGroup(), name); }
    ThreadGroup(ThreadGroup parent, String name) { this.parent = parent; this.name = name; }
    final String getName() { return name; }
    final ThreadGroup getParent() { return parent; }
    final boolean parentOf(ThreadGroup other) { return other != null && (other == this || parentOf(other.parent)); }
    int activeCount() { return gather(null); }
    int enumerate(Thread[] into) {
        // A real JVM lists them by group, or by the order of their starts.
        if (activeCount() > 1) Vm.varies("threads");
        return Math.min(gather(into), into.length);
    }
    private int gather(Thread[] into) {
        if (this == SYSTEM) Vm.varies("machine");
        int count = 0, index = 0;
        for (Thread each; (each = Thread.runningAt(index++)) != null; ) {
            if (!parentOf(each.getThreadGroup())) continue;
            if (into != null && count < into.length) into[count] = each;
            count++;
        }
        return count;
    }
    String toString() { return getClass().getName() + "[name=" + name + ",maxpri=10]"; }
}

class ThreadLocal<T> {
    private static int nextHash;
    private final int hash = nextHash += 0x61c88647;
    protected T initialValue() { return null; }
    static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        return new ThreadLocal<S>() {
            protected S initialValue() { return supplier.get(); }
            String jdkClass() { return "java.lang.ThreadLocal$SuppliedThreadLocal"; }
        };
    }
    @Internal ThreadLocalMap mapOf(Thread thread) {
        if (thread.threadLocals == null) thread.threadLocals = new ThreadLocalMap();
        return thread.threadLocals;
    }
    T get() {
        ThreadLocalMap.Entry entry = mapOf(Thread.currentThread()).find(this);
        if (entry != null) return (T) entry.value;
        T value = initialValue();
        mapOf(Thread.currentThread()).put(this, value);
        return value;
    }
    void set(T value) { mapOf(Thread.currentThread()).put(this, value); }
    void remove() { mapOf(Thread.currentThread()).remove(this); }
}

class InheritableThreadLocal<T> extends ThreadLocal<T> {
    protected T childValue(T parentValue) { return parentValue; }
    @Internal ThreadLocalMap mapOf(Thread thread) {
        if (thread.inheritableThreadLocals == null) thread.inheritableThreadLocals = new ThreadLocalMap();
        return thread.inheritableThreadLocals;
    }
}

// Open addressing. A stale entry keeps its value until a probe, or the short scan after an insertion,
// meets it.
@Sized @Named("java.lang.ThreadLocal$ThreadLocalMap") private class ThreadLocalMap {
    @Sized static class Entry extends WeakReference<ThreadLocal<?>> {
        Object value;
        Entry(ThreadLocal<?> key, Object value) { super(key); this.value = value; }
    }
    Entry[] table = new Entry[16];
    int size, threshold;

    int after(int index) { return index + 1 & table.length - 1; }
    boolean isStale(int index) { return table[index] != null && table[index].get() == null; }
    int probe(ThreadLocal<?> key) {
        int index = key.hash & table.length - 1;
        while (table[index] != null && table[index].get() != key) {
            if (isStale(index)) expunge(index);
            else index = after(index);
        }
        return index;
    }
    Entry find(ThreadLocal<?> key) { return table[probe(key)]; }
    void remove(ThreadLocal<?> key) {
        int index = probe(key);
        if (table[index] != null) expunge(index);
    }
    void put(ThreadLocal<?> key, Object value) {
        int index = probe(key);
        if (table[index] != null) {
            table[index].value = value;
            return;
        }
        table[index] = new Entry(key, value);
        int before = ++size;
        for (int left = size; left > 0; left >>>= 1) {
            index = after(index);
            if (isStale(index)) {
                index = expunge(index);
                left = table.length;
            }
        }
        threshold = table.length * 2 / 3;
        if (size < before || size < threshold) return;
        for (index = 0; index < table.length; index++) if (isStale(index)) expunge(index);
        if (size < threshold - threshold / 4) return;
        Entry[] old = table;
        table = new Entry[old.length * 2];
        for (Entry each : old) if (each != null) settle(each);
    }
    // Empties a slot, then rehashes the run of entries after it. Returns where that run ends.
    int expunge(int index) {
        table[index] = null;
        size--;
        for (index = after(index); table[index] != null; index = after(index)) {
            Entry entry = table[index];
            table[index] = null;
            settle(entry);
        }
        return index;
    }
    void settle(Entry entry) {
        if (entry.get() == null) {
            size--;
            return;
        }
        int index = entry.get().hash & table.length - 1;
        while (table[index] != null) index = after(index);
        table[index] = entry;
    }
    ThreadLocalMap forChild() {
        ThreadLocalMap copy = new ThreadLocalMap();
        for (Entry each : table) {
            if (each != null && each.get() instanceof InheritableThreadLocal key) {
                copy.put(key, key.childValue(each.value));
            }
        }
        return copy;
    }
}
