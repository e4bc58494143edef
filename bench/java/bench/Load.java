package bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Stored;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.system.Tokens;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** One run of wrk with players.lua. Latencies are in milliseconds. */
record Load(double movesASecond, double p50, double p99, Map<String, Integer> turns) {

    /** A game, and the commands that its players go round. None of the commands ends the game. */
    record Play(String path, List<String> commands) {
        String command(int turn) {
            return commands.get(turn % commands.size());
        }
    }

    /**
     * With more connections, wrk's timers take a noticeable share of the processor. A move that must wait for a
     * connection counts as late.
     */
    private static final int MAX_CONNECTIONS = 400;

    static final List<Play> PLAYS = List.of(
            new Play("/play/birds?seed=1", List.of("n", "n", "n", "n", "n", "n", "c")),
            new Play("/play/hunt?seed=1&size=10&repeats=allow", List.of("aa", "ja", "cd", "hh", "ej")),
            new Play("/play/explorer?seed=1", List.of("e", "s", "s", "w", "n", "n")),
            new Play("/play/letters?seed=1", List.of("a", "z", "f", "u", "5")));

    static Load play(Server server, int players, int seconds, int movesASecond) {
        return play(server, players, seconds, movesASecond, "gzip");
    }

    /** Runs players who are spread over the four games, have each made a first move, and accept this encoding. */
    static Load play(Server server, int players, int seconds, int movesASecond, String encoding) {
        List<String> lines = IntStream.range(0, Mode.pick(players, 4))
                .mapToObj(i -> {
                    Play play = PLAYS.get(i % PLAYS.size());
                    Visitor browser = server.visitor();
                    Tab tab = browser.open(play.path());
                    String token =
                            tab.shown().html().select("input[name=_csrf]").val();
                    assertThat(tab.send(play.command(0)).turn()).isEqualTo(1);
                    return line(URI.create(play.path()).getPath(), browser.cookies(), token, tab.runId(), 1, play);
                })
                .toList();
        // A fixed rate fails if the server falls behind, so the quick mode, which must not depend on speed, sets none.
        return run(server, lines, seconds, Mode.pick(movesASecond, 0), encoding);
    }

    /** Runs 32 players who move without pauses for five seconds. */
    static Load flatOut(Server server) {
        return play(server, 32, 5, 0);
    }

    /**
     * Runs players who all open one game at the same moment, and each make their first move as soon as they have it.
     */
    static Load arrive(Server server, int players) {
        Play play = PLAYS.get(0);
        String csrf = Tokens.fresh();
        Supplier<String> newcomer = () -> line(
                play.path() + "&new", Map.of("arcade_player", Tokens.fresh(), "arcade_csrf", csrf), "", "", 0, play);
        return run(server, Stream.generate(newcomer).limit(players).toList(), 0, 0, "gzip");
    }

    private static String line(
            String path, Map<String, String> cookies, String token, String run, int turn, Play play) {
        String header = cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; "));
        return String.join("\t", path, header, token, run, String.valueOf(turn), String.join(" ", play.commands()));
    }

    private static Load run(Server server, List<String> players, int fullSeconds, int rate, String encoding) {
        int seconds = Mode.pick(fullSeconds, Math.min(fullSeconds, 1));
        try {
            Path folder = Programs.scratchFolder();
            Files.write(folder.resolve("players"), players);
            Programs.run(
                    folder,
                    Programs.need("wrk"),
                    "-t1",
                    "-c" + Math.min(players.size(), MAX_CONNECTIONS),
                    "-d" + (seconds + 60),
                    "--timeout",
                    "60",
                    "-s",
                    Path.of("bench/players.lua").toAbsolutePath(),
                    server.url(),
                    "--",
                    "players",
                    "results",
                    seconds,
                    rate,
                    encoding);
            List<String[]> results = Files.readAllLines(folder.resolve("results")).stream()
                    .map(line -> line.split(" "))
                    .toList();
            double[] figures =
                    Stream.of(results.get(0)).mapToDouble(Double::parseDouble).toArray();
            return new Load(
                    figures[0],
                    figures[1],
                    figures[2],
                    results.stream().skip(1).collect(Collectors.toMap(row -> row[0], row -> Integer.parseInt(row[1]))));
        } catch (IOException e) {
            throw new UncheckedIOException("wrk did not get an answer to every request.", e);
        }
    }

    /** Fails unless each run has exactly as many stored moves as were answered. */
    Load checkedAgainst(Server server) {
        try (Connection connection = server.database().getConnection()) {
            JdbcClient db = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            turns.forEach((run, turn) -> assertThat(Stored.log(db, run).size())
                    .as("stored moves of %s", run)
                    .isEqualTo(turn));
            return this;
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }
}
