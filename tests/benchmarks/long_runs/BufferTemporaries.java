// At most 10x: -Xms128m -Xmx128m -XX:-DoEscapeAnalysis
public class BufferTemporaries {
    static void handle(int request) {
        byte[] buffer = new byte[100];
        buffer[0] = 1;
    }

    public static void main(String[] args) {
        for (int request = 0; request < 10_000_000; request++) handle(request);
        System.out.println("served");
    }
}
