// JDK 8 -Xmx20m
import java.lang.management.*;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.concurrent.*;
import java.util.logging.*;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(Integer.TYPE + " " + (Character.TYPE == char.class) + " " + Void.TYPE + " " + Double.TYPE);
        System.out.println(new NoSuchMethodError("gone") instanceof LinkageError);

        Set<Long> readings = new HashSet<>();
        for (int i = 0; i < 1000; i++) readings.add(System.nanoTime());
        System.out.println(readings.size() > 100);

        Map<Object, Object> properties = System.getProperties();
        int before = properties.size();
        System.out.println(properties.put(7, "seven") + " " + properties.put(7, "again") + " " + properties.get(7));
        System.setProperty("switch", "text");
        System.out.println(properties.put("switch", true) + " " + System.getProperty("switch"));
        System.out.println(properties.size() - before + " " + properties.remove("switch") + " " + properties.get(8));

        Thread hook = new Thread(() -> System.out.println("hook"));
        Runtime.getRuntime().addShutdownHook(hook);
        System.out.println(Runtime.getRuntime().removeShutdownHook(hook) + " " + Runtime.getRuntime().removeShutdownHook(hook));
        Thread[] threads = new Thread[3];
        System.out.println(Thread.enumerate(threads) + " " + threads[0].getName() + " " + threads[1]);
        System.out.println(Thread.getDefaultUncaughtExceptionHandler());

        BlockingQueue<String> queue = new ArrayBlockingQueue<>(1);
        System.out.println(queue.offer("a", 5, TimeUnit.MILLISECONDS) + " " + queue.offer("b", 5, TimeUnit.MILLISECONDS));
        try {
            new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, null);
        } catch (NullPointerException refused) {
            System.out.println(refused);
        }
        ThreadPoolExecutor pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
        pool.setRejectedExecutionHandler((task, by) -> System.out.println("rejected"));
        pool.execute(() -> { });
        pool.execute(() -> { });
        pool.shutdown();
        pool.execute(hook);
        pool.awaitTermination(5, TimeUnit.SECONDS);
        System.out.println(pool.getCompletedTaskCount() + " " + pool.getActiveCount());

        List<BufferPoolMXBean> pools = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class);
        for (BufferPoolMXBean each : pools) System.out.println(each.getName());
        BufferPoolMXBean direct = pools.stream().filter(each -> each.getName().equals("direct")).findAny().get();
        long count = direct.getCount(), bytes = direct.getTotalCapacity();
        ByteBuffer buffer = ByteBuffer.allocateDirect(5000);
        System.out.println(direct.getCount() - count + " " + (direct.getTotalCapacity() - bytes) + " " + buffer);
        System.out.println(ManagementFactory.getMemoryMXBean().getObjectPendingFinalizationCount());
        System.out.println(ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() > 100);
        System.out.println(ManagementFactory.getCompilationMXBean().getName());
        System.out.println(ManagementFactory.getOperatingSystemMXBean().getAvailableProcessors() > 0);
        System.out.println(ManagementFactory.getRuntimeMXBean().getSpecName());

        Logger parent = Logger.getLogger("app"), child = Logger.getLogger("app.cache");
        System.out.println(child.getLevel() + " " + child.isLoggable(Level.INFO) + " " + child.isLoggable(Level.FINE));
        parent.setLevel(Level.SEVERE);
        System.out.println(child.isLoggable(Level.WARNING) + " " + (Logger.getLogger("app") == parent));
        child.info(() -> { throw new AssertionError(); });
        child.severe("only on standard error");
    }
}
