// JDK 11 -Xmx20m -XX:MaxDirectMemorySize=3m -XX:+DisableExplicitGC
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import sun.misc.Unsafe;

public class Main {
    public static void main(String[] args) throws Exception {
        Field only = Unsafe.class.getDeclaredField("theUnsafe");
        only.setAccessible(true);
        Unsafe unsafe = (Unsafe) only.get(null);
        for (int round = 0; round < 5; round++) {
            ByteBuffer buffer = ByteBuffer.allocateDirect(2 << 20);
            unsafe.invokeCleaner(buffer);
            unsafe.invokeCleaner(buffer);
            System.out.println(buffer.capacity());
        }
        try {
            unsafe.invokeCleaner(ByteBuffer.allocate(1));
        } catch (IllegalArgumentException refused) {
            System.out.println(refused.getMessage());
        }
    }
}
