package dev.labarcade.system.limits;

import dev.labarcade.system.RequestRefusedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Limits how many requests of one kind may run at once, how many may wait, and how many may come from one client. */
public final class ConcurrencyLimit {

    @FunctionalInterface
    public interface Work<E extends Exception> {
        void run() throws E;
    }

    private final String subject;
    private final int capacity;
    private final int maxPerClient;
    private final Semaphore running;
    /** Has one entry, the client's key, for each request that is running or waiting. */
    private final List<String> admittedClients = new ArrayList<>();

    ConcurrencyLimit(String subject, int atOnce, int capacity, int maxPerClient) {
        this.subject = subject;
        this.capacity = capacity;
        this.maxPerClient = maxPerClient;
        this.running = new Semaphore(atOnce, true);
    }

    /**
     * Waits for a free slot, and then runs the work.
     *
     * @throws RequestRefusedException if too many requests are already running or waiting, in total or from this client
     */
    public <E extends Exception> void run(String client, Work<E> work) throws E {
        admit(client);
        running.acquireUninterruptibly();
        try {
            work.run();
        } finally {
            running.release();
            dismiss(client);
        }
    }

    /** Waits for a free slot as {@link #run} does, and then runs the work and returns its result. */
    public <T> T get(String client, Supplier<T> work) {
        List<T> result = new ArrayList<>();
        run(client, () -> result.add(work.get()));
        return result.get(0);
    }

    private synchronized void admit(String client) {
        if (admittedClients.size() >= capacity || Collections.frequency(admittedClients, client) >= maxPerClient) {
            throw RequestRefusedException.tooMany(subject + " are under way just now", 5);
        }
        admittedClients.add(client);
    }

    private synchronized void dismiss(String client) {
        admittedClients.remove(client);
    }
}
