// At most 10x: -Xms64m -Xmx64m -XX:-DoEscapeAnalysis
public class PairTemporaries {
    public static void main(String[] args) {
        long total = 0;
        for (int i = 0; i < 10_000_000; i++) {
            int[] pair = {i, 7};
            total += pair[0] % pair[1];
        }
        System.out.println(total);
    }
}
