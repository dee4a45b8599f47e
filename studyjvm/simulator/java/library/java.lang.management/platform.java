// The beans for direct buffers, classes, the compiler and the machine.

@StandIn final class BufferPoolMXBean {
    private final String name;
    private BufferPoolMXBean(String name) { this.name = name; }
    private static List<BufferPoolMXBean> all() {
        List<BufferPoolMXBean> pools = new ArrayList<>();
        pools.add(new BufferPoolMXBean("direct"));
        // With modules the JDK lists the pools from a hash map of their object names.
        pools.add(Vm.has(Change.MODULES) ? 0 : 1, new BufferPoolMXBean("mapped"));
        if (Vm.has(Change.MAPS_NON_VOLATILE_MEMORY)) pools.add(new BufferPoolMXBean("mapped - 'non-volatile memory'"));
        return pools;
    }
    // The JDK may hold a few direct buffers of its own, and frees the program's on another thread.
    private boolean hasBuffers() {
        Vm.varies("machine");
        ByteBuffer.freeCollected();
        return name == "direct" && ByteBuffer.reservations != null;
    }
    String getName() { return name; }
    long getCount() { return hasBuffers() ? ByteBuffer.reservations.size() : 0; }
    long getTotalCapacity() { return hasBuffers() ? ByteBuffer.reserved : 0; }
    long getMemoryUsed() { return getTotalCapacity(); }
}

@StandIn final class ClassLoadingMXBean {
    private static final ClassLoadingMXBean ONLY = new ClassLoadingMXBean();
    private ClassLoadingMXBean() { }
    native int getLoadedClassCount();
    long getTotalLoadedClassCount() { return getLoadedClassCount(); }
    long getUnloadedClassCount() { Vm.varies("machine"); return 0; }
}

@StandIn final class CompilationMXBean {
    private static final CompilationMXBean ONLY = new CompilationMXBean();
    private CompilationMXBean() { }
    String getName() { return System.getProperty("sun.management.compiler"); }
}

@StandIn final class OperatingSystemMXBean {
    private static final OperatingSystemMXBean ONLY = new OperatingSystemMXBean();
    private OperatingSystemMXBean() { }
    String getName() { return System.getProperty("os.name"); }
    String getArch() { return System.getProperty("os.arch"); }
    String getVersion() { return System.getProperty("os.version"); }
    int getAvailableProcessors() { return Runtime.getRuntime().availableProcessors(); }
}
