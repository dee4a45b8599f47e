// At most 10x: -Xms512m -Xmx512m
import java.util.concurrent.*;

public class MillionConcurrent {
    static final ConcurrentHashMap<Integer, Object> CACHE = new ConcurrentHashMap<>();

    public static void main(String[] args) {
        for (int id = 0; id < 1_000_000; id++) CACHE.put(id, new Object());
        System.out.println(CACHE.size());
    }
}
