package bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.springframework.util.StringUtils;

/** Measures one player's moves while a class fetches an assignment page and its downloads. */
final class Lecture {

    private static final int ROUNDS = 3;
    private static final String PAGE = "/learn/hunt";
    private static final String EXAMPLES = PAGE + "/examples.zip";
    private static final List<String> PAGE_AND_FILES = List.of(PAGE, PAGE + "/starter.c", EXAMPLES);

    private Lecture() {}

    static void measure() {
        try (Server server = Neighbours.settled(Servers.product())) {
            List<String> cookies = seatStudents(server, 300);
            List<String> withChecker = new ArrayList<>(PAGE_AND_FILES);
            withChecker.add("/arcade-check.jar");
            List<String> threeTimes = Collections.nCopies(3, PAGE_AND_FILES).stream()
                    .flatMap(List::stream)
                    .toList();
            printMoves("300 fetch the page, starter and examples 3 times", server, cookies, threeTimes);
            printMoves("300 fetch those once, and the checker", server, cookies, withChecker);
        }
    }

    static void inTheImage(Supplier<Server> image) {
        try (Server server = Neighbours.settled(image.get())) {
            printMoves("500 fetch the page and examples", server, seatStudents(server, 500), List.of(PAGE, EXAMPLES));
            new Figures()
                    .of("peak resident memory after that", () -> Figures.peakMegabytes(server.process()))
                    .take(0, 1, "MB");
        }
    }

    /** Sets the assignment for a new class, and returns the Cookie header of each of its students. */
    private static List<String> seatStudents(Server server, int count) {
        Teacher teacher = Teacher.withClass(server.visitor(), "Lecture");
        teacher.act("/activities", "game", "hunt", "kind", "write");
        List<String> cookies = new ArrayList<>();
        for (int i = 0; i < Mode.pick(count, 3); i++) {
            Visitor student = server.visitor();
            teacher.seat(student);
            cookies.add(
                    student.cookies().entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")));
        }
        return cookies;
    }

    private static void printMoves(String name, Server server, List<String> cookies, List<String> paths) {
        for (int round = 1; round <= Mode.pick(ROUNDS, 1); round++) {
            long start = System.nanoTime();
            List<Double> waits = Neighbours.movesDuring(server, () -> fetchAll(server, cookies, paths));
            double seconds = (System.nanoTime() - start) / 1e9;
            Figures.print(String.format(Locale.ROOT, "moves while %s, in %.1f s", name, seconds), waits, "ms");
        }
    }

    /**
     * Has all the students fetch the paths at once, each on one connection and without a pause. They use plain sockets,
     * since hundreds of Java's HTTP clients would take more of the processor than the server does.
     */
    private static void fetchAll(Server server, List<String> cookies, List<String> paths) {
        Programs.atOnce(cookies.size(), student -> {
            StringJoiner requests = new StringJoiner("\r\n", "", "Connection: close\r\n\r\n");
            for (String path : paths) {
                requests.add("GET %s HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\nCookie: %s\r\n"
                        .formatted(path, cookies.get(student)));
            }
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
                socket.getOutputStream().write(requests.toString().getBytes(StandardCharsets.UTF_8));
                // Only the last answer may be large, so every status line is in this much.
                String start = new String(socket.getInputStream().readNBytes(300_000), StandardCharsets.ISO_8859_1);
                assertThat(StringUtils.countOccurrencesOf(start, "HTTP/1.1 200"))
                        .isEqualTo(paths.size());
                return socket.getInputStream().transferTo(OutputStream.nullOutputStream());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
