public class Humongous {
    static final int KB = 1024;
    static byte[] small, large, huge, temp;

    public static void main(String[] args) {
        small = new byte[400 * KB];
        large = new byte[600 * KB];
        huge = new byte[2500 * KB];
        huge = null;
        for (int i = 0; i < 35; i++) {
            temp = new byte[200 * KB];
        }
    }
}
