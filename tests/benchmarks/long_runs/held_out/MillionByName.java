// At most 10x: -Xms512m -Xmx512m
import java.util.*;

public class MillionByName {
    public static void main(String[] args) {
        Map<String, Integer> scores = new HashMap<>();
        for (int i = 0; i < 1_000_000; i++) scores.put("player" + i, i);
        System.out.println(scores.get("player4321"));
    }
}
