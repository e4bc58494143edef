package dev.labarcade.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Opens connections to a test server that each send the start of a request, and then neither send nor read. */
public final class Stalled implements AutoCloseable {

    private final List<Socket> sockets = new ArrayList<>();

    public Stalled(Server server, int count, String request) throws IOException {
        for (int i = 0; i < count; i++) {
            Socket socket = new Socket();
            sockets.add(socket);
            socket.setReceiveBufferSize(1_024);
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
        }
    }

    public static String upload(String path, int length) {
        return "POST " + path
                + " HTTP/1.1\r\nHost: x\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: " + length
                + "\r\n\r\nn";
    }

    /** Returns a request whose response is several megabytes of transcript. */
    public static String download() {
        String commands = "n\n".repeat(8_000);
        return "POST /transcript/birds HTTP/1.1\r\nHost: x\r\nContent-Length: " + commands.length() + "\r\n\r\n"
                + commands;
    }

    public Socket first() {
        return sockets.get(0);
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
