// The parts of Unsafe that demonstrations use. Its memory is simulated, and a wild access stops the run.

final class Unsafe {
    private static final Unsafe theUnsafe = new Unsafe();
    static final int ADDRESS_SIZE = 8;
    static final int ARRAY_BYTE_BASE_OFFSET = theUnsafe.arrayBaseOffset(byte[].class);
    static final int ARRAY_BYTE_INDEX_SCALE = theUnsafe.arrayIndexScale(byte[].class);
    static final int ARRAY_CHAR_BASE_OFFSET = theUnsafe.arrayBaseOffset(char[].class);
    static final int ARRAY_CHAR_INDEX_SCALE = theUnsafe.arrayIndexScale(char[].class);
    static final int ARRAY_INT_BASE_OFFSET = theUnsafe.arrayBaseOffset(int[].class);
    static final int ARRAY_INT_INDEX_SCALE = theUnsafe.arrayIndexScale(int[].class);
    static final int ARRAY_LONG_BASE_OFFSET = theUnsafe.arrayBaseOffset(long[].class);
    static final int ARRAY_LONG_INDEX_SCALE = theUnsafe.arrayIndexScale(long[].class);
    static final int ARRAY_OBJECT_BASE_OFFSET = theUnsafe.arrayBaseOffset(Object[].class);
    static final int ARRAY_OBJECT_INDEX_SCALE = theUnsafe.arrayIndexScale(Object[].class);
    private Unsafe() { }
    static Unsafe getUnsafe() { throw new SecurityException("Unsafe"); }
    native long objectFieldOffset(Field field);
    native int arrayBaseOffset(Class<?> type);
    native int arrayIndexScale(Class<?> type);
    int addressSize() { return ADDRESS_SIZE; }
    int pageSize() { Vm.varies("machine"); return 4096; }
    native Object allocateInstance(Class<?> type) throws InstantiationException;
    native long allocateMemory(long bytes);
    native long reallocateMemory(long address, long bytes);
    native void freeMemory(long address);
    void copyMemory(long from, long to, long bytes) { copyMemory(null, from, null, to, bytes); }
    void copyMemory(Object source, long from, Object target, long to, long bytes) {
        if (bytes < 0) throw new IllegalArgumentException();
        boolean isUpwards = source == target && from < to;
        for (long done = 0; done < bytes; done++) {
            long offset = isUpwards ? bytes - 1 - done : done;
            putByte(target, to + offset, getByte(source, from + offset));
        }
    }
    @Since(9) void invokeCleaner(ByteBuffer buffer) {
        if (!buffer.isDirect()) throw new IllegalArgumentException(Vm.has(Change.CLEANER_SAYS_NOT_DIRECT)
                ? "Not a direct buffer" : "buffer is non-direct");
        ((DirectByteBuffer) buffer).release();
    }
    void throwException(Throwable thrown) { throw thrown; }
    native void setMemory(long address, long bytes, byte value);
    void loadFence() { }
    void storeFence() { }
    void fullFence() { }

    native boolean getBoolean(Object target, long offset);
    native void putBoolean(Object target, long offset, boolean value);
    native byte getByte(Object target, long offset);
    native void putByte(Object target, long offset, byte value);
    native char getChar(Object target, long offset);
    native void putChar(Object target, long offset, char value);
    native short getShort(Object target, long offset);
    native void putShort(Object target, long offset, short value);
    native int getInt(Object target, long offset);
    native void putInt(Object target, long offset, int value);
    native long getLong(Object target, long offset);
    native void putLong(Object target, long offset, long value);
    native float getFloat(Object target, long offset);
    native void putFloat(Object target, long offset, float value);
    native double getDouble(Object target, long offset);
    native void putDouble(Object target, long offset, double value);
    native Object getObject(Object target, long offset);
    native void putObject(Object target, long offset, Object value);

    byte getByte(long address) { return getByte(null, address); }
    void putByte(long address, byte value) { putByte(null, address, value); }
    char getChar(long address) { return getChar(null, address); }
    void putChar(long address, char value) { putChar(null, address, value); }
    short getShort(long address) { return getShort(null, address); }
    void putShort(long address, short value) { putShort(null, address, value); }
    int getInt(long address) { return getInt(null, address); }
    void putInt(long address, int value) { putInt(null, address, value); }
    long getLong(long address) { return getLong(null, address); }
    void putLong(long address, long value) { putLong(null, address, value); }
    float getFloat(long address) { return getFloat(null, address); }
    void putFloat(long address, float value) { putFloat(null, address, value); }
    double getDouble(long address) { return getDouble(null, address); }
    void putDouble(long address, double value) { putDouble(null, address, value); }

    int getIntVolatile(Object target, long offset) { return getInt(target, offset); }
    void putIntVolatile(Object target, long offset, int value) { putInt(target, offset, value); }
    void putOrderedInt(Object target, long offset, int value) { putInt(target, offset, value); }
    int getAndSetInt(Object target, long offset, int value) {
        int old = getInt(target, offset);
        putInt(target, offset, value);
        return old;
    }
    boolean compareAndSwapInt(Object target, long offset, int expected, int value) {
        if (getInt(target, offset) != expected) return false;
        putInt(target, offset, value);
        return true;
    }
    int getAndAddInt(Object target, long offset, int amount) {
        putInt(target, offset, getInt(target, offset) + amount);
        return getInt(target, offset) - amount;
    }

    long getLongVolatile(Object target, long offset) { return getLong(target, offset); }
    void putLongVolatile(Object target, long offset, long value) { putLong(target, offset, value); }
    void putOrderedLong(Object target, long offset, long value) { putLong(target, offset, value); }
    long getAndSetLong(Object target, long offset, long value) {
        long old = getLong(target, offset);
        putLong(target, offset, value);
        return old;
    }
    boolean compareAndSwapLong(Object target, long offset, long expected, long value) {
        if (getLong(target, offset) != expected) return false;
        putLong(target, offset, value);
        return true;
    }
    long getAndAddLong(Object target, long offset, long amount) {
        putLong(target, offset, getLong(target, offset) + amount);
        return getLong(target, offset) - amount;
    }

    Object getObjectVolatile(Object target, long offset) { return getObject(target, offset); }
    void putObjectVolatile(Object target, long offset, Object value) { putObject(target, offset, value); }
    void putOrderedObject(Object target, long offset, Object value) { putObject(target, offset, value); }
    Object getAndSetObject(Object target, long offset, Object value) {
        Object old = getObject(target, offset);
        putObject(target, offset, value);
        return old;
    }
    boolean compareAndSwapObject(Object target, long offset, Object expected, Object value) {
        if (getObject(target, offset) != expected) return false;
        putObject(target, offset, value);
        return true;
    }
}

@interface Contended { String value() default ""; }

// What frees a direct buffer's memory on JDK 8.
@Until(9) @StandIn final class Cleaner {
    private final DirectByteBuffer buffer;
    private Cleaner(DirectByteBuffer buffer) { this.buffer = buffer; }
    void clean() { buffer.release(); }
}
