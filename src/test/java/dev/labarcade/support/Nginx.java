package dev.labarcade.support;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs nginx on the loopback interface, to test a configuration that the project ships. */
public final class Nginx implements AutoCloseable {

    private final Process process;

    /** Starts nginx with the given {@code server} and {@code upstream} blocks, and waits until the port is open. */
    public Nginx(Path folder, String blocks, int port) throws IOException {
        Files.writeString(folder.resolve("nginx.conf"), """
                daemon off; master_process off; pid nginx.pid;
                events {}
                http {
                  access_log off;
                  client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path a; uwsgi_temp_path b; scgi_temp_path c;
                """ + blocks + "}");
        process = new ProcessBuilder(
                        Programs.need("nginx").toString(),
                        "-p",
                        folder.toString(),
                        "-e",
                        "error.log",
                        "-c",
                        "nginx.conf")
                .start();
        await().ignoreExceptions().until(() -> {
            new Socket(InetAddress.getLoopbackAddress(), port).close();
            return true;
        });
    }

    @Override
    public void close() {
        process.destroy();
    }
}
