// At most 10x: -Xms32m -Xmx32m -XX:-DoEscapeAnalysis
public class VectorTemporaries {
    static class Vector {
        final double x, y;

        Vector(double x, double y) {
            this.x = x;
            this.y = y;
        }
    }

    static Vector last;

    public static void main(String[] args) {
        for (int i = 0; i < 10_000_000; i++) last = new Vector(i, 1);
        System.out.println(last.x + last.y);
    }
}
