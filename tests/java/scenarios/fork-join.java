// JDK 8
import java.math.BigInteger;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicInteger;

public class Main {
    static class Sum extends RecursiveTask<Long> {
        final int from, to;

        Sum(int from, int to) { this.from = from; this.to = to; }

        @Override
        protected Long compute() {
            if (from < 0) throw new IllegalStateException("negative");
            if (to - from <= 100) return (long) (from + to - 1) * (to - from) / 2;
            Sum low = new Sum(from, (from + to) / 2), high = new Sum((from + to) / 2, to);
            if (from % 2 == 0) {
                invokeAll(low, high);
                return low.join() + high.join();
            }
            low.fork();
            return high.compute() + low.join();
        }
    }

    static class Visit extends RecursiveAction {
        static final AtomicInteger leaves = new AtomicInteger();
        final int depth;

        Visit(int depth) { this.depth = depth; }

        protected void compute() {
            if (depth == 0) leaves.incrementAndGet();
            else invokeAll(Arrays.asList(new Visit(depth - 1), new Visit(depth - 1), new Visit(depth - 1)));
        }
    }

    static void show(Callable<?> read) {
        try {
            System.out.println(read.call());
        } catch (Exception failure) {
            System.out.println(failure.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) throws Exception {
        ForkJoinPool pool = new ForkJoinPool(3);
        System.out.println(pool.getParallelism() + " " + pool.invoke(new Sum(0, 5000)));
        ForkJoinTask<Long> submitted = pool.submit(new Sum(1, 1001));
        System.out.println(submitted.get() + " " + submitted.isDone() + " " + submitted.isCompletedNormally());
        System.out.println(ForkJoinPool.commonPool().invoke(new Visit(3)) + " " + Visit.leaves);
        System.out.println(new Sum(0, 999).fork().join() + " " + new Sum(0, 999).invoke());
        show(() -> pool.invoke(new Sum(-1, 0)));
        show(() -> pool.submit(new Sum(-1, 0)).get());
        show(() -> pool.submit(() -> "called").join());
        Sum cancelled = new Sum(0, 1);
        System.out.println(cancelled.cancel(true) + " " + cancelled.isCompletedAbnormally());
        show(() -> cancelled.join());
        pool.shutdown();
        System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES));
        show(() -> pool.submit(new Sum(0, 1)));
        show(() -> new ForkJoinPool(0));

        ExecutorService stealing = Executors.newWorkStealingPool();
        CountDownLatch done = new CountDownLatch(1);
        stealing.execute(() -> {
            System.out.println(Thread.currentThread().isDaemon());
            done.countDown();
        });
        done.await();

        LinkedBlockingDeque<Integer> deque = new LinkedBlockingDeque<>(3);
        deque.put(2);
        deque.addFirst(1);
        System.out.println(deque.offerLast(3) + " " + deque.offerFirst(0) + " " + deque + " " + deque.peekLast());
        show(() -> deque.add(4));
        System.out.println(deque.pollLast() + " " + deque.take() + " " + deque.offerFirst(9) + " " + deque);

        System.out.println(new BigInteger(1, new byte[] {-54, -2, -70, -66}).toString(16));
        System.out.println(new BigInteger(-1, new byte[] {1, 0}) + " " + new BigInteger(1, new byte[0]));
        show(() -> new BigInteger(0, new byte[] {1}));
    }
}
