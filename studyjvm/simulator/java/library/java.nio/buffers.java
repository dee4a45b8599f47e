// Byte buffers. A direct one takes memory outside the heap, which comes back only after it is collected.

class BufferOverflowException extends RuntimeException;
class BufferUnderflowException extends RuntimeException;
class InvalidMarkException extends IllegalStateException;

final class ByteOrder {
    static final ByteOrder BIG_ENDIAN = new ByteOrder(), LITTLE_ENDIAN = new ByteOrder();
    private ByteOrder() { }
    static ByteOrder nativeOrder() { return LITTLE_ENDIAN; }
    String toString() { return this == BIG_ENDIAN ? "BIG_ENDIAN" : "LITTLE_ENDIAN"; }
}

private final class DirectByteBuffer extends ByteBuffer implements DirectBuffer {
    ByteBuffer.Reservation reservation;
    DirectByteBuffer(int capacity) { super(Vm.offHeapBytes(capacity)); }
    sun.misc.Cleaner cleaner() { return new sun.misc.Cleaner(this); }
    // Gives the memory back at once. A real JVM may crash if the buffer is used afterwards.
    void release() {
        if (reservations.remove(reservation)) reserved -= reservation.bytes;
        reservation.clear();
        isReleased = true;
    }
}

@StandIn class ByteBuffer {
    private static class Reservation extends PhantomReference<ByteBuffer> {
        int bytes;
        Reservation(ByteBuffer buffer) { super(buffer, released); bytes = buffer.capacity(); }
    }
    private static ReferenceQueue<ByteBuffer> released;
    private static Set<Reservation> reservations;
    private static long reserved, allowed;
    private final byte[] bytes;
    private int position, limit, mark = -1;
    private boolean isDirect, isLittleEndian, isReleased;

    private ByteBuffer(byte[] bytes) { this.bytes = bytes; limit = bytes.length; }
    static ByteBuffer wrap(byte[] bytes) { return new ByteBuffer(bytes); }
    static ByteBuffer allocate(int capacity) { return wrap(new byte[checked(capacity)]); }
    private static int checked(int capacity) {
        if (capacity >= 0) return capacity;
        throw new IllegalArgumentException(Vm.has(Change.MODULES) ? "capacity < 0: (" + capacity + " < 0)" : null);
    }
    static ByteBuffer allocateDirect(int capacity) {
        if (released == null) {
            released = new ReferenceQueue<>();
            reservations = new HashSet<>();
            allowed = Vm.directLimit();
        }
        if (!hasRoom(capacity)) System.gc();
        if (!hasRoom(capacity)) {
            throw new OutOfMemoryError(!Vm.has(Change.DIRECT_MEMORY_MESSAGE)
                    ? "Direct buffer memory" : "Cannot reserve " + capacity
                    + " bytes of direct buffer memory (allocated: " + reserved + ", limit: " + allowed + ")");
        }
        DirectByteBuffer buffer = new DirectByteBuffer(checked(capacity));
        buffer.isDirect = true;
        reservations.add(buffer.reservation = new Reservation(buffer));
        reserved += capacity;
        return buffer;
    }
    private static boolean hasRoom(int capacity) {
        freeCollected();
        return reserved + capacity <= allowed;
    }
    private static void freeCollected() {
        Vm.awaitHandler(null);
        for (Object each; released != null && (each = released.poll()) != null; reservations.remove(each)) {
            reserved -= ((Reservation) each).bytes;
        }
    }
    private byte[] contents() {
        if (isReleased) Vm.stop("wild-buffer", "");
        return bytes;
    }
    boolean isDirect() { return isDirect; }
    int capacity() { return bytes.length; }
    int position() { return position; }
    int limit() { return limit; }
    int remaining() { return limit - position; }
    boolean hasRemaining() { return position < limit; }
    boolean hasArray() { return !isDirect; }
    byte[] array() {
        if (isDirect) throw new UnsupportedOperationException();
        return bytes;
    }
    ByteOrder order() { return isLittleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN; }
    ByteBuffer order(ByteOrder order) { isLittleEndian = order != ByteOrder.BIG_ENDIAN; return this; }
    private static void checkBound(String name, int value, String boundName, int bound) {
        if (value >= 0 && value <= bound) return;
        if (!Vm.has(Change.MODULES)) throw new IllegalArgumentException();
        throw new IllegalArgumentException(value < 0
                ? name + " < 0: (" + value + " < 0)" : name + " > " + boundName + ": (" + value + " > " + bound + ")");
    }
    ByteBuffer position(int next) {
        checkBound("newPosition", next, "limit", limit);
        if (mark > next) mark = -1;
        position = next;
        return this;
    }
    ByteBuffer limit(int next) {
        checkBound("newLimit", next, "capacity", capacity());
        limit = next;
        return position(Math.min(position, next));
    }
    ByteBuffer mark() { mark = position; return this; }
    ByteBuffer reset() {
        if (mark < 0) throw new InvalidMarkException();
        return position(mark);
    }
    ByteBuffer rewind() { position = 0; mark = -1; return this; }
    ByteBuffer clear() { limit = bytes.length; return rewind(); }
    ByteBuffer flip() { limit = position; return rewind(); }
    ByteBuffer compact() {
        int kept = remaining();
        System.arraycopy(contents(), position, bytes, 0, kept);
        return clear().position(kept);
    }
    // These two move the position past `count` bytes, and return where those start.
    private int toRead(int count) {
        if (count > remaining()) throw new BufferUnderflowException();
        return (position += count) - count;
    }
    private int toWrite(int count) {
        if (count > remaining()) throw new BufferOverflowException();
        return (position += count) - count;
    }
    // Where the least significant byte lies, among the `count` bytes at the index.
    private int lowestPlace(int index, int count) {
        if (index < 0 || index > limit - count) throw new IndexOutOfBoundsException();
        return isLittleEndian ? index : index + count - 1;
    }
    private long read(int index, int count) {
        byte[] from = contents();
        long value = 0;
        int place = lowestPlace(index, count), step = isLittleEndian ? 1 : -1;
        for (int at = 0; at < count; at++) value |= (from[place + step * at] & 0xffL) << 8 * at;
        return value;
    }
    private ByteBuffer write(int index, int count, long value) {
        byte[] to = contents();
        int place = lowestPlace(index, count), step = isLittleEndian ? 1 : -1;
        for (int at = 0; at < count; at++) to[place + step * at] = (byte) (value >> 8 * at);
        return this;
    }
    byte get() { return get(toRead(1)); }
    byte get(int index) { return (byte) read(index, 1); }
    ByteBuffer put(byte value) { return put(toWrite(1), value); }
    ByteBuffer put(int index, byte value) { return write(index, 1, value); }
    char getChar() { return getChar(toRead(2)); }
    char getChar(int index) { return (char) read(index, 2); }
    ByteBuffer putChar(char value) { return putChar(toWrite(2), value); }
    ByteBuffer putChar(int index, char value) { return write(index, 2, value); }
    short getShort() { return getShort(toRead(2)); }
    short getShort(int index) { return (short) read(index, 2); }
    ByteBuffer putShort(short value) { return putShort(toWrite(2), value); }
    ByteBuffer putShort(int index, short value) { return write(index, 2, value); }
    int getInt() { return getInt(toRead(4)); }
    int getInt(int index) { return (int) read(index, 4); }
    ByteBuffer putInt(int value) { return putInt(toWrite(4), value); }
    ByteBuffer putInt(int index, int value) { return write(index, 4, value); }
    long getLong() { return getLong(toRead(8)); }
    long getLong(int index) { return read(index, 8); }
    ByteBuffer putLong(long value) { return putLong(toWrite(8), value); }
    ByteBuffer putLong(int index, long value) { return write(index, 8, value); }
    float getFloat() { return getFloat(toRead(4)); }
    float getFloat(int index) { return Float.intBitsToFloat((int) read(index, 4)); }
    ByteBuffer putFloat(float value) { return putFloat(toWrite(4), value); }
    ByteBuffer putFloat(int index, float value) { return write(index, 4, Float.floatToIntBits(value)); }
    double getDouble() { return getDouble(toRead(8)); }
    double getDouble(int index) { return Double.longBitsToDouble(read(index, 8)); }
    ByteBuffer putDouble(double value) { return putDouble(toWrite(8), value); }
    ByteBuffer putDouble(int index, double value) { return write(index, 8, Double.doubleToLongBits(value)); }
    ByteBuffer get(byte[] target) { return get(target, 0, target.length); }
    ByteBuffer get(byte[] target, int start, int count) {
        Objects.checkRange(start, count, target.length);
        System.arraycopy(contents(), toRead(count), target, start, count);
        return this;
    }
    ByteBuffer put(byte[] values) { return put(values, 0, values.length); }
    ByteBuffer put(byte[] values, int start, int count) {
        Objects.checkRange(start, count, values.length);
        System.arraycopy(values, start, contents(), toWrite(count), count);
        return this;
    }
    ByteBuffer put(ByteBuffer source) {
        if (source == this) Vm.refuse("buffer.put(buffer)");
        put(source.contents(), source.position, source.remaining());
        source.position = source.limit;
        return this;
    }
    @Internal String jdkClass() { return isDirect ? "java.nio.DirectByteBuffer" : "java.nio.HeapByteBuffer"; }
    String toString() {
        return jdkClass() + "[pos=" + position + " lim=" + limit + " cap=" + capacity() + "]";
    }
    int hashCode() {
        int hash = 1;
        for (int index = limit - 1; index >= position; index--) hash = 31 * hash + contents()[index];
        return hash;
    }
    boolean equals(Object other) {
        if (!(other instanceof ByteBuffer that) || that.remaining() != remaining()) return false;
        for (int offset = 0; offset < remaining(); offset++) {
            if (contents()[position + offset] != that.contents()[that.position + offset]) return false;
        }
        return true;
    }
}
