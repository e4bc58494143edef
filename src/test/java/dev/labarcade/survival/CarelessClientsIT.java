package dev.labarcade.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Stalled;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One client cannot take the site from the others. How long they wait meanwhile is in the benchmark. */
@Tag("slow")
class CarelessClientsIT {

    private static final Server SERVER = new Server();

    @BeforeAll
    static void start() {
        SERVER.start();
    }

    @AfterAll
    static void stop() {
        assertThat(SERVER.log()).doesNotContain("OutOfMemoryError", "ERROR");
        SERVER.close();
    }

    @Test
    void uploadsThatAnnounceHalfAMegabyteAndStallTakeNeitherTheHeapNorTheMoves() throws IOException {
        Tab tab = SERVER.visitor().open("/play/birds");
        Stalled uploads = new Stalled(SERVER, 600, Stalled.upload("/check/birds", 500_000));
        try (uploads) {
            assertThat(tab.send("n").turn()).isEqualTo(1);
        }
        awaitEmptyPasteQueue();
    }

    @Test
    void pastesThatAnnounceThreeMegabytesAndStallTakeNeitherTheHeapNorTheMoves() throws IOException {
        Tab tab = SERVER.visitor().open("/play/birds");
        Stalled uploads = new Stalled(SERVER, 200, Stalled.upload("/check/birds", 3_000_000));
        try (uploads) {
            assertThat(tab.send("n").turn()).isEqualTo(1);
        }
        awaitEmptyPasteQueue();
    }

    /**
     * Waits until the server has dealt with the abandoned pastes, which would otherwise take the next test's places in
     * the queue. The queue is served in order, so an answer to a new paste shows that the earlier ones are through.
     */
    private static void awaitEmptyPasteQueue() {
        String tooLong = "x".repeat(300_000);
        await().atMost(Duration.ofSeconds(30))
                .until(() ->
                        SERVER.visitor().post("/check/birds", "output", tooLong).status() == 400);
    }

    @Test
    void twoClassesCanSendTheLargestPastesAllAtOnce() {
        String output = Character.toString(0x1F426).repeat(240_000);
        // Tomcat keeps up to 50 MB of buffers from the other tests' connections, so only the growth says anything.
        long before = liveHeapBytes();

        List<Boolean> kept = Programs.atOnce(60, student -> {
            Visitor browser = SERVER.visitor().with("X-Forwarded-For", student < 30 ? "192.0.2.8" : "192.0.2.9");
            return browser.post("/check/birds", "output", output).body().contains(output);
        });

        assertThat(kept).containsOnly(true);
        assertThat(liveHeapBytes() - before)
                .as("the 58 MB of pastes are not kept afterwards")
                .isLessThan(20_000_000);
    }

    @Test
    void pastesThatGrowSixfoldWhenTheyAreEscapedDoNotFillTheHeap() {
        String output = "鳥" + "\"".repeat(500_000);

        List<Integer> statuses = Programs.atOnce(60, student -> {
            Visitor browser = SERVER.visitor().with("X-Forwarded-For", student < 30 ? "192.0.2.10" : "192.0.2.11");
            return browser.postForm("/check/birds", false, "_csrf=" + browser.token() + "&output=" + output)
                    .status();
        });

        assertThat(statuses).containsOnly(400);
    }

    private static long liveHeapBytes() {
        String histogram = Programs.run(
                Programs.scratchFolder(),
                Programs.JAVA.resolveSibling("jcmd"),
                SERVER.process().pid(),
                "GC.class_histogram");
        return Long.parseLong(Played.find("Total +\\d+ +(\\d+)", histogram));
    }

    @Test
    void uploadsThatComeDropByDropHoldUpNoMove() throws IOException {
        Tab tab = SERVER.visitor().open("/play/birds");
        try (Stalled uploads = new Stalled(SERVER, 450, Stalled.upload("/transcript/birds", 2))) {
            assertThat(tab.send("n").turn()).isEqualTo(1);

            // Had the move waited for their threads, they would have been cut off by now.
            uploads.first().getOutputStream().write('\n');
            assertThat(new String(uploads.first().getInputStream().readNBytes(12), StandardCharsets.UTF_8))
                    .isEqualTo("HTTP/1.1 200");
        }
    }

    @Test
    void pausedTranscriptsRefuseNobodyElseAtTheirAddress() throws IOException {
        try (Stalled paused = new Stalled(SERVER, 8, Stalled.download())) {
            assertThat(new String(paused.first().getInputStream().readNBytes(12), StandardCharsets.UTF_8))
                    .isEqualTo("HTTP/1.1 200");

            assertThat(SERVER.visitor()
                            .send("POST", "/transcript/birds", Map.of(), new byte[0])
                            .status())
                    .isEqualTo(200);
        }
    }

    @Test
    void forksAreChargedToTheirAddressByTheirSizeWhateverPortAProxyAdds() {
        Tab tab = SERVER.visitor().open("/play/explorer");
        IntStream.range(0, 39)
                .forEach(post -> tab.send(Collections.nCopies(50, "x").toArray(String[]::new)));
        AtomicInteger port = new AtomicInteger(50_000);

        List<Integer> statuses = Stream.generate(
                        () -> SERVER.visitor().with("X-Forwarded-For", "192.0.2.7:" + port.incrementAndGet()))
                .limit(40)
                .map(browser -> browser.post("/runs/" + tab.runId() + "/fork").status())
                .toList();

        assertThat(statuses).startsWith(303).contains(429);
        assertThat(SERVER.visitor().post("/runs/" + tab.runId() + "/fork").status())
                .isEqualTo(303);
    }

    @ParameterizedTest
    @CsvSource({"school.test:8443, https://school.test:8443/play/", "school.test, https://school.test/play/"})
    void aProxyThatNamesNoPortByItselfKeepsTheHostsPort(String host, String link) {
        Visitor browser = SERVER.visitor().with("X-Forwarded-Proto", "https").with("X-Forwarded-Host", host);

        assertThat(browser.get("/play/birds").attribute("#challenge", "value")).startsWith(link);
    }
}
