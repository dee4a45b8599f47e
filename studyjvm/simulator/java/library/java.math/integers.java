// Integers of any size. Native code does the arithmetic, and expects `signum`, then `mag`, as the first fields.

@Sized class BigInteger extends Number implements Comparable<BigInteger> {
    private static final int LARGEST_SHARED = 16;
    private static final BigInteger[] SHARED = new BigInteger[2 * LARGEST_SHARED + 1];
    static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TEN = valueOf(10);
    @Since(9) static final BigInteger TWO = valueOf(2);
    private int signum;
    private int[] mag;
    // These take the room of the figures that the JDK caches.
    private int bitCount, bitLength, lowestSetBit, firstNonzero;

    private BigInteger() { }
    BigInteger(String digits) { this(digits, 10); }
    BigInteger(String digits, int radix) { parse(digits, radix); }
    BigInteger(int signum, byte[] magnitude) {
        if (signum < -1 || signum > 1) throw new NumberFormatException("Invalid signum value");
        read(signum, magnitude);
    }
    private native void read(int signum, byte[] magnitude);
    private native void parse(String digits, int radix);
    private native void become(long value);
    private native void become(String operation, BigInteger left, BigInteger right);
    static BigInteger valueOf(long value) {
        int index = value >= -LARGEST_SHARED && value <= LARGEST_SHARED ? (int) value + LARGEST_SHARED : -1;
        if (index >= 0 && SHARED[index] != null) return SHARED[index];
        BigInteger made = new BigInteger();
        made.become(value);
        if (index >= 0) SHARED[index] = made;
        return made;
    }
    private BigInteger with(String operation, BigInteger other) {
        BigInteger result = new BigInteger();
        result.become(operation, this, other);
        return result;
    }
    BigInteger add(BigInteger other) { return other.signum == 0 ? this : signum == 0 ? other : with("add", other); }
    BigInteger subtract(BigInteger other) {
        return other.signum == 0 ? this : equals(other) ? ZERO : with("subtract", other);
    }
    BigInteger multiply(BigInteger other) { return other.signum * signum == 0 ? ZERO : with("multiply", other); }
    private static BigInteger divisor(BigInteger value) {
        if (value.signum == 0) throw new ArithmeticException("BigInteger divide by zero");
        return value;
    }
    BigInteger divide(BigInteger other) { return with("divide", divisor(other)).orZero(); }
    BigInteger remainder(BigInteger other) { return with("remainder", divisor(other)).orZero(); }
    private BigInteger orZero() { return signum == 0 ? ZERO : this; }
    BigInteger mod(BigInteger modulus) {
        if (modulus.signum <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.signum >= 0 ? rest : rest.add(modulus);
    }
    BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        return with("pow", valueOf(exponent));
    }
    BigInteger gcd(BigInteger other) { return with("gcd", other); }
    BigInteger shiftLeft(int count) { return count == 0 ? this : with("shift", valueOf(count)); }
    BigInteger shiftRight(int count) { return count == 0 ? this : with("shift", valueOf(-(long) count)); }
    BigInteger negate() { return ZERO.with("subtract", this); }
    BigInteger abs() { return signum < 0 ? negate() : this; }
    BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
    BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    int signum() { return signum; }
    native int bitLength();
    private native int compare(BigInteger other);
    int compareTo(BigInteger other) { return compare(other); }
    boolean equals(Object other) { return other instanceof BigInteger that && compare(that) == 0; }
    int hashCode() {
        int hash = 0;
        for (int word : mag) hash = 31 * hash + word;
        return hash * signum;
    }
    private native long lowBits();
    int intValue() { return (int) lowBits(); }
    long longValue() { return lowBits(); }
    float floatValue() { return Float.parseFloat(toString()); }
    double doubleValue() { return Double.parseDouble(toString()); }
    private native String spelled(int radix);
    String toString() { return spelled(10); }
    String toString(int radix) { return spelled(radix); }
}
