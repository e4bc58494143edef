package dev.labarcade.play.move;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.play.session.SessionRunCache;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks that a move that the server has answered is never lost, and that no move is applied twice. */
@Tag("storage")
class ExactlyOnceTest extends WebTest {

    @Test
    void theStateIsAnAttributeOfTheSessionAndTheNextCommandDoesNotReadTheLog() {
        Visitor player = visitor();
        Tab tab = player.open("/play/explorer");
        tab.send("n");
        SessionRunCache held =
                (SessionRunCache) wire.sessionOf(player).orElseThrow().getAttribute(SessionRunCache.ATTRIBUTE);
        assertThat(held.find(tab.runId(), 1).orElseThrow().state().prompt()).startsWith("Position (0, 1)");

        // The stored log is changed to end at (0, -1), so the position shows whether a command has read the log.
        db.sql("UPDATE moves SET command = 's' WHERE run_id = ?")
                .param(tab.runId())
                .update();
        assertThat(tab.send("e").text("#prompt")).startsWith("Position (1, 1)");
        player.loseSession();
        assertThat(tab.reload().text("#prompt")).startsWith("Position (1, -1)");
    }

    @Test
    void whenTheSessionExpiresTheScreenIsTheSameAndTheNextKeyWorks() {
        Visitor player = visitor();
        Tab tab = player.open("/play/hunt?seed=7&size=9");
        tab.send("aa", "bb", "x");
        tab.hint();
        tab.undo();
        tab.send("cc");
        String before = tab.reload().text("#board, #log, #description, #notes");

        wire.sessionOf(player).orElseThrow().invalidate();

        assertThat(player.get("/play/hunt").text("#board, #log, #description, #notes"))
                .isEqualTo(before);
        assertThat(tab.send("dd").text("#log")).contains("No treasure at DD");
    }

    @Test
    void aPostSentTwiceIsAppliedOnceTheFirstOfARunToo() {
        Visitor player = visitor();
        Tab tab = player.open("/play/explorer");
        Reply lost = tab.post("command", "n");
        player.loseSession();
        assertThat(tab.send("n").body()).isEqualTo(lost.body());

        tab.post("command", "e", "command", "e");
        assertThat(tab.send("e", "e").notice()).isEmpty();
        tab.post("undo", "1");
        assertThat(tab.undo().notice()).isEmpty();
        tab.post("hint", "1");
        assertThat(tab.hint().notice()).isEmpty();
        tab.post("command", "q", "command", "n");
        assertThat(tab.send("q", " ", "n").status()).isEqualTo(200);

        assertThat(logOf(tab)).containsExactly("n", "e", "e", "UNDO", "HINT", "q");
        assertThat(player.get("/").html().select("#recent li")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void ofTwoHundredPostsThatRaceAtOneTurnOneIsApplied(int turn) {
        Tab tab = visitor().open("/play/birds");
        if (turn == 1) {
            tab.send("n");
        }
        List<Integer> statuses =
                Programs.atOnce(200, i -> tab.post("command", "racer " + i).status());

        assertThat(statuses).containsOnly(200, 409).containsOnlyOnce(200);
        assertThat(logOf(tab)).hasSize(turn + 1).endsWith("racer " + statuses.indexOf(200));
    }

    @Test
    void postsThatNameNoTurnAreAllApplied() {
        Visitor player = visitor();
        Tab tab = player.open("/play/birds");
        tab.send("n");
        String form = Visitor.form("_csrf", player.token(), "command", "n");
        assertThat(Programs.atOnce(
                        30, i -> player.postForm("/play/birds", true, form).status()))
                .containsOnly(200);
        assertThat(logOf(tab)).hasSize(31);
    }

    @Test
    void aStaleTabChangesNothingAndGetsTheCurrentBoardWithANotice() {
        Visitor player = visitor();
        Tab tab = player.open("/play/explorer");
        tab.send("n");
        Tab stale = player.open(tab.path());
        tab.send("e", "e");

        assertThat(player.follow(stale.submit("command", "e")).notice()).contains("moved on");
        Reply caughtUp = stale.send("e");

        assertThat(caughtUp.status()).isEqualTo(409);
        assertThat(caughtUp.notice()).contains("moved on");
        assertThat(caughtUp.board()).isEqualTo(tab.shown().board());
        assertThat(logOf(tab)).containsExactly("n", "e", "e");
        assertThat(stale.send("s").status()).isEqualTo(200);
    }

    @Test
    void aSessionThatIsBehindTheStoredRunIsRebuilt() {
        Visitor player = visitor();
        Tab tab = player.open("/play/explorer");
        tab.send("n");
        String behind = player.cookies().get("arcade_session");
        player.loseSession();
        tab.send("n");

        player.cookies().put("arcade_session", behind);
        assertThat(tab.send("e").text("#prompt")).startsWith("Position (1, 2)");
    }

    @Test
    void runsInSeveralTabsGoTheirOwnWaysThoughTheSessionHoldsOnlyAFew() {
        Visitor player = visitor();
        List<Tab> tabs = Stream.generate(() -> player.open("/play/explorer?new"))
                .limit(SessionRunCache.MAX_RUNS + 2)
                .toList();
        for (int i = 0; i < tabs.size(); i++) {
            tabs.get(i).send("n".repeat(i + 1).split(""));
        }
        SessionRunCache held =
                (SessionRunCache) wire.sessionOf(player).orElseThrow().getAttribute(SessionRunCache.ATTRIBUTE);
        assertThat(tabs)
                .filteredOn(tab -> held.find(tab.runId(), tab.turn()).isPresent())
                .hasSize(SessionRunCache.MAX_RUNS);

        for (int i = 0; i < tabs.size(); i++) {
            tabs.get(i).send("w");
            assertThat(tabs.get(i).reload().text("#prompt")).startsWith("Position (-1, " + (i + 1) + ")");
        }
    }

    @Test
    void anotherPlayerCannotMoveInMyRunEvenWithMySession() {
        Visitor owner = visitor();
        Tab tab = owner.open("/play/birds");
        tab.send("n");
        Visitor other = visitor();
        other.open("/play/birds").send("n");
        other.cookies().put("arcade_session", owner.cookies().get("arcade_session"));

        for (String turn : List.of("0", "1")) {
            for (String field : List.of("command", "undo")) {
                assertThat(other.post("/play/birds", "run", tab.runId(), "turn", turn, "seed", "1", field, "n")
                                .status())
                        .isEqualTo(404);
            }
        }
        assertThat(other.get(tab.path()).status()).isEqualTo(303);
        assertThat(logOf(tab)).containsExactly("n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE moves SET kind = 'DANCE' WHERE run_id = ?",
                "UPDATE moves SET kind = 'UNDO' WHERE run_id = ?",
                "UPDATE moves SET command = 'q' WHERE run_id = ?",
                "DELETE FROM moves WHERE turn = 1 AND run_id = ?",
                "UPDATE moves SET command = '' WHERE run_id = ?",
                "UPDATE runs SET seed = 0 WHERE id = ?",
                "UPDATE runs SET options = 'stage=99' WHERE id = ?"
            })
    void aRunThatCannotBeReplayedSaysSoAndAllElseWorks(String damage) {
        Visitor player = visitor();
        Tab sound = player.open("/play/birds?new");
        sound.send("n");
        Tab damaged = player.open("/play/birds?new");
        damaged.send("n", "n");
        db.sql(damage).param(damaged.runId()).update();
        player.loseSession();

        String replay = "/runs/" + damaged.runId();
        for (Reply reply : List.of(
                damaged.reload(), damaged.send("n"), player.get(replay), player.get(replay + "/transcript.txt"))) {
            assertThat(reply.status()).isEqualTo(410);
            assertThat(reply.notice()).contains("cannot be replayed", "Start a new game");
        }
        assertThat(player.get("/").html().select("#recent li")).hasSize(2);
        assertThat(sound.send("n").status()).isEqualTo(200);
    }

    @Test
    void commandsThatNameTheirQuestionStopWhereItChangesAndTheirRetryIsKnown() {
        Tab tab = visitor().open("/play/letters?seed=7");
        String guess = tab.shown().attribute("#board", "data-question");
        String[] keys = {"question", guess, "command", "a", "command", "b", "command", "n"};

        assertThat(tab.post(keys).text("#prompt")).startsWith("Play again");
        assertThat(tab.post(keys).status()).isEqualTo(200);
        assertThat(logOf(tab)).containsExactly("a", "b");
    }
}
