package dev.labarcade.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Simulates players who keep moving whatever happens to the server. Like the real page, each player repeats a request
 * until it is answered.
 */
public final class Crowd implements AutoCloseable {

    private final List<Tab> tabs;
    private final List<Future<List<String>>> answered;
    private final AtomicInteger moves = new AtomicInteger();
    private final ExecutorService threads;
    private volatile boolean playing = true;

    public Crowd(int size, Supplier<Visitor> browsers) {
        tabs = Stream.generate(() -> browsers.get().open("/play/explorer"))
                .limit(size)
                .toList();
        threads = Executors.newFixedThreadPool(size);
        answered = tabs.stream().map(tab -> threads.submit(() -> play(tab))).toList();
    }

    /**
     * Plays until stopped, and returns the commands that the server acknowledged. Every second command is numbered, so
     * that a lost, repeated or misplaced command shows in the stored log.
     */
    private List<String> play(Tab tab) throws InterruptedException {
        List<String> commands = new ArrayList<>();
        while (playing) {
            String[] post = {
                "move " + commands.size(),
                "nesw".substring(commands.size() / 2 % 4).substring(0, 1)
            };
            int status = tab.send(post).status();
            if (status == 200) {
                commands.addAll(List.of(post));
                moves.incrementAndGet();
            } else {
                assertThat(status == 0 || status >= 502).as("status %d", status).isTrue();
            }
            Thread.sleep(status == 200 ? 50 : 250);
            if (!playing && status != 200) {
                await().atMost(Duration.ofMinutes(1)).until(() -> tab.send(post).status() == 200);
                commands.addAll(List.of(post));
            }
        }
        return commands;
    }

    /** Waits until the server has answered three more requests per player, on average. */
    public void awaitMoves() {
        int target = moves.get() + 3 * tabs.size();
        await().atMost(Duration.ofMinutes(2)).until(() -> moves.get() >= target);
    }

    /**
     * Stops the players, and asserts that each run's stored log has exactly the commands that the server acknowledged.
     */
    public void assertEveryAnsweredMoveIsStoredOnce(JdbcClient db) throws InterruptedException, ExecutionException {
        playing = false;
        for (int i = 0; i < tabs.size(); i++) {
            List<String> commands = answered.get(i).get();
            assertThat(Stored.log(db, tabs.get(i).runId())).isNotEmpty().isEqualTo(commands);
            assertThat(tabs.get(i).reload().board())
                    .isEqualTo(tabs.get(i).shown().board());
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
