// At most 10x: -Xms256m -Xmx256m
import java.util.*;

public class MillionInSet {
    public static void main(String[] args) {
        Set<Long> squares = new HashSet<>();
        for (long i = 0; i < 1_000_000; i++) squares.add(i * i);
        System.out.println(squares.size());
    }
}
