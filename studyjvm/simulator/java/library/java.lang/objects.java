// Object, and the types that the language itself refers to.

class Object {
    final native Class<?> getClass();
    int hashCode() { return System.identityHashCode(this); }
    boolean equals(Object other) { return this == other; }
    String toString() {
        Vm.varies("identity-text");
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }
    protected void finalize() throws Throwable { }
    protected Object clone() throws CloneNotSupportedException {
        if (this instanceof Cloneable) return Vm.copy(this);
        throw new CloneNotSupportedException(getClass().getName());
    }
    final void wait() throws InterruptedException { wait(0); }
    final void wait(long millis) throws InterruptedException {
        Thread.checkTimeout(millis);
        Vm.await(this, millis);
        if (Thread.interrupted()) throw new InterruptedException();
    }
    final native void notify();
    final native void notifyAll();
}

abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    private String name;
    private int ordinal;
    private Enum() { }
    final String name() { return name; }
    final int ordinal() { return ordinal; }
    String toString() { return name; }
    final int compareTo(E other) {
        if (getDeclaringClass() != other.getDeclaringClass()) throw new ClassCastException();
        return ordinal - other.ordinal();
    }
    final Class<E> getDeclaringClass() {
        Class type = getClass();
        return type.isAnonymousClass() ? type.getSuperclass() : type;
    }
    static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        Objects.requireNonNull(name, "Name is null");
        for (T each : type.constants()) if (each.name().equals(name)) return each;
        throw new IllegalArgumentException("No enum constant " + type.getCanonicalName() + "." + name);
    }
    protected final void finalize() { }
}

@Since(16) abstract class Record {
    private Record() { }
}

interface Cloneable { }
interface Runnable { void run(); }
interface AutoCloseable { void close() throws Exception; }
interface Comparable<T> { int compareTo(T other); }
interface Iterable<T> {
    Iterator<T> iterator();
    default void forEach(Consumer<? super T> action) { for (T each : this) action.accept(each); }
}
final class Void {
    static final Class<Void> TYPE = void.class;
    private Void() { }
}

// What the library asks of the simulator.
private final class Vm {
    // Whether the JDK has a `Change`.
    static native boolean has(int change);
    static native void refuse(String what);
    // Ends the run with the message `java.limit-REASON`.
    static native void stop(String reason, String name);
    // Records that the JDK's object, which has this name, is of another size.
    static native void estimated(Object target, String name);
    static native int collectorCount();
    static native String collectorName(int index);
    static native int collections(int index);
    static native long initialHeap();
    static native long directLimit();
    static native byte[] offHeapBytes(int length);
    static native <T> T copy(T original);
    static native <T> T resized(T array, int length);
    static native int length(Object array);
    static native String property(String name);
    // The name of a property that the JVM starts with, or null past the last.
    static native String propertyAt(int index);
    static native void link(String feature);
    static native Object nextToFinalize();
    // Queues what the last collection cleared, which a real JVM's handler thread may not have done yet.
    static native void awaitHandler(ReferenceQueue<?> queue);
    static native void orderDependsOn(Object key);
    static native void await(Object monitor, long millis);
    // Blocks until `wake` is called with the token, the thread is interrupted, or the time (0: none) is up.
    static native void park(Object token, long millis);
    static native void wake(Object token);
    static native long clock();
    static native long epochMillis();
    // Records that the output holds something that differs between real runs.
    static native void varies(String cause);
}
