// Executors that run a task later, or again and again.

interface Delayed extends Comparable<Delayed> { long getDelay(TimeUnit unit); }
interface ScheduledFuture<V> extends Delayed, Future<V> { }

interface ScheduledExecutorService extends ExecutorService {
    ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit);
    <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit);
    ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit);
    ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit);
}

class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    private class Turn<V> extends FutureTask<V> implements ScheduledFuture<V> {
        long dueAt, period;
        boolean keepsRate;
        Turn(Callable<V> task) { super(task); }
        String jdkClass() { return "java.util.concurrent.ScheduledThreadPoolExecutor$ScheduledFutureTask"; }
        int compareTo(Delayed other) {
            return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
        }
        long getDelay(TimeUnit unit) {
            Vm.varies("time");
            return unit.convert(dueAt - Vm.clock(), TimeUnit.MILLISECONDS);
        }
        boolean cancel(boolean interrupts) {
            boolean wasCancelled = super.cancel(interrupts);
            if (wasCancelled && removesOnCancel) getQueue().remove(this);
            return wasCancelled;
        }
        void run() {
            if (period == 0) {
                super.run();
            } else if (((FutureTask<V>) this).attempt() && isShutdown()) {
                cancel(false);
            } else if (!isDone()) {
                dueAt = (keepsRate ? dueAt : Vm.clock()) + period;
                enqueue(this);
            }
        }
    }
    private static final long LONGEST_MILLIS = Long.MAX_VALUE / 4;
    private boolean removesOnCancel;

    ScheduledThreadPoolExecutor(int core) { this(core, USUAL_FACTORY); }
    ScheduledThreadPoolExecutor(int core, ThreadFactory factory) {
        super(core, Integer.MAX_VALUE, 10, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), factory);
    }
    private void enqueue(Turn<?> turn) {
        getQueue().add(turn);
        ThreadPoolExecutor pool = this;
        if (getPoolSize() < Math.max(pool.core, 1)) pool.hire(null);
        Vm.wake(this);
    }
    private <V> Turn<V> plan(Callable<V> task, long delay, TimeUnit unit) {
        Turn<V> turn = new Turn<>(Objects.requireNonNull(task));
        if (isShutdown()) throw new RejectedExecutionException("Task " + turn + " rejected from " + this);
        turn.dueAt = Vm.clock() + Math.min(unit.toMillis(Math.max(delay, 0)), LONGEST_MILLIS);
        enqueue(turn);
        return turn;
    }
    private Turn<?> repeat(Runnable task, long delay, long period, TimeUnit unit, boolean keepsRate) {
        if (period <= 0) throw new IllegalArgumentException();
        Turn<Object> turn = plan(Executors.callable(task), delay, unit);
        turn.period = Math.max(Math.min(unit.toMillis(period), LONGEST_MILLIS), 1);
        turn.keepsRate = keepsRate;
        return turn;
    }
    @Internal Runnable take() {
        while (!getQueue().isEmpty() || !isShutdown() && getCorePoolSize() > 0) {
            Turn<?> first = null;
            for (Runnable each : getQueue()) {
                if (first == null || ((Turn<?>) each).dueAt < first.dueAt) first = (Turn<?>) each;
            }
            if (first != null && first.dueAt <= Vm.clock()) {
                getQueue().remove(first);
                if (isShutdown()) Vm.wake(this);
                return first;
            }
            long millis = first == null ? 0 : first.dueAt - Vm.clock();
            first = null;
            Vm.park(this, millis);
            Thread.interrupted();
        }
        return null;
    }
    ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return plan(Executors.callable(task), delay, unit);
    }
    <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) { return plan(task, delay, unit); }
    ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        return repeat(task, delay, period, unit, true);
    }
    ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) {
        return repeat(task, delay, pause, unit, false);
    }
    void execute(Runnable task) { schedule(task, 0, TimeUnit.SECONDS); }
    <T> Future<T> submit(Callable<T> task) { return plan(task, 0, TimeUnit.SECONDS); }
    void setRemoveOnCancelPolicy(boolean removes) { removesOnCancel = removes; }
    void shutdown() {
        for (Runnable each : new ArrayList<>(getQueue())) {
            Turn<?> turn = (Turn<?>) each;
            if (turn.period > 0) turn.cancel(false);
            if (turn.isCancelled()) getQueue().remove(turn);
        }
        super.shutdown();
    }
}

private class SingleThreadScheduler extends ScheduledThreadPoolExecutor {
    SingleThreadScheduler(ThreadFactory factory) { super(1, factory); }
    String jdkClass() { return "java.util.concurrent.Executors$DelegatedScheduledExecutorService"; }
}
