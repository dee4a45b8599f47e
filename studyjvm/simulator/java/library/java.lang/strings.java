// Strings and builders. Their text is kept by native code; the fields give them the JDK's sizes.

interface CharSequence {
    int length();
    char charAt(int index);
    default IntStream chars() { return IntStream.range(0, length()).map(index -> charAt(index)); }
    @Since(15) default boolean isEmpty() { return length() == 0; }
}

final class String implements Serializable, Comparable<String>, CharSequence {
    private Object value;
    private int hash;
    native String() { }
    native String(String original) { }
    native String(StringBuilder builder) { }
    native String(StringBuffer buffer) { }
    native String(char[] characters) { }
    native String(char[] characters, int start, int count) { }
    native String(byte[] bytes) { }
    native String(byte[] bytes, int start, int count) { }
    native String(byte[] bytes, Charset charset) { }
    native String(byte[] bytes, String charset) throws UnsupportedEncodingException { }
    native String(byte[] bytes, int start, int count, Charset charset) { }
    native String(byte[] bytes, int start, int count, String charset) throws UnsupportedEncodingException { }
    native int length();
    native char charAt(int index);
    native boolean equals(Object other);
    native int hashCode();
    native String intern();
    native String substring(int start);
    native String substring(int start, int end);
    native String concat(String other);
    native boolean contains(CharSequence part);
    native boolean startsWith(String prefix);
    native boolean endsWith(String suffix);
    native int indexOf(int character);
    native int indexOf(int character, int start);
    native int indexOf(String part);
    native int indexOf(String part, int start);
    native int lastIndexOf(int character);
    native int lastIndexOf(String part);
    native String replace(char old, char replacement);
    native String replace(CharSequence old, CharSequence replacement);
    native String replaceAll(String pattern, String replacement);
    native boolean matches(String pattern);
    native String[] split(String pattern);
    native String toLowerCase();
    native String toUpperCase();
    native String trim();
    @Since(11) native String strip();
    @Since(11) native String repeat(int count);
    native char[] toCharArray();
    native byte[] getBytes();
    native byte[] getBytes(Charset charset);
    native byte[] getBytes(String charset) throws UnsupportedEncodingException;
    private native int compare(String other);
    private native String reversed();
    String toString() { return this; }
    boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    boolean startsWith(String prefix, int start) {
        return start >= 0 && start <= length() && substring(start).startsWith(prefix);
    }
    static String copyValueOf(char[] characters) { return new String(characters); }
    static String valueOf(char[] characters, int start, int count) { return new String(characters, start, count); }
    boolean isEmpty() { return length() == 0; }
    @Since(11) boolean isBlank() { return strip().isEmpty(); }
    @Since(11) String stripLeading() { return isBlank() ? "" : substring(indexOf(strip())); }
    @Since(11) String stripTrailing() { return isBlank() ? "" : substring(0, indexOf(strip()) + strip().length()); }
    @Since(11) Stream<String> lines() { return new BufferedReader(new StringReader(this), 1).lines(); }
    int lastIndexOf(int character, int last) {
        return last < 0 ? -1 : substring(0, Math.min(last, length() - 1) + 1).lastIndexOf(character);
    }
    int codePointAt(int index) {
        int high = charAt(index) - 0xd800, low = index + 1 < length() ? charAt(index + 1) - 0xdc00 : -1;
        return (high | low) >>> 10 == 0 ? 0x10000 + (high << 10 | low) : charAt(index);
    }
    boolean regionMatches(int start, String other, int otherStart, int count) {
        if (start < 0 || otherStart < 0 || count > length() - start || count > other.length() - otherStart) return false;
        while (count-- > 0) if (charAt(start++) != other.charAt(otherStart++)) return false;
        return true;
    }
    int compareTo(String other) { return compare(other); }
    int compareToIgnoreCase(String other) {
        for (int index = 0, end = Math.min(length(), other.length()); index < end; index++) {
            char mine = charAt(index), theirs = other.charAt(index);
            if (mine != theirs && folded(mine) != folded(theirs)) return folded(mine) - folded(theirs);
        }
        return length() - other.length();
    }
    private static char folded(char letter) { return Character.toLowerCase(Character.toUpperCase(letter)); }
    boolean equalsIgnoreCase(String other) { return other != null && compareToIgnoreCase(other) == 0; }
    @Since(15) String formatted(Object... arguments) { return format(this, arguments); }
    static native String format(String template, Object... arguments);
    static native String valueOf(char value);
    private static native String spell(long value);
    private static native String spell(float value);
    private static native String spell(double value);
    static String valueOf(int value) {
        return value == Integer.MIN_VALUE && !Vm.has(Change.SMALLEST_INT_IS_BUILT)
                ? "-2147483648" : spell(value);
    }
    static String valueOf(long value) { return spell(value); }
    static String valueOf(float value) { return spell(value); }
    static String valueOf(double value) { return spell(value); }
    static native String valueOf(char[] characters);
    static String valueOf(boolean value) { return value ? "true" : "false"; }
    static String valueOf(Object value) { return describe(value); }
    private static String describe(Object value) { return value == null ? "null" : value.toString(); }
    static String join(CharSequence separator, CharSequence... parts) {
        return join(separator, Arrays.asList(parts));
    }
    static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        StringJoiner joiner = new StringJoiner(separator);
        for (CharSequence each : parts) joiner.add(each);
        return joiner.toString();
    }
}

private abstract class TextBuilder<B> implements Serializable, CharSequence, Comparable<B> {
    private byte[] value;
    private int count;
    private byte width;
    private Object pieces;
    private native void open(int capacity);
    private native void add(Object value);
    private native void add(boolean value);
    private native void add(char value);
    private native void add(float value);
    private native void add(double value);
    private native void add(char[] value);
    private native void splice(int start, int end, String text);
    native char charAt(int index);
    native String toString();
    native void ensureCapacity(int capacity);
    void trimToSize() { if (count < capacity()) value = new byte[count * width]; }
    int length() { return count; }
    @Since(11) int compareTo(B other) { return toString().compareTo(other.toString()); }
    int capacity() { return value.length / width; }
    B append(Object value) { add(String.describe(value)); return (B) this; }
    B append(boolean value) { add(value); return (B) this; }
    B append(char value) { add(value); return (B) this; }
    native B append(String value);
    native B append(long value);
    B append(float value) { add(value); return (B) this; }
    B append(double value) { add(value); return (B) this; }
    B append(char[] value) { add(value); return (B) this; }
    B insert(int index, Object value) { splice(index, index, String.describe(value)); return (B) this; }
    B insert(int index, char[] value) { return insert(index, new String(value)); }
    B replace(int start, int end, String text) { splice(start, end, Objects.requireNonNull(text)); return (B) this; }
    B delete(int start, int end) { return replace(start, end, ""); }
    B deleteCharAt(int index) { charAt(index); return delete(index, index + 1); }
    B reverse() { return replace(0, count, toString().reversed()); }
    void setCharAt(int index, char value) { charAt(index); replace(index, index + 1, String.valueOf(value)); }
    void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException("String index out of range: " + length);
        if (length > count) add(new char[length - count]);
        else delete(length, count);
    }
    int indexOf(String part) { return toString().indexOf(part); }
    int indexOf(String part, int start) { return toString().indexOf(part, start); }
    int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    String substring(int start) { return toString().substring(start); }
    String substring(int start, int end) { return toString().substring(start, end); }
}

@Parent("java.lang.AbstractStringBuilder") final class StringBuilder extends TextBuilder<StringBuilder> {
    StringBuilder() { open(16); }
    StringBuilder(int capacity) { open(capacity); }
    StringBuilder(CharSequence text) { open(text.length() + 16); add(text); }
}

@Parent("java.lang.AbstractStringBuilder") final class StringBuffer extends TextBuilder<StringBuffer> {
    StringBuffer() { open(16); }
    StringBuffer(int capacity) { open(capacity); }
    StringBuffer(CharSequence text) { open(text.length() + 16); add(text); }
}
