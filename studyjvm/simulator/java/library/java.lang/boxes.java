// The boxes. Boxing itself, with its caches, is native, and expects `value` to be the only field.

abstract class Number implements Serializable {
    abstract int intValue();
    abstract long longValue();
    abstract float floatValue();
    abstract double doubleValue();
    byte byteValue() { return (byte) intValue(); }
    short shortValue() { return (short) intValue(); }
}

final class Integer extends Number implements Comparable<Integer>, IntegerType {
    static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff;
    static final int SIZE = 32, BYTES = 4;
    private int value;
    Integer(int value) { this.value = value; }
    static Integer valueOf(int value) { return value; }
    int intValue() { return value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) value; }
    double doubleValue() { return (double) value; }
    static String toString(int value) { return String.valueOf(value); }
    static int hashCode(int value) { return value; }
    static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
    String toString() { return toString(value); }
    int hashCode() { return hashCode(value); }
    int compareTo(Integer other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Integer box && value == box.value; }
    static int parseInt(String text) { return parseInt(text, 10); }
    static Integer valueOf(String text) { return parseInt(text); }
    static int parseInt(String text, int radix) { return (int) Long.parse(Long.checked(text), radix, 32); }
    static Integer valueOf(String text, int radix) { return parseInt(text, radix); }
    Integer(String text) { value = parseInt(text); }
    static int bitCount(int value) { return Long.bitCount(value & 0xffffffffL); }
    static int numberOfLeadingZeros(int value) { return Long.numberOfLeadingZeros(value & 0xffffffffL) - 32; }
    static int numberOfTrailingZeros(int value) { return bitCount(~value & value - 1); }
    static int highestOneBit(int value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    static int lowestOneBit(int value) { return value & -value; }
    static int signum(int value) { return compare(value, 0); }
    static String toBinaryString(int value) { return Long.unsigned(value & 0xffffffffL, 2); }
    static String toOctalString(int value) { return Long.unsigned(value & 0xffffffffL, 8); }
    static String toHexString(int value) { return Long.unsigned(value & 0xffffffffL, 16); }
    static String toString(int value, int radix) { return Long.inRadix(value, radix); }
    static int sum(int a, int b) { return a + b; }
    static int max(int a, int b) { return Math.max(a, b); }
    static int min(int a, int b) { return Math.min(a, b); }
}

final class Long extends Number implements Comparable<Long>, LongType {
    static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
    static final int SIZE = 64, BYTES = 8;
    private long value;
    Long(long value) { this.value = value; }
    static Long valueOf(long value) { return value; }
    long longValue() { return value; }
    int intValue() { return (int) value; }
    float floatValue() { return (float) value; }
    double doubleValue() { return (double) value; }
    static String toString(long value) { return String.valueOf(value); }
    static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }
    String toString() { return toString(value); }
    int hashCode() { return hashCode(value); }
    int compareTo(Long other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Long box && value == box.value; }
    static long parseLong(String text) { return parse(checked(text), 10, 64); }
    static long parseLong(String text, int radix) { return parse(checked(text), radix, 64); }
    Long(String text) { value = parseLong(text); }
    static Long valueOf(String text) { return parseLong(text); }
    static String toBinaryString(long value) { return Long.unsigned(value, 2); }
    static String toOctalString(long value) { return Long.unsigned(value, 8); }
    static String toHexString(long value) { return Long.unsigned(value, 16); }
    static String toString(long value, int radix) { return Long.inRadix(value, radix); }
    static long sum(long a, long b) { return a + b; }
    static long max(long a, long b) { return Math.max(a, b); }
    static long min(long a, long b) { return Math.min(a, b); }
    static native int bitCount(long value);
    static int numberOfLeadingZeros(long value) {
        for (int shift = 1; shift < SIZE; shift *= 2) value |= value >>> shift;
        return bitCount(~value);
    }
    static int numberOfTrailingZeros(long value) { return bitCount(~value & value - 1); }
    static long highestOneBit(long value) { return value & MIN_VALUE >>> numberOfLeadingZeros(value); }
    static long lowestOneBit(long value) { return value & -value; }
    static int signum(long value) { return compare(value, 0); }
    private static native long parse(String text, int radix, int bits);
    private static native String inRadix(long value, int radix);
    private static native String unsigned(long value, int radix);
    private static String checked(String text) {
        if (text != null) return text;
        throw new NumberFormatException(
                Vm.has(Change.NULL_NUMBER_MESSAGE) ? "Cannot parse null string" : "null");
    }
}

final class Short extends Number implements Comparable<Short>, ShortType {
    static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    static final int SIZE = 16, BYTES = 2;
    private short value;
    Short(short value) { this.value = value; }
    static Short valueOf(short value) { return value; }
    short shortValue() { return value; }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) value; }
    double doubleValue() { return (double) value; }
    static String toString(short value) { return String.valueOf(value); }
    static int hashCode(short value) { return value; }
    static int compare(short a, short b) { return a - b; }
    String toString() { return toString(value); }
    int hashCode() { return hashCode(value); }
    int compareTo(Short other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Short box && value == box.value; }
    static short parseShort(String text) { return (short) parseWithin(text, MIN_VALUE, MAX_VALUE); }
    static Short valueOf(String text) { return parseShort(text); }
    private static int parseWithin(String text, int least, int most) {
        int value = Integer.parseInt(text);
        if (value >= least && value <= most) return value;
        throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:10");
    }
}

final class Byte extends Number implements Comparable<Byte>, ByteType {
    static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    static final int SIZE = 8, BYTES = 1;
    private byte value;
    Byte(byte value) { this.value = value; }
    static Byte valueOf(byte value) { return value; }
    byte byteValue() { return value; }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) value; }
    double doubleValue() { return (double) value; }
    static String toString(byte value) { return String.valueOf(value); }
    static int hashCode(byte value) { return value; }
    static int compare(byte a, byte b) { return a - b; }
    String toString() { return toString(value); }
    int hashCode() { return hashCode(value); }
    int compareTo(Byte other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Byte box && value == box.value; }
    static byte parseByte(String text) { return (byte) Short.parseWithin(text, MIN_VALUE, MAX_VALUE); }
    static Byte valueOf(String text) { return parseByte(text); }
}

final class Double extends Number implements Comparable<Double>, DoubleType {
    static final double MIN_VALUE = 4.9e-324, MAX_VALUE = 1.7976931348623157e308;
    static final int SIZE = 64, BYTES = 8;
    static final double POSITIVE_INFINITY = 1d / 0, NEGATIVE_INFINITY = -1d / 0, NaN = 0d / 0;
    private double value;
    Double(double value) { this.value = value; }
    static Double valueOf(double value) { return value; }
    double doubleValue() { return value; }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    float floatValue() { return (float) value; }
    static String toString(double value) { return String.valueOf(value); }
    static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }
    static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }
    String toString() { return toString(value); }
    int hashCode() { return hashCode(value); }
    int compareTo(Double other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Double box && compare(value, box.value) == 0; }
    static native double parseDouble(String text);
    Double(String text) { value = parseDouble(text); }
    static Double valueOf(String text) { return parseDouble(text); }
    static native long doubleToLongBits(double value);
    static native double longBitsToDouble(long bits);
    static boolean isNaN(double value) { return value != value; }
    static boolean isInfinite(double value) { return Math.abs(value) == POSITIVE_INFINITY; }
    boolean isNaN() { return isNaN(value); }
    static double sum(double a, double b) { return a + b; }
    static double max(double a, double b) { return Math.max(a, b); }
    static double min(double a, double b) { return Math.min(a, b); }
}

final class Float extends Number implements Comparable<Float>, FloatType {
    static final float MIN_VALUE = 1.4e-45f, MAX_VALUE = 3.4028235e38f;
    static final int SIZE = 32, BYTES = 4;
    static final float POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0, NaN = 0f / 0;
    private float value;
    Float(float value) { this.value = value; }
    static Float valueOf(float value) { return value; }
    float floatValue() { return value; }
    int intValue() { return (int) value; }
    long longValue() { return (long) value; }
    double doubleValue() { return (double) value; }
    static String toString(float value) { return String.valueOf(value); }
    static int hashCode(float value) { return floatToIntBits(value); }
    static int compare(float a, float b) { return Double.compare(a, b); }
    String toString() { return toString(value); }
    int hashCode() { return hashCode(value); }
    int compareTo(Float other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Float box && compare(value, box.value) == 0; }
    static native float parseFloat(String text);
    Float(String text) { value = parseFloat(text); }
    Float(double value) { this.value = (float) value; }
    static Float valueOf(String text) { return parseFloat(text); }
    static native int floatToIntBits(float value);
    static native float intBitsToFloat(int bits);
    static boolean isNaN(float value) { return value != value; }
    static boolean isInfinite(float value) { return Math.abs(value) == POSITIVE_INFINITY; }
    boolean isNaN() { return isNaN(value); }
}

final class Boolean implements Serializable, Comparable<Boolean>, BooleanType {
    static final Boolean TRUE = true, FALSE = false;
    private boolean value;
    Boolean(boolean value) { this.value = value; }
    static Boolean valueOf(boolean value) { return value; }
    boolean booleanValue() { return value; }
    static String toString(boolean value) { return String.valueOf(value); }
    static int hashCode(boolean value) { return value ? 1231 : 1237; }
    static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    String toString() { return toString(value); }
    int hashCode() { return hashCode(value); }
    int compareTo(Boolean other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Boolean box && value == box.value; }
    static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
    Boolean(String text) { value = parseBoolean(text); }
    static Boolean valueOf(String text) { return parseBoolean(text); }
}

final class Character implements Serializable, Comparable<Character>, CharacterType {
    static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
    static final int SIZE = 16, BYTES = 2;
    private char value;
    Character(char value) { this.value = value; }
    static Character valueOf(char value) { return value; }
    char charValue() { return value; }
    static String toString(char value) { return String.valueOf(value); }
    static int hashCode(char value) { return value; }
    static int compare(char a, char b) { return a - b; }
    String toString() { return toString(value); }
    int hashCode() { return hashCode(value); }
    int compareTo(Character other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Character box && value == box.value; }
    static native boolean isDigit(char value);
    static native boolean isLetter(char value);
    static native boolean isLowerCase(char value);
    static native boolean isUpperCase(char value);
    static native boolean isWhitespace(char value);
    static boolean isLetterOrDigit(char value) { return isLetter(value) || isDigit(value); }
    static native char toLowerCase(char value);
    static native char toUpperCase(char value);
    static int getNumericValue(char value) {
        if (value > 127) Vm.refuse("Character.getNumericValue('" + value + "')");
        return isDigit(value) ? value - '0' : isLetter(value) ? toLowerCase(value) - 'a' + 10 : -1;
    }
}

// A box inherits its `TYPE`, so that it has no static initialiser for every call to check.
private interface IntegerType { Class<Integer> TYPE = int.class; }
private interface LongType { Class<Long> TYPE = long.class; }
private interface ShortType { Class<Short> TYPE = short.class; }
private interface ByteType { Class<Byte> TYPE = byte.class; }
private interface DoubleType { Class<Double> TYPE = double.class; }
private interface FloatType { Class<Float> TYPE = float.class; }
private interface BooleanType { Class<Boolean> TYPE = boolean.class; }
private interface CharacterType { Class<Character> TYPE = char.class; }
