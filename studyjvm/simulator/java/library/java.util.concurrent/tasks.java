// Time units, futures and thread pools.

interface Callable<V> { V call() throws Exception; }
interface ThreadFactory { Thread newThread(Runnable task); }
interface RejectedExecutionHandler { void rejectedExecution(Runnable task, ThreadPoolExecutor pool); }
interface Executor { void execute(Runnable task); }
@WithCause class ExecutionException extends Exception;
class CancellationException extends IllegalStateException;
class TimeoutException extends Exception;
class BrokenBarrierException extends Exception;
class RejectedExecutionException extends RuntimeException;

enum TimeUnit {
    NANOSECONDS(1), MICROSECONDS(1000), MILLISECONDS(1000_000), SECONDS(1000_000_000),
    MINUTES(60_000_000_000L), HOURS(3_600_000_000_000L), DAYS(86_400_000_000_000L);
    private final long nanos;
    TimeUnit(long nanos) { this.nanos = nanos; }
    long convert(long amount, TimeUnit unit) {
        if (unit.nanos < nanos) return amount / (nanos / unit.nanos);
        long factor = unit.nanos / nanos;
        if (amount < -Long.MAX_VALUE / factor) return Long.MIN_VALUE;
        return amount > Long.MAX_VALUE / factor ? Long.MAX_VALUE : amount * factor;
    }
    long toNanos(long amount) { return NANOSECONDS.convert(amount, this); }
    long toMillis(long amount) { return MILLISECONDS.convert(amount, this); }
    long toSeconds(long amount) { return SECONDS.convert(amount, this); }
    long toMicros(long amount) { return MICROSECONDS.convert(amount, this); }
    long toMinutes(long amount) { return MINUTES.convert(amount, this); }
    long toHours(long amount) { return HOURS.convert(amount, this); }
    void sleep(long amount) throws InterruptedException {
        if (amount > 0) Thread.sleep(Math.max(toMillis(amount), 1));
    }
    private long deadline(long amount) { return Thread.deadline(Math.max(toMillis(amount), 1)); }
}

class ThreadLocalRandom extends Random {
    private static ThreadLocalRandom shared;
    private ThreadLocalRandom() { }
    static ThreadLocalRandom current() {
        return shared != null ? shared : (shared = new ThreadLocalRandom());
    }
    void setSeed(long seed) { throw new UnsupportedOperationException(); }
    int nextInt(int least, int bound) {
        if (least >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        return least + (bound - least > 0 ? nextInt(bound - least) : (int) Math.floorMod(nextLong(), (long) bound - least));
    }
}

interface Future<V> {
    V get() throws InterruptedException, ExecutionException;
    V get(long amount, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException;
    boolean isDone();
    boolean cancel(boolean interrupts);
    boolean isCancelled();
}

class FutureTask<V> implements Runnable, Future<V> {
    private final CountDownLatch done = new CountDownLatch(1);
    private Callable<V> task;
    private V result;
    private Throwable failure;
    private Thread runner;
    private boolean isCancelled;
    FutureTask(Callable<V> task) { this.task = Objects.requireNonNull(task); }
    FutureTask(Runnable task, V result) { this.task = () -> { task.run(); return result; }; }
    void run() { if (attempt()) finish(); }
    // Runs the task once, and tells whether it could run again.
    private boolean attempt() {
        if (isDone()) return false;
        runner = Thread.currentThread();
        try {
            result = task.call();
        } catch (Throwable error) {
            failure = error;
            finish();
        }
        runner = null;
        return !isDone();
    }
    private void finish() { task = null; done.countDown(); }
    boolean cancel(boolean interrupts) {
        if (isDone()) return false;
        isCancelled = true;
        if (interrupts && runner != null) runner.interrupt();
        finish();
        return true;
    }
    boolean isCancelled() { return isCancelled; }
    boolean isDone() { return done.getCount() == 0; }
    String toString() {
        if (!Vm.has(Change.FUTURE_SHOWS_STATE)) return super.toString();
        String state = !isDone() ? "Not completed, task = " + task : isCancelled ? "Cancelled"
                : failure == null ? "Completed normally" : "Completed exceptionally: " + failure;
        return super.toString() + "[" + state + "]";
    }
    V get() throws InterruptedException, ExecutionException {
        if (!isDone()) done.await();
        if (isCancelled) throw new CancellationException();
        if (failure != null) throw new ExecutionException(failure);
        return result;
    }
    V get(long amount, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!isDone() && !done.await(amount, unit)) throw new TimeoutException();
        return get();
    }
}

interface ExecutorService extends Executor, AutoCloseable {
    Future<?> submit(Runnable task);
    <T> Future<T> submit(Callable<T> task);
    default <T> Future<T> submit(Runnable task, T result) { return submit(Executors.callable(task, result)); }
    default <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        List<Future<T>> futures = new ArrayList<>(tasks.size());
        for (Callable<T> each : tasks) futures.add(submit(each));
        for (Future<T> each : futures) {
            try {
                each.get();
            } catch (ExecutionException | CancellationException keptInTheFuture) { }
        }
        return futures;
    }
    void shutdown();
    List<Runnable> shutdownNow();
    boolean isShutdown();
    boolean isTerminated();
    boolean awaitTermination(long amount, TimeUnit unit) throws InterruptedException;
    @Since(19) void close();
}

@Parent("java.util.concurrent.AbstractExecutorService") class ThreadPoolExecutor implements ExecutorService {
    // This only marks a pool that names its threads itself.
    private static final ThreadFactory USUAL_FACTORY = new ThreadFactory() {
        Thread newThread(Runnable task) { return null; }
    };
    private static int pools;
    private final List<Thread> workers = new ArrayList<>();
    private final BlockingQueue<Runnable> queue;
    private final ThreadFactory factory;
    private final int core, most, number;
    private final long idleMillis;
    private RejectedExecutionHandler handler;
    private int named, idle, active, completed;
    private boolean isShutdown, isStopped;

    ThreadPoolExecutor(int core, int most, long idle, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, most, idle, unit, queue, USUAL_FACTORY);
    }
    ThreadPoolExecutor(int core, int most, long idle, TimeUnit unit, BlockingQueue<Runnable> queue,
            RejectedExecutionHandler handler) {
        this(core, most, idle, unit, queue, USUAL_FACTORY, handler);
    }
    ThreadPoolExecutor(int core, int most, long idle, TimeUnit unit, BlockingQueue<Runnable> queue,
            ThreadFactory factory, RejectedExecutionHandler handler) {
        this(core, most, idle, unit, queue, factory);
        this.handler = Objects.requireNonNull(handler);
    }
    ThreadPoolExecutor(int core, int most, long idle, TimeUnit unit, BlockingQueue<Runnable> queue,
            ThreadFactory factory) {
        // The JDK throws IllegalArgumentException, with a message that differs by release.
        if (core < 0 || most <= 0 || most < core || idle < 0) Vm.refuse("new ThreadPoolExecutor(" + core + ", " + most + ", " + idle + ")");
        if (Vm.has(Change.POOL_NAMES_NULL_ARGUMENT)) {
            Objects.requireNonNull(unit, "unit");
            Objects.requireNonNull(queue, "workQueue");
            Objects.requireNonNull(factory, "threadFactory");
        }
        Objects.requireNonNull(queue);
        Objects.requireNonNull(factory);
        Vm.link("pool");
        this.core = core;
        this.most = most;
        this.queue = queue;
        this.factory = factory;
        idleMillis = Math.max(unit.toMillis(idle), 1);
        number = factory == USUAL_FACTORY ? ++pools : 0;
    }
    void setRejectedExecutionHandler(RejectedExecutionHandler handler) {
        this.handler = Objects.requireNonNull(handler, Vm.has(Change.POOL_NAMES_NULL_ARGUMENT) ? "handler" : null);
    }
    private class Worker implements Runnable {
        Runnable first;
        void run() {
            try {
                Runnable task = first;
                for (first = null; task != null || (task = take()) != null; task = null) {
                    if (!isStopped) Thread.interrupted();
                    active++;
                    try {
                        task.run();
                    } finally {
                        active--;
                        completed++;
                    }
                }
            } catch (Throwable error) {
                if (!isShutdown || !queue.isEmpty()) hire(null);
                throw error;
            } finally {
                workers.remove(Thread.currentThread());
                Vm.wake(workers);
            }
        }
    }
    private void hire(Runnable task) {
        Worker worker = new Worker();
        worker.first = task;
        Thread thread = factory != USUAL_FACTORY
                ? factory.newThread(worker) : new Thread(worker, "pool-" + number + "-thread-" + ++named);
        if (factory == USUAL_FACTORY) Executors.makeOrdinary(thread);
        workers.add(thread);
        thread.start();
    }
    @Internal Runnable take() {
        long deadline = Vm.clock() + idleMillis;
        while (queue.isEmpty() && !isShutdown && (workers.size() <= core || Vm.clock() < deadline)) {
            idle++;
            Vm.park(this, workers.size() <= core ? 0 : idleMillis);
            idle--;
            Thread.interrupted();
            // A real pool wakes an idle worker with this exception, whose stack trace takes a buffer.
            if (isShutdown) new InterruptedException();
        }
        return queue.poll();
    }
    void execute(Runnable task) {
        Objects.requireNonNull(task);
        boolean canQueue = !(queue instanceof SynchronousQueue) || queue.size() < idle;
        if (!isShutdown && workers.size() < core) {
            hire(task);
        } else if (!isShutdown && canQueue && queue.offer(task)) {
            if (workers.isEmpty()) hire(null);
            if (workers.size() > 1) Vm.varies("threads");
            Vm.wake(this);
        } else if (!isShutdown && workers.size() < most) {
            hire(task);
        } else {
            (handler != null ? handler : new AbortPolicy()).rejectedExecution(task, this);
        }
    }
    static class AbortPolicy implements RejectedExecutionHandler {
        void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + pool);
        }
    }
    static class CallerRunsPolicy implements RejectedExecutionHandler {
        void rejectedExecution(Runnable task, ThreadPoolExecutor pool) { if (!pool.isShutdown) task.run(); }
    }
    static class DiscardPolicy implements RejectedExecutionHandler {
        void rejectedExecution(Runnable task, ThreadPoolExecutor pool) { }
    }
    static class DiscardOldestPolicy implements RejectedExecutionHandler {
        void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (pool.isShutdown) return;
            pool.queue.poll();
            pool.execute(task);
        }
    }
    Future<?> submit(Runnable task) { return submit(Executors.callable(task)); }
    <T> Future<T> submit(Callable<T> task) {
        FutureTask<T> future = new FutureTask<>(task);
        execute(future);
        return future;
    }
    void shutdown() { isShutdown = true; Vm.wake(this); }
    List<Runnable> shutdownNow() {
        List<Runnable> waiting = new ArrayList<>(queue);
        queue.clear();
        isStopped = true;
        shutdown();
        for (Thread each : workers) each.interrupt();
        return waiting;
    }
    boolean isShutdown() { return isShutdown; }
    boolean isTerminated() { return isShutdown && workers.isEmpty(); }
    boolean awaitTermination(long amount, TimeUnit unit) throws InterruptedException {
        long deadline = unit.deadline(amount);
        while (!isTerminated() && Thread.waitOn(workers, deadline)) { }
        return isTerminated();
    }
    @Since(19) void close() { shutdown(); awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS); }
    String toString() {
        Vm.varies("threads");
        String state = isTerminated() ? "Terminated" : isShutdown ? "Shutting down" : "Running";
        return super.toString() + "[" + state + ", pool size = " + workers.size() + ", active threads = "
                + (workers.size() - idle) + ", queued tasks = " + queue.size() + ", completed tasks = "
                + completed + "]";
    }
    int getCorePoolSize() { return core; }
    int getMaximumPoolSize() { return most; }
    int getPoolSize() { return workers.size(); }
    BlockingQueue<Runnable> getQueue() { return queue; }
    // A real worker counts its task a moment after the task's result can be seen.
    private void noteRace() { if (!workers.isEmpty()) Vm.varies("threads"); }
    int getActiveCount() { noteRace(); return active; }
    long getCompletedTaskCount() { noteRace(); return completed; }
}

// It hides its pool from the program.
private class SingleThreadExecutor implements ExecutorService {
    final ExecutorService pool;
    SingleThreadExecutor(ThreadFactory factory) { pool = Executors.newFixedThreadPool(1, factory); }
    String jdkClass() {
        return "java.util.concurrent.Executors$"
                + (Vm.has(Change.EXECUTOR_USES_CLEANER) ? "AutoShutdown" : "Finalizable")
                + "DelegatedExecutorService";
    }
    void execute(Runnable task) { pool.execute(task); }
    Future<?> submit(Runnable task) { return pool.submit(task); }
    <T> Future<T> submit(Callable<T> task) { return pool.submit(task); }
    void shutdown() { pool.shutdown(); }
    List<Runnable> shutdownNow() { return pool.shutdownNow(); }
    boolean isShutdown() { return pool.isShutdown(); }
    boolean isTerminated() { return pool.isTerminated(); }
    boolean awaitTermination(long amount, TimeUnit unit) throws InterruptedException {
        return pool.awaitTermination(amount, unit);
    }
    @Since(19) void close() { pool.close(); }
}

final class Executors {
    private Executors() { }
    static ExecutorService newSingleThreadExecutor() { return newSingleThreadExecutor(ThreadPoolExecutor.USUAL_FACTORY); }
    static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return new SingleThreadExecutor(factory);
    }
    static ExecutorService newFixedThreadPool(int count) { return newFixedThreadPool(count, ThreadPoolExecutor.USUAL_FACTORY); }
    static ExecutorService newFixedThreadPool(int count, ThreadFactory factory) {
        return new ThreadPoolExecutor(count, count, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(),
                factory);
    }
    static ScheduledExecutorService newScheduledThreadPool(int core) { return newScheduledThreadPool(core, ThreadPoolExecutor.USUAL_FACTORY); }
    static ScheduledExecutorService newScheduledThreadPool(int core, ThreadFactory factory) {
        return new ScheduledThreadPoolExecutor(core, factory);
    }
    static ScheduledExecutorService newSingleThreadScheduledExecutor() { return new SingleThreadScheduler(ThreadPoolExecutor.USUAL_FACTORY); }
    static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return new SingleThreadScheduler(factory);
    }
    static Callable<Object> callable(Runnable task) { return callable(task, null); }
    static <T> Callable<T> callable(Runnable task, T result) {
        Objects.requireNonNull(task);
        return () -> { task.run(); return result; };
    }
    private static void makeOrdinary(Thread thread) {
        thread.setDaemon(false);
        thread.setPriority(Thread.NORM_PRIORITY);
    }
    static ThreadFactory defaultThreadFactory() {
        String prefix = "pool-" + ++ThreadPoolExecutor.pools + "-thread-";
        AtomicInteger named = new AtomicInteger();
        return new ThreadFactory() {
            Thread newThread(Runnable task) {
                Thread thread = new Thread(task, prefix + named.incrementAndGet());
                makeOrdinary(thread);
                return thread;
            }
        };
    }
    static ExecutorService newWorkStealingPool() { return new ForkJoinPool(); }
    static ExecutorService newWorkStealingPool(int parallelism) { return new ForkJoinPool(parallelism); }
    static ExecutorService newCachedThreadPool() { return newCachedThreadPool(ThreadPoolExecutor.USUAL_FACTORY); }
    static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, new SynchronousQueue<>(),
                factory);
    }
}
