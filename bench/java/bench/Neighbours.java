package bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Run;
import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Stalled;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.system.TimeUtils;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Measures how long one player waits for their moves while other clients load the server heavily. */
final class Neighbours {

    private static final int ROUNDS = 3;

    private Neighbours() {}

    /** Starts a server with its limits on, and waits until ten seconds after its start. */
    static Server settled(Server server) {
        server.without("ARCADE_WARM_UP").without("ARCADE_LIMITS_ENABLED").start();
        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(Mode.pick(10, 0)));
        return server;
    }

    /** Returns the waits of a player who moves twenty times a second for as long as the other load runs. */
    static List<Double> movesDuring(Server server, Runnable trouble) {
        Tab tab = Benchmark.playedTo(server, Load.PLAYS.get(0), 1);
        CompletableFuture<Void> going = CompletableFuture.runAsync(trouble, task -> new Thread(task).start());
        List<Double> waits = new ArrayList<>();
        do {
            waits.add(Figures.millis(() -> assertThat(tab.send("n").status()).isEqualTo(200)));
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        } while (!going.isDone());
        going.join();
        return waits;
    }

    /** Times an assignment page, alone and while three students paste a whole hunt with wrong distances. */
    static void pastes() {
        try (Server server = settled(Servers.product())) {
            List<String> digs = IntStream.range(0, 100)
                    .mapToObj(i -> "" + (char) ('a' + i % 26) + (char) ('a' + i / 26))
                    .toList();
            String game = Run.ofLines(
                            Played.setup(Courseworks.standard().games().named("hunt"), "seed=1&repeats=allow"),
                            Stream.concat(Stream.of("26"), digs.stream()).toList())
                    .transcript(true)
                    .replace("Distance: ", "Distance: 1");
            DoubleSupplier page =
                    () -> Figures.medianMillis(1, () -> server.visitor().get("/learn/hunt"));
            new Figures()
                    .of("an assignment page", page)
                    .of("the longest beside three pastes", () -> {
                        CompletableFuture<?> pastes = CompletableFuture.supplyAsync(() -> Programs.atOnce(
                                3,
                                i -> assertThat(server.visitor()
                                                .post("/check/hunt", "output", game)
                                                .status())
                                        .isEqualTo(200)));
                        double longest = 0;
                        do {
                            longest = Math.max(longest, page.getAsDouble());
                        } while (!pastes.isDone());
                        pastes.join();
                        return longest;
                    })
                    .take(1, ROUNDS, "ms");
        }
    }

    static void stalls() {
        try (Server server = settled(Servers.product())) {
            new Figures()
                    .of(
                            "longest move beside 450 stalled uploads",
                            () -> longestBeside(server, Stalled.upload("/play/birds", 1_000)))
                    .of(
                            "longest move beside 450 stalled downloads",
                            () -> longestBeside(server, "GET /arcade-check.jar HTTP/1.1\r\nHost: x\r\n\r\n".repeat(3)))
                    .take(0, ROUNDS, "ms");
        }
    }

    /**
     * Returns the longest of 20 moves. They begin a second after the other clients' requests, when those have stalled.
     */
    private static double longestBeside(Server server, String request) {
        Tab tab = Benchmark.playedTo(server, Load.PLAYS.get(0), 1);
        try (Stalled stalled = new Stalled(server, Mode.pick(450, 4), request)) {
            assertThat(stalled.first().isConnected()).isTrue();
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
            return DoubleStream.generate(() -> Figures.medianMillis(1, () -> tab.send("n")))
                    .limit(20)
                    .max()
                    .orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void forks() {
        try (Server server = Servers.product().start()) {
            String fork = "/runs/"
                    + Benchmark.playedTo(server, Load.PLAYS.get(2), Mode.pick(10_000, 50))
                            .runId() + "/fork";
            server.kill();
            settled(server);
            for (int round = 0; round < Mode.pick(ROUNDS, 1); round++) {
                List<Double> waits = movesDuring(server, () -> forkForEightSeconds(server, fork));
                Figures.print("moves while 30 fork 10,000 commands, round " + (round + 1), waits, "ms");
            }
        }
    }

    private static void forkForEightSeconds(Server server, String fork) {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(Mode.pick(8, 1));
        Programs.atOnce(30, thread -> {
            Visitor browser = server.visitor();
            String form = Visitor.form("_csrf", browser.token());
            while (System.nanoTime() < end) {
                assertThat(browser.postForm(fork, false, form).status()).isIn(303, 429);
            }
            return thread;
        });
    }

    static void exports() {
        try (Server server = settled(Servers.product())) {
            Teacher teacher = Teacher.withClass(server.visitor(), "Lecture");
            int students = Mode.pick(1_000, 3);
            String numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) ";
            JdbcClient db = server.db();
            db.sql(numbers + "INSERT INTO players SELECT hex(randomblob(11)), TRUE FROM n")
                    .param(students)
                    .update();
            db.sql("INSERT INTO seats SELECT id, ?, id, 'A student', id, NULL, 'c' FROM players")
                    .param(teacher.code())
                    .update();
            db.sql(
                            numbers
                                    + "INSERT INTO runs SELECT hex(randomblob(11)), id, 'hunt', i, 'treasures=1', 0, 'ended', 'Beat the troll', 0, 0, ?, FALSE, '', 3, 3, '', 3, FALSE, FALSE FROM n CROSS JOIN players")
                    .params(50, TimeUtils.toMicros(Instant.now()))
                    .update();
            new Figures()
                    .of(
                            "six exports at once, of 1,000 students with 50 runs each",
                            () -> Figures.millis(() -> assertThat(Programs.atOnce(
                                            6,
                                            thread -> teacher.browser()
                                                    .get(teacher.classPath() + "/results.csv")
                                                    .body()
                                                    .lines()
                                                    .count()))
                                    .containsOnly(50L * students + 1)))
                    .take(0, ROUNDS, "ms");
        }
    }
}
