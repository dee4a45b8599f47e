// At most 10x: -Xms512m -Xmx512m
import java.util.*;

public class MillionInOrder {
    public static void main(String[] args) {
        Map<Long, String> log = new LinkedHashMap<>();
        for (long at = 0; at < 1_000_000; at++) log.put(at, "seen");
        System.out.println(log.size());
    }
}
