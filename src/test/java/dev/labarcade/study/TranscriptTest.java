package dev.labarcade.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.WebTest;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TranscriptTest extends WebTest {

    private static final String EXPECTED = """
            Guess My Letter
            AI: Hello, human! Let us play.
            AI: Round 1. ...abcdefghijklmnoPqrstuvwxyz...
            AI: I have picked a secret letter.
            Turn 1. Your guess? €
            AI: € is not a letter from A to Z, nor a digit.
            Turn 2. Your guess? P
            AI: Yes, it was P! You took 2 turns!
            Play again (y/n)?\s""";

    private Reply post(String address, byte[] file) {
        return visitor()
                .send("POST", "/transcript/" + address, Map.of("Content-Type", "application/octet-stream"), file);
    }

    static Stream<Arguments> savedFiles() {
        return Stream.of(
                Arguments.of("€\nP\n", "UTF-8"),
                Arguments.of("€\r\nP\r\n", "UTF-8"),
                Arguments.of("€\rP", "UTF-8"),
                Arguments.of("\uFEFF\n\n  €\t\n \nP\u00A0\n\n", "UTF-8"),
                Arguments.of("\uFEFF€\r\nP\r\n", "UTF-16LE"),
                Arguments.of("\uFEFF€\nP", "UTF-16BE"),
                Arguments.of("€\r\nP\r\n", "windows-1252"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("savedFiles")
    void aFileIsReadAsPeopleSaveIt(String text, String encoding) {
        Reply reply = post("letters", text.getBytes(Charset.forName(encoding)));
        assertThat(reply.body()).isEqualTo(EXPECTED);
        assertThat(reply.header("Content-Type")).isEqualTo("text/plain;charset=UTF-8");
        assertThat(reply.header("Set-Cookie")).isNull();
    }

    @Test
    void seedOptionsAndEchoComeFromTheQuery() {
        assertThat(post("hunt?seed=7&size=5&echo=off", "ce\nignored".getBytes(StandardCharsets.UTF_8))
                        .body())
                .contains("q=quit)?   A B C D E\n")
                .endsWith("You beat the troll in 1 try!\n");
    }

    static Stream<Arguments> badRequests() {
        byte[] none = new byte[0];
        return Stream.of(
                Arguments.of("chess", none, 404, "There is no game \"chess\"."),
                Arguments.of(
                        "birds?sead=7",
                        none,
                        400,
                        "no parameter \"sead\". This game takes seed, stage, birds, cat, wording, echo."),
                Arguments.of("birds?seed=x", none, 400, "seed must be a whole number"),
                Arguments.of("birds?echo=no", none, 400, "echo must be on or off"),
                Arguments.of(
                        "birds",
                        ("n\n\n" + "x".repeat(41)).getBytes(StandardCharsets.UTF_8),
                        400,
                        "Line 3: A command has at most 40"),
                Arguments.of(
                        "birds", "n\n".repeat(10_001).getBytes(StandardCharsets.UTF_8), 400, "at most 10,000 lines"),
                Arguments.of("birds", "n\nq".getBytes(StandardCharsets.UTF_16LE), 400, "UTF-16 with a byte-order mark"),
                Arguments.of("birds", new byte[] {(byte) 0xFF, (byte) 0xFE, 'n'}, 400, "encoding of the file"),
                Arguments.of("birds", new byte[512 * 1024 + 1], 413, "at most 512 KB"));
    }

    @ParameterizedTest(name = "{3}")
    @MethodSource("badRequests")
    void aBadRequestIsRefusedInPlainTextBeforeAnyOutput(String address, byte[] file, int status, String message) {
        Reply reply = post(address, file);
        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.header("Content-Type")).startsWith("text/plain");
        assertThat(reply.body()).contains(message).hasLineCount(1);
    }

    @Test
    void tenThousandLinesAreTaken() {
        assertThat(post("birds", "n\n".repeat(10_000).getBytes(StandardCharsets.UTF_8))
                        .body())
                .contains("Minutes since the cat: 10001\n");
    }

    @Test
    void aGetIsToldToPost() {
        Reply reply = visitor().get("/transcript/birds");
        assertThat(reply.status()).isEqualTo(405);
        assertThat(reply.body()).isEqualTo("This address does not take the method GET. It takes POST.\n");
    }
}
