package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Server;
import dev.labarcade.support.Stored;
import dev.labarcade.support.Visitor;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Safari's engine, as WebKitGTK has it. Playwright cannot drive that build, so this speaks WebDriver. */
@Tag("slow")
class WebKitIT {

    private static final String FITS = """
        const text = new Range();
        text.selectNodeContents(document.querySelector("#board"));
        const board = text.getBoundingClientRect(), frame = document.querySelector("#stage").getBoundingClientRect();
        return board.left > frame.left && board.right < frame.right && board.top > frame.top && board.bottom < frame.bottom;
        """;

    private static Server server;
    private static Process driver;
    private static Visitor webDriver;
    private static String session = "/session";

    @BeforeAll
    static void launch() throws IOException {
        int port = Programs.freePort();
        driver = new ProcessBuilder(
                        Programs.need("xvfb-run").toString(),
                        "-a",
                        "-s",
                        "-screen 0 1400x1000x24",
                        Programs.need("WebKitWebDriver").toString(),
                        "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        server = new Server().start();
        webDriver = Server.visitorOf("http://127.0.0.1:" + port);
        await().until(() -> webDriver.get("/status").status() == 200);
        session +=
                "/" + ask("", Map.of("capabilities", Map.of())).get("sessionId").asString();
    }

    @AfterAll
    static void stop() {
        if (driver != null) {
            driver.descendants().forEach(ProcessHandle::destroy);
            server.kill();
        }
    }

    private static JsonNode ask(String command, Map<String, ?> arguments) {
        Reply reply = webDriver.send(
                "POST", session + command, Map.of(), JsonMapper.shared().writeValueAsBytes(arguments));
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        return JsonMapper.shared().readTree(reply.body()).get("value");
    }

    private static JsonNode run(String script) {
        return ask("/execute/sync", Map.of("script", script, "args", List.of()));
    }

    private static String element(String selector) {
        return "/element/"
                + ask("/element", Map.of("using", "css selector", "value", selector))
                        .valueStream()
                        .findFirst()
                        .orElseThrow()
                        .asString();
    }

    private static void awaitTurn(int turn) {
        await().until(() ->
                run("return +document.querySelector('[name=turn]').value").asInt() == turn);
    }

    @ParameterizedTest
    @CsvSource({
        "birds, n, [value=c], c",
        "hunt?seed=1&size=25, aa\uE007, #stage, (L|M)(L|M)",
        "explorer, e, [value=s], s",
        "letters?seed=1, m, [value=z], z"
    })
    void eachGameIsPlayedByKeysAndByClicksWithItsBoardInsideItsFrame(
            String game, String keys, String clicked, String command) {
        ask("/url", Map.of("url", server.url() + "/play/" + game));

        await().until(() -> run("return document.activeElement.id").asString().equals("command"));
        ask(element("#command") + "/value", Map.of("text", keys));
        awaitTurn(1);
        ask(element(clicked) + "/click", Map.of());
        awaitTurn(2);

        String runId = run("return document.querySelector('[name=run]').value").asString();
        assertThat(Stored.log(server.db(), runId).get(1)).matches(command);
        for (int width : List.of(500, 950, 1_000, 1_217, 1_260, 1_200)) {
            ask("/window/rect", Map.of("width", width, "height", 850));
            await().until(() -> run("return innerWidth").asInt() == width);
            assertThat(run(FITS).asBoolean()).as("%s at %d", game, width).isTrue();
        }
    }
}
