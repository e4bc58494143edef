package bench;

import static bench.Servers.warm;
import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs the measures that are named, or all of them. Any wrong answer or missing move ends it with an error. */
public final class Benchmark {

    private static final int ROUNDS = 5;

    private Benchmark() {}

    public static void main(String[] names) {
        Map<String, Runnable> measures = new LinkedHashMap<>();
        measures.put("throughput", Benchmark::throughput);
        measures.put("school", Benchmark::school);
        measures.put("start", Benchmark::start);
        measures.put("crowd", Benchmark::crowd);
        measures.put("lecture", Lecture::measure);
        measures.put("pastes", Neighbours::pastes);
        measures.put("paste-size", PasteTimes::measure);
        measures.put("long-run", Benchmark::longRun);
        measures.put("big-store", Benchmark::bigStore);
        measures.put("table", Benchmark::table);
        measures.put("term", Term::measure);
        measures.put("largest-class", LargestClass::measure);
        measures.put("flood", Benchmark::flood);
        measures.put("neighbours", Benchmark::neighbours);
        measures.put("stalls", Neighbours::stalls);
        measures.put("forks", Neighbours::forks);
        measures.put("exports", Neighbours::exports);
        measures.put("checker", CheckerTimes::measure);
        measures.put("marking", MarkingTimes::measure);
        measures.put("postgresql", OnPostgres::measure);
        assertThat(measures.keySet()).as("the measures").containsAll(List.of(names));

        System.out.println("Java " + Runtime.version() + " on "
                + Runtime.getRuntime().availableProcessors() + " cores: median (least to most)");
        if (Mode.IS_QUICK) {
            System.out.println(
                    "This is the quick mode. Its loads are far smaller than the names say, so its figures mean nothing.");
        }
        Runtime.getRuntime().addShutdownHook(new Thread(Servers::stopAll));
        for (String name : names.length == 0 ? measures.keySet() : List.of(names)) {
            System.out.println(name);
            measures.get(name).run();
        }
    }

    private static void throughput() {
        try (Server product = warm(Servers.product());
                Server release = warm(Servers.lastRelease())) {
            // Both encodings are measured in every round, so that neither is measured on a colder server than the
            // other.
            new Figures()
                    .of("gzip", () -> movesASecond(product, "gzip"))
                    .of("last release, gzip", () -> movesASecond(release, "gzip"))
                    .of("identity", () -> movesASecond(product, "identity"))
                    .of("last release, identity", () -> movesASecond(release, "identity"))
                    .take(2, 7, "moves/s")
                    .ratio("gzip", "last release, gzip")
                    .ratio("identity", "last release, identity");
        }
    }

    private static double movesASecond(Server server, String encoding) {
        return Load.play(server, 500, 5, 0, encoding).checkedAgainst(server).movesASecond();
    }

    private static void school() {
        try (Server product = warm(Servers.product());
                Server release = warm(Servers.lastRelease())) {
            for (Server server : List.of(product, release)) {
                Load.play(server, 2_000, 10, 1_000).checkedAgainst(server);
            }
            new Figures()
                    .of("1,000 players at one move a second, p99", () -> p99OfASchool(product, 1_000))
                    .of("2,000 players at one move a second, p99", () -> p99OfASchool(product, 2_000))
                    .of("the same on the last release", () -> p99OfASchool(release, 2_000))
                    .take(1, ROUNDS, "ms");
        }
    }

    private static double p99OfASchool(Server server, int players) {
        return Load.play(server, players, 10, players).checkedAgainst(server).p99();
    }

    private static void start() {
        if (Mode.IS_QUICK && Runtime.version().feature() < 25) {
            System.out.println("  Left out, because it needs a JDK 25.");
            return;
        }
        Supplier<Server> image = Servers.asInTheImage();
        new Figures()
                .of("image", () -> millisToFirstPage(image.get()))
                .of("java -jar", () -> millisToFirstPage(Servers.product()))
                .take(0, ROUNDS, "ms")
                .ratio("image", "java -jar");

        Lecture.inTheImage(image);
    }

    /** 300 players open a game and move, ten seconds after the start; and 300 more, ten seconds after those. */
    private static void crowd() {
        List<Double> first = new ArrayList<>();
        List<Double> later = new ArrayList<>();
        for (int round = 0; round < Mode.pick(3, 1); round++) {
            try (Server server = Servers.product().without("ARCADE_WARM_UP").start()) {
                for (List<Double> waits : List.of(first, later)) {
                    LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(Mode.pick(10, 0)));
                    waits.add(Load.arrive(server, Mode.pick(300, 4))
                            .checkedAgainst(server)
                            .p99());
                }
            }
        }
        new Figures()
                .of("the first crowd, p99", () -> first.remove(0))
                .of("a later one", () -> later.remove(0))
                .take(0, 3, "ms")
                .ratio("the first crowd, p99", "a later one");
    }

    /** The server starts with no teacher key, as it does by default. */
    private static double millisToFirstPage(Server server) {
        server.with("ARCADE_TEACHER_KEY", "");
        try (server) {
            return Figures.millis(
                    () -> assertThat(server.start().visitor().get("/").status()).isEqualTo(200));
        }
    }

    private static void longRun() {
        try (Server server = warm(Servers.product())) {
            for (Load.Play play : Load.PLAYS) {
                String game = Played.find("/play/(\\w+)", play.path());
                Tab old = playedTo(server, play, Mode.pick(8_900, 50));
                new Figures()
                        .of(
                                game + ", move 9,000",
                                () -> Figures.medianMillis(11, () -> old.send(play.command(old.turn()))))
                        .of(game + ", move 10", () -> {
                            Tab young = playedTo(server, play, 5);
                            return Figures.medianMillis(11, () -> young.send(play.command(young.turn())));
                        })
                        .take(5, 21, "ms")
                        .ratio(game + ", move 9,000", game + ", move 10");
                String replay =
                        "/runs/" + playedTo(server, play, Mode.pick(10_000, 50)).runId();
                new Figures()
                        .of(
                                game + ", last step of 10,000",
                                () -> Figures.medianMillis(
                                        1, () -> server.visitor().get(replay)))
                        .take(5, 21, "ms");
            }
        }
    }

    static Tab playedTo(Server server, Load.Play play, int turn) {
        Tab tab = server.visitor().open(play.path());
        while (tab.turn() < turn) {
            String[] commands = IntStream.range(tab.turn(), turn)
                    .limit(50)
                    .mapToObj(play::command)
                    .toArray(String[]::new);
            assertThat(tab.send(commands).status()).isEqualTo(200);
        }
        return tab;
    }

    private static void bigStore() {
        try (Server small = warm(Servers.filled(1_000));
                Server big = warm(Servers.filled(100_000))) {
            new Figures()
                    .of(
                            "ten million entries",
                            () -> Load.play(big, 400, 3, 400)
                                    .checkedAgainst(big)
                                    .p50())
                    .of(
                            "a hundred thousand",
                            () -> Load.play(small, 400, 3, 400)
                                    .checkedAgainst(small)
                                    .p50())
                    .take(2, 7, "ms")
                    .ratio("ten million entries", "a hundred thousand");
        }
    }

    private static void table() {
        try (Server server = Servers.product().start()) {
            Teacher teacher = Teacher.withClass(server.visitor(), "Lecture");
            int students = Mode.pick(300, 3);
            for (int i = 0; i < students; i++) {
                Visitor student = server.visitor();
                teacher.seat(student);
                Load.PLAYS.forEach(play -> student.open(play.path()).send(play.command(0)));
            }
            assertThat(teacher.table().text("#count")).startsWith(students + " students");
            new Figures()
                    .of(
                            "class table of 300 students",
                            () -> Figures.medianMillis(
                                    1, () -> teacher.browser().getByHtmx(teacher.classPath())))
                    .take(20, 41, "ms");
        }
    }

    /**
     * Floods the server with requests that belong to no player. Half of them open a page. The other half post a move
     * with only a CSRF token, so each makes the server create a player and a session.
     */
    private static void flood() {
        try (Server server = Servers.product().start()) {
            Tab tab = playedTo(server, Load.PLAYS.get(0), 1);
            Visitor first = server.visitor();
            String form = Visitor.form("_csrf", first.token(), "command", "n");
            // The flood comes in ten waves, because atOnce gives up after five minutes, and a slow machine needs
            // longer.
            for (int wave = 0; wave < Mode.pick(10, 1); wave++) {
                Programs.atOnce(20, thread -> {
                    for (int i = 0; i < Mode.pick(500, 2); i++) {
                        assertThat(server.visitor().get("/play/birds").status()).isEqualTo(200);
                        Visitor stranger = server.visitor()
                                .with("Cookie", "arcade_csrf=" + first.cookies().get("arcade_csrf"));
                        assertThat(stranger.postForm("/play/birds", false, form).status())
                                .isEqualTo(303);
                    }
                    return thread;
                });
            }
            assertThat(tab.send("n").turn()).isEqualTo(2);
            assertThat(server.log()).doesNotContain("OutOfMemoryError");
            System.out.println(
                    "  After 100,000 pages without cookies and 100,000 new players, in a 256 MB heap, the game goes on.");
        }
    }

    private static void neighbours() {
        try (Server server = warm(Servers.product())) {
            String replay = "/runs/"
                    + playedTo(server, Load.PLAYS.get(1), Mode.pick(10_000, 50)).runId();
            new Figures()
                    .of("a move beside four endless replays, p99", () -> p99Beside(server, replay))
                    .of(
                            "a move beside four endless transcripts, p99",
                            () -> p99Beside(server, replay + "/transcript.txt"))
                    .take(1, 3, "ms");
        }
    }

    private static double p99Beside(Server server, String heavyPath) {
        CompletableFuture<Load> load = CompletableFuture.supplyAsync(() -> Load.play(server, 100, 6, 50));
        Programs.atOnce(4, thread -> {
            while (!load.isDone()) {
                assertThat(server.visitor().get(heavyPath).status()).isEqualTo(200);
            }
            return thread;
        });
        return load.join().checkedAgainst(server).p99();
    }
}
