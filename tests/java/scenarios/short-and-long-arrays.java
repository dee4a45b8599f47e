// JDK 8 -Xms20m -Xmx20m
import java.util.*;

public class Main {
    static int zero;
    int[] own;

    static int counted(StringBuilder order, int value) { order.append(value); return value; }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("fine");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) {
        // Each length is tried on both sides of the one at which the storage changes.
        for (int length : new int[] {1, 16, 17, 40}) {
            byte[] bytes = new byte[length];
            bytes[0] = (byte) 200;
            byte[] copy = Arrays.copyOf(bytes, length + 20);
            copy[length] = 'A';
            System.arraycopy(copy, length, bytes, length - 1, 1);
            bytes[0]++;
            System.out.println(Arrays.toString(bytes) + " " + copy[0]);
            double[] reals = new double[length];
            Arrays.fill(reals, 3);
            reals[length - 1] = length;
            reals[0] /= 2;
            System.out.println(reals[0] + " " + reals[length / 2] + " " + reals.clone()[length - 1]);
            boolean[] flags = new boolean[length];
            flags[length - 1] |= true;
            System.out.println(flags[0] + " " + flags.clone()[length - 1]);
        }
        float[] floats = {1, 0.1f, 'a', 1L << 20};
        long[] longs = {1, 'a', -1};
        char[] letters = {'c', 97, 'b'};
        Arrays.sort(letters);
        letters[0] += 3;
        System.out.println(Arrays.toString(floats) + Arrays.toString(longs) + new String(letters));
        System.out.println(new String(new byte[] {72, 105}) + new StringBuilder().append(letters).append(7).append((String) null));

        StringBuilder order = new StringBuilder();
        int n = 1;
        int[] values = {n, n++, counted(order, 5), n, counted(order, n = 8), n};
        System.out.println(Arrays.toString(values) + order + values[values[0] - 1 + values[values[1] - 1]]);

        int[] none = null;
        Object[] strings = new String[] {"a"};
        attempt(() -> System.out.println(values[-1]));
        attempt(() -> System.out.println(values[zero - 1]));
        attempt(() -> values[6] = 1);
        attempt(() -> values[-1] = 1);
        attempt(() -> values[6] = 1 / zero);
        attempt(() -> System.out.println(none[1 / zero]));
        attempt(() -> none[0] = 1 / zero);
        attempt(() -> none[0] = 1);
        attempt(() -> new Main().touch());
        attempt(() -> strings[0] = 1);
        attempt(() -> System.out.println(new int[] {1, 1 / zero}.length));
    }

    void touch() { own[0] = own[0] + 1; }
}
