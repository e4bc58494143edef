package dev.labarcade.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that bad input changes nothing, and gets a message that says what is wrong and what is allowed. */
class RefusalsTest extends WebTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET    | /play/birds?seed=0           | 400 | seed must be a whole number from 1 to 2147483646, not "0".
            GET    | /play/birds?seed=1&seed=2    | 400 | seed may be given only once.
            GET    | /play/birds?stage=11         | 400 | stage must be a whole number from 1 to 10
            GET    | /play/hunt?size=4            | 400 | size must be from 5x5 to 26x26
            GET    | /play/letters?clue=%3Cb%3E   | 400 | clue must be on or off, not "<b>".
            GET    | /play/chess                  | 404 | There is no game "chess".
            GET    | /learn/chess                 | 404 | There is no game "chess".
            GET    | /play/birds?run=nope         | 404 | no such run
            GET    | /runs/AAAAAAAAAAAAAAAAAAAAAA | 404 | no such run
            GET    | /nowhere                     | 404 | no page at this address
            GET    | /error                       | 404 | no page at this address
            GET    | /actuator/env                | 404 | no page at this address
            PUT    | /play/birds                  | 405 | does not take the method PUT
            BREW   | /                            | 405 | It takes GET
            POST   | /play/birds                  | 403 | _csrf token
            """)
    void aBadRequestGetsAPageInTheSitesOwnLook(String method, String path, int status, String message) {
        Reply reply = visitor().send(method, path, Map.of(), new byte[0]);
        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.notice()).contains(message);
        assertThat(reply.text("header")).contains("Lab Arcade");
    }

    static Stream<Arguments> badPosts() {
        return Stream.of(
                Arguments.of(List.of("command", "n", "command", "x".repeat(41)), 400, "at most 40 characters"),
                Arguments.of(List.of("command", "n\nn"), 400, "no control characters"),
                Arguments.of(List.of(Tab.commandFields("n".repeat(51).split(""))), 400, "at most 50 commands"),
                Arguments.of(List.of("command", "n", "undo", "1"), 400, "exactly one of"),
                Arguments.of(List.of(), 400, "exactly one of"),
                Arguments.of(List.of("command", "n", "turn", "1"), 400, "turn may be given only once"),
                Arguments.of(List.of("command", "n".repeat(600_000)), 413, "at most 512 KB"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("badPosts")
    void aBadPostStoresNothingAndTheGameGoesOn(List<String> fields, int status, String message) {
        Tab tab = visitor().open("/play/birds");
        tab.send("c");
        Reply refused = tab.post(fields.toArray(String[]::new));
        assertThat(refused.status()).isEqualTo(status);
        assertThat(refused.notice()).contains(message);
        assertThat(refused.body()).doesNotContain("<html");
        tab.send("n");
        assertThat(logOf(tab)).containsExactly("c", "n");
    }

    @Test
    void aRunOfOneGameIsNotFoundUnderAnother() {
        Visitor player = visitor();
        Tab birds = player.open("/play/birds");
        birds.send("n");
        assertThat(player.post("/play/explorer", "run", birds.runId(), "turn", "1", "command", "n")
                        .status())
                .isEqualTo(404);
        assertThat(logOf(birds)).hasSize(1);
    }

    @Test
    void aFullRunRefusesAWholePostAndCanStillUndo() {
        Visitor player = visitor();
        Tab tab = player.open("/play/birds");
        tab.send("n");
        db.sql("""
                INSERT INTO moves WITH RECURSIVE turns(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM turns WHERE n < 9999)
                SELECT ?, n, 'COMMAND', 'n' FROM turns
                """).param(tab.runId()).update();
        db.sql("UPDATE runs SET turn = 9999 WHERE id = ?").param(tab.runId()).update();

        Tab full = new Tab(player, tab.reload());
        assertThat(full.send("n", "n").notice()).contains("at most 10,000 commands");
        assertThat(full.send("n").turn()).isEqualTo(10_000);
        assertThat(full.send("n").status()).isEqualTo(400);
        assertThat(full.undo().board()).contains("Minutes since the cat: 10000");
        assertThat(full.send("c").status()).isEqualTo(200);
    }

    @Test
    void anUnknownGameIsToldWhichThereAre() {
        String list = "The games are " + String.join(", ", games.ids()) + ".";

        assertThat(List.of(
                        visitor().get("/play/chess").notice(),
                        visitor().get("/learn/chess").notice(),
                        visitor().post("/transcript/chess").body()))
                .allMatch(words -> words.contains(list));
    }

    @ParameterizedTest
    @CsvSource({"size, 4, size must be from 5x5", "seed, 1e3, seed must be a whole number"})
    void aWrongValueForANewGameStaysOnItsFormWithTheRunBehindIt(String field, String value, String message) {
        Visitor player = visitor();
        Tab tab = player.open("/play/hunt?seed=7&size=5");
        tab.send("aa");

        Reply page = player.get(
                "/play/hunt?" + Visitor.form("new", "", "from", tab.runId(), "treasures", "3", field, value));

        assertThat(page.status()).isEqualTo(400);
        assertThat(page.attribute("[autofocus][name=" + field + "]", "value")).isEqualTo(value);
        assertThat(page.text("label:has([autofocus]) small")).contains(message);
        assertThat(page.text("[name=treasures] [selected]")).isEqualTo("3 treasures");
        assertThat(page.board()).isEqualTo(tab.shown().board());
    }

    @ParameterizedTest
    @ValueSource(strings = {"command[2000000000]", "command[-1]", "command[x]", "turn.class", "_command", "!command"})
    void fieldsInSpringsOwnNotationAreIgnored(String name) {
        Tab tab = visitor().open("/play/birds");

        Reply refused = tab.post(name, "n");

        assertThat(refused.status()).isEqualTo(400);
        assertThat(refused.notice()).contains("exactly one of the fields");
    }
}
