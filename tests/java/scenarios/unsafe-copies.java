// JDK 8 -Xmx20m
import java.lang.reflect.Field;
import java.util.Arrays;
import sun.misc.Unsafe;

public class Main {
    int count = 1;

    public static void main(String[] args) throws Exception {
        Field only = Unsafe.class.getDeclaredField("theUnsafe");
        only.setAccessible(true);
        Unsafe unsafe = (Unsafe) only.get(null);

        long block = unsafe.allocateMemory(9000);
        unsafe.putLong(block + 4092, 0x0102030405060708L);
        block = unsafe.reallocateMemory(block, 20_000);
        unsafe.copyMemory(block + 4092, block + 4094, 8);
        byte[] bytes = new byte[10];
        unsafe.copyMemory(null, block + 4092, bytes, Unsafe.ARRAY_BYTE_BASE_OFFSET, bytes.length);
        System.out.println(Arrays.toString(bytes) + " " + unsafe.reallocateMemory(block, 0));
        System.out.println(Unsafe.ARRAY_LONG_BASE_OFFSET + " " + Unsafe.ARRAY_OBJECT_INDEX_SCALE);

        Main main = new Main();
        long count = unsafe.objectFieldOffset(Main.class.getDeclaredField("count"));
        unsafe.putOrderedInt(main, count, 2);
        System.out.println(unsafe.getAndSetInt(main, count, 3) + " " + main.count);
        try {
            unsafe.throwException(new java.io.IOException("unchecked"));
        } catch (Exception thrown) {
            System.out.println(thrown);
        }
    }
}
