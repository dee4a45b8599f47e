// Fork/join. The workers share one queue, and a thread that joins a task which has yet to start runs it itself.

abstract class ForkJoinTask<V> implements Future<V>, Serializable {
    private final FutureTask<V> work = new FutureTask<>(() -> { exec(); return getRawResult(); });
    private boolean isStarted;
    abstract V getRawResult();
    protected abstract boolean exec();
    private void runOnce() {
        if (isStarted) return;
        isStarted = true;
        work.run();
    }
    final ForkJoinTask<V> fork() {
        ForkJoinPool.current().execute(this);
        return this;
    }
    final V join() {
        runOnce();
        boolean wasInterrupted = false;
        while (!isDone()) {
            try {
                work.done.await();
            } catch (InterruptedException putOff) {
                wasInterrupted = true;
            }
        }
        if (wasInterrupted) Thread.currentThread().interrupt();
        if (isCancelled()) throw new CancellationException();
        if (work.failure instanceof Error error) throw error;
        if (work.failure instanceof RuntimeException unchecked) throw unchecked;
        if (work.failure != null) throw new RuntimeException(work.failure);
        return work.result;
    }
    final V invoke() { return join(); }
    static void invokeAll(ForkJoinTask<?> first, ForkJoinTask<?> second) {
        second.fork();
        first.invoke();
        second.join();
    }
    static void invokeAll(ForkJoinTask<?>... tasks) { invokeAll(Arrays.asList(tasks)); }
    static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        for (T each : tasks) each.fork();
        for (T each : tasks) each.join();
        return tasks;
    }
    final V get() throws InterruptedException, ExecutionException {
        if (ForkJoinPool.ofThread() != null) runOnce();
        return work.get();
    }
    final V get(long amount, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (ForkJoinPool.ofThread() != null) runOnce();
        return work.get(amount, unit);
    }
    final boolean isDone() { return work.isDone(); }
    final boolean isCancelled() { return work.isCancelled(); }
    final boolean isCompletedNormally() { return isDone() && !isCompletedAbnormally(); }
    final boolean isCompletedAbnormally() { return isCancelled() || work.failure != null; }
    boolean cancel(boolean interrupts) { return work.cancel(false) || isCancelled(); }
}

abstract class RecursiveTask<V> extends ForkJoinTask<V> {
    private V result;
    protected abstract V compute();
    final V getRawResult() { return result; }
    protected final boolean exec() { result = compute(); return true; }
}

abstract class RecursiveAction extends ForkJoinTask<Void> {
    protected abstract void compute();
    final Void getRawResult() { return null; }
    protected final boolean exec() { compute(); return true; }
}

@Parent("java.util.concurrent.AbstractExecutorService") class ForkJoinPool implements ScheduledExecutorService {
    private static class Worker extends Thread {
        ForkJoinPool pool;
        Worker(Runnable task, String name) { super(task, name); }
        String jdkClass() { return "java.util.concurrent.ForkJoinWorkerThread"; }
    }
    private static class Adapted<V> extends ForkJoinTask<V> {
        Callable<V> task;
        V result;
        V getRawResult() { return result; }
        protected boolean exec() { result = task.call(); return true; }
    }
    private static final int MOST_PARALLELISM = 0x7fff;
    private static ForkJoinPool common;
    private static int pools;
    private final ScheduledThreadPoolExecutor workers;
    private int named;

    ForkJoinPool() { this(Runtime.getRuntime().availableProcessors()); }
    ForkJoinPool(int parallelism) { this(parallelism, "ForkJoinPool-" + ++pools); }
    private ForkJoinPool(int parallelism, String name) {
        if (parallelism <= 0 || parallelism > MOST_PARALLELISM) throw new IllegalArgumentException();
        // Which worker steals which task is a race, and an exception that crosses threads is copied.
        Vm.varies("threads");
        workers = new ScheduledThreadPoolExecutor(parallelism, task -> {
            Worker worker = new Worker(task, name + "-worker-" + ++named);
            worker.pool = this;
            worker.setDaemon(true);
            return worker;
        });
    }
    static ForkJoinPool commonPool() {
        if (common == null) common = new ForkJoinPool(getCommonPoolParallelism(), "ForkJoinPool.commonPool");
        return common;
    }
    static int getCommonPoolParallelism() { return Math.max(Runtime.getRuntime().availableProcessors() - 1, 1); }
    private static ForkJoinPool ofThread() { return Thread.currentThread() instanceof Worker worker ? worker.pool : null; }
    private static ForkJoinPool current() { return ofThread() != null ? ofThread() : commonPool(); }
    int getParallelism() { return workers.getCorePoolSize(); }

    void execute(ForkJoinTask<?> task) {
        Objects.requireNonNull(task);
        if (!isShutdown()) workers.execute(() -> task.runOnce());
        else if (ofThread() == this) task.runOnce();
        else throw new RejectedExecutionException();
    }
    <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) { execute(task); return task; }
    <T> T invoke(ForkJoinTask<T> task) {
        execute(task);
        if (ofThread() == null) task.work.done.await();
        return task.join();
    }
    void execute(Runnable task) {
        Objects.requireNonNull(task);
        submit(() -> {
            try {
                task.run();
            } catch (Throwable uncaught) {
                Thread.reportUncaught(uncaught);
            }
            return null;
        });
    }
    ForkJoinTask<?> submit(Runnable task) { return submit(Executors.callable(task)); }
    <T> ForkJoinTask<T> submit(Callable<T> task) {
        Adapted<T> adapted = new Adapted<>();
        adapted.task = Objects.requireNonNull(task);
        return submit(adapted);
    }
    void shutdown() { if (this != common) workers.shutdown(); }
    List<Runnable> shutdownNow() {
        if (this != common) workers.shutdownNow();
        return Collections.emptyList();
    }
    boolean isShutdown() { return workers.isShutdown(); }
    boolean isTerminated() { return workers.isTerminated(); }
    boolean awaitTermination(long amount, TimeUnit unit) throws InterruptedException {
        return workers.awaitTermination(amount, unit);
    }
    @Since(19) void close() { if (this != common) workers.close(); }
    @Since(25) ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return workers.schedule(task, delay, unit);
    }
    @Since(25) <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return workers.schedule(task, delay, unit);
    }
    @Since(25) ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        return workers.scheduleAtFixedRate(task, delay, period, unit);
    }
    @Since(25) ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) {
        return workers.scheduleWithFixedDelay(task, delay, pause, unit);
    }
}
