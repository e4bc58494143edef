package dev.labarcade.system.limits;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/**
 * Half of the cores, for work that keeps a core busy for long. Nothing interrupts a virtual thread, so on a request's own such
 * work would hold up moves. It must never wait for a client.
 */
@Component
public class HeavyWork implements AutoCloseable {

    private static final int TEXT_A_TURN = 16_000;

    private final ExecutorService threads = Executors.newFixedThreadPool(
            Math.max(1, Runtime.getRuntime().availableProcessors() / 2), new CustomizableThreadFactory("heavy-"));

    /** Waits for its turn and its result. What the work throws is passed on. */
    public <T> T run(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, threads).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /**
     * Makes a long text a little at a time, and writes it on the caller's thread, so that a slow reader holds up only itself.
     *
     * @param made is told the length of each part
     */
    public void stream(Iterator<String> pieces, OutputStream out, IntConsumer made) throws IOException {
        for (String text = run(() -> some(pieces)); !text.isEmpty(); text = run(() -> some(pieces))) {
            made.accept(text.length());
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    private static String some(Iterator<String> pieces) {
        StringBuilder text = new StringBuilder();
        while (text.length() < TEXT_A_TURN && pieces.hasNext()) {
            text.append(pieces.next());
        }
        return text.toString();
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
