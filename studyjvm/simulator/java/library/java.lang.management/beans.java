// The JVM's figures: memory, collections, threads and arguments.

final class ManagementFactory {
    private ManagementFactory() { }
    private static final MemoryMXBean MEMORY = new MemoryMXBean();
    static MemoryMXBean getMemoryMXBean() {
        Vm.link("memory_bean");
        return MEMORY;
    }
    static List<GarbageCollectorMXBean> getGarbageCollectorMXBeans() {
        Vm.link("collector_beans");
        return new ArrayList<>(GarbageCollectorMXBean.ALL.values());
    }
    static List<MemoryPoolMXBean> getMemoryPoolMXBeans() {
        Vm.link("collector_beans");
        return new ArrayList<>(MemoryPoolMXBean.ALL.values());
    }
    static RuntimeMXBean getRuntimeMXBean() {
        Vm.link("memory_bean");
        return RuntimeMXBean.ONLY;
    }
    static ThreadMXBean getThreadMXBean() {
        Vm.link("memory_bean");
        return ThreadMXBean.ONLY;
    }
    static ClassLoadingMXBean getClassLoadingMXBean() {
        Vm.link("memory_bean");
        return ClassLoadingMXBean.ONLY;
    }
    static OperatingSystemMXBean getOperatingSystemMXBean() {
        Vm.link("memory_bean");
        return OperatingSystemMXBean.ONLY;
    }
    static CompilationMXBean getCompilationMXBean() {
        Vm.link("memory_bean");
        return CompilationMXBean.ONLY;
    }
    static <T> List<T> getPlatformMXBeans(Class<T> type) {
        if (type == BufferPoolMXBean.class) {
            Vm.link("collector_beans");
            return (List<T>) BufferPoolMXBean.all();
        }
        if (type == GarbageCollectorMXBean.class) return (List<T>) getGarbageCollectorMXBeans();
        if (type == MemoryPoolMXBean.class) return (List<T>) getMemoryPoolMXBeans();
        return Collections.singletonList(getPlatformMXBean(type));
    }
    static MBeanServer getPlatformMBeanServer() {
        Vm.link("collector_beans");
        return MBeanServer.ONLY;
    }
    static <T> T getPlatformMXBean(Class<T> type) {
        Object[] beans = {getMemoryMXBean(), RuntimeMXBean.ONLY, ThreadMXBean.ONLY, new HotSpotDiagnosticMXBean()};
        for (Object each : beans) if (type.isInstance(each)) return (T) each;
        Vm.refuse(type.getName());
        return null;
    }
}

@StandIn final class GarbageCollectorMXBean {
    // With modules the JDK lists the collectors from a hash map of their object names.
    private static final Map<String, GarbageCollectorMXBean> ALL =
            Vm.has(Change.MODULES) ? new HashMap<>(Vm.collectorCount()) : new LinkedHashMap<>();
    static {
        for (int index = 0; index < Vm.collectorCount(); index++) {
            String key = "java.lang:name=" + Vm.collectorName(index) + ",type=GarbageCollector";
            ALL.put(key, new GarbageCollectorMXBean(index));
        }
    }
    private final int index;
    private GarbageCollectorMXBean(int index) { this.index = index; }
    String getName() { return Vm.collectorName(index); }
    private static native String poolNames(int index);
    String[] getMemoryPoolNames() { return poolNames(index).split(","); }
    long getCollectionCount() { return Vm.collections(index); }
    long getCollectionTime() {
        Vm.varies("time");
        return getCollectionCount();
    }
}

@StandIn final class MemoryMXBean {
    private MemoryMXBean() { }
    MemoryUsage getHeapMemoryUsage() {
        Runtime runtime = Runtime.getRuntime();
        long committed = runtime.totalMemory();
        return new MemoryUsage(Vm.initialHeap(), committed - runtime.freeMemory(), committed, runtime.maxMemory());
    }
    MemoryUsage getNonHeapMemoryUsage() {
        long init = 0, used = 0, committed = 0;
        for (MemoryPoolMXBean pool : MemoryPoolMXBean.ALL.values()) {
            if (pool.getType() == MemoryType.HEAP) continue;
            init += pool.getUsage().getInit();
            used += pool.getUsage().getUsed();
            committed += pool.getUsage().getCommitted();
        }
        return new MemoryUsage(init, used, committed, -1);
    }
    void gc() { System.gc(); }
    native int getObjectPendingFinalizationCount();
}

enum MemoryType {
    HEAP, NON_HEAP;
    String toString() { return this == HEAP ? "Heap memory" : "Non-heap memory"; }
}

@StandIn final class MemoryPoolMXBean {
    // With modules the JDK lists the pools from a hash map of their object names.
    private static final Map<String, MemoryPoolMXBean> ALL =
            Vm.has(Change.MODULES) ? new HashMap<>() : new LinkedHashMap<>();
    static {
        for (int index = 0; nameAt(index) != null; index++) {
            ALL.put("java.lang:name=" + nameAt(index) + ",type=MemoryPool", new MemoryPoolMXBean(nameAt(index)));
        }
    }
    private final String name;
    private MemoryPoolMXBean(String name) { this.name = name; }
    private static native String nameAt(int index);
    private static native boolean isHeap(String name);
    // The figures are numbered as the parameters of MemoryUsage's constructor.
    private static native long figure(String name, int index);
    String getName() { return name; }
    MemoryType getType() { return isHeap(name) ? MemoryType.HEAP : MemoryType.NON_HEAP; }
    MemoryUsage getUsage() {
        return new MemoryUsage(figure(name, 0), figure(name, 1), figure(name, 2), figure(name, 3));
    }
}

@Sized class MemoryUsage {
    private final long init, used, committed, max;
    MemoryUsage(long init, long used, long committed, long max) {
        this.init = init;
        this.used = used;
        this.committed = committed;
        this.max = max;
    }
    long getInit() { return init; }
    long getUsed() { return used; }
    long getCommitted() { return committed; }
    long getMax() { return max; }
    private static String show(String name, long bytes) {
        return name + " = " + bytes + "(" + (bytes >> 10) + "K)";
    }
    String toString() {
        return String.join(" ", show("init", init), show("used", used), show("committed", committed),
                show("max", max));
    }
}

@StandIn final class RuntimeMXBean {
    private static final RuntimeMXBean ONLY = new RuntimeMXBean();
    private RuntimeMXBean() { }
    private static native String argumentAt(int index);
    List<String> getInputArguments() {
        List<String> arguments = new ArrayList<>();
        while (argumentAt(arguments.size()) != null) arguments.add(argumentAt(arguments.size()));
        return Collections.unmodifiableList(arguments);
    }
    @Since(10) long getPid() { Vm.varies("machine"); return 4242; }
    String getName() { return getPid() + "@localhost"; }
    String getVmName() { return System.getProperty("java.vm.name"); }
    String getVmVendor() { return System.getProperty("java.vm.vendor"); }
    String getClassPath() { return System.getProperty("java.class.path"); }
    String getLibraryPath() { return System.getProperty("java.library.path"); }
    String getSpecName() { return System.getProperty("java.vm.specification.name"); }
    String getSpecVendor() { return System.getProperty("java.vm.specification.vendor"); }
    String getVmVersion() { return System.getProperty("java.vm.version"); }
    String getSpecVersion() { return System.getProperty("java.vm.specification.version"); }
    long getStartTime() { return System.currentTimeMillis() - Vm.clock(); }
    long getUptime() { return System.currentTimeMillis() - getStartTime(); }
}

@StandIn class ThreadMXBean {
    private static final ThreadMXBean ONLY = new com.sun.management.ThreadMXBean();
    private ThreadMXBean() { }
    // The JVM has a few threads of its own.
    int getThreadCount() { Vm.varies("machine"); return Thread.activeCount() + 4; }
}
