package dev.labarcade.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays games through the web pages, in the ways that a player would. */
class JourneysTest extends WebTest {

    static Stream<Arguments> wholeGames() {
        return Stream.of(
                Arguments.of("birds?seed=7", "n c q", "The birds wave goodbye."),
                Arguments.of("hunt?seed=7", "5 a,a ea c,e", "You beat the troll in 3 tries!"),
                Arguments.of("explorer?seed=7", "e s s q", "Farewell, explorer! Treasures found: 1 of 5."),
                Arguments.of("letters?seed=1", "m p y u no", "AI: Thanks for playing 2 rounds with me!"));
    }

    @ParameterizedTest
    @MethodSource("wholeGames")
    void withHtmxEachCommandGetsAFragmentWithTheNewTurn(String game, String commands, String farewell) {
        Tab tab = visitor().open("/play/" + game);
        for (String command : commands.split(" ", -1)) {
            int before = tab.turn();
            Reply fragment = tab.send(command);
            assertThat(fragment.turn()).isEqualTo(before + 1);
            assertThat(fragment.body()).doesNotContain("<html", "<form");
            assertThat(fragment.header("Vary")).contains("HX-Request");
            assertThat(fragment.header("HX-Replace-Url")).isEqualTo(before == 0 ? tab.path() : null);
        }
        assertThat(tab.shown().text("#log")).endsWith(farewell);
        assertThat(tab.shown().text("#ending a")).contains("Play again", "Menu");
        assertThat(tab.reload().board()).isEqualTo(tab.shown().board());
    }

    @ParameterizedTest
    @MethodSource("wholeGames")
    void withoutHtmxEachCommandLeadsToThePageOfTheRun(String game, String commands, String farewell) {
        Visitor player = visitor();
        Tab tab = player.open("/play/" + game);
        for (String command : commands.split(" ", -1)) {
            Reply redirect = tab.submit("command", command);
            assertThat(redirect.header("Location")).isEqualTo(tab.path());
            tab = new Tab(player, player.follow(redirect));
        }
        assertThat(tab.shown().text("#log")).endsWith(farewell);
        assertThat(tab.shown().has("button[name=command]")).isFalse();
    }

    @Test
    void twoPlayersDoNotSeeEachOther() {
        Visitor one = visitor();
        Visitor other = visitor();
        one.open("/play/explorer").send("n", "n");
        other.open("/play/explorer").send("w");
        assertThat(one.get("/play/explorer").text("#prompt")).startsWith("Position (0, 2)");
        assertThat(other.get("/play/explorer").text("#prompt")).startsWith("Position (-1, 0)");
        assertThat(visitor().get("/").has("#recent")).isFalse();
    }

    @Test
    void aGetStoresNothingAndMakesNoSessionButSetsTheCookies() {
        int players = rowsIn("players");
        for (String path : List.of(
                "/", "/play/birds", "/play/hunt?size=5", "/learn/hunt", "/privacy", "/join", "/teacher/login")) {
            Visitor stranger = visitor();
            Reply page = stranger.get(path);
            assertThat(page.status()).isEqualTo(200);
            assertThat(page.body()).startsWith("<!DOCTYPE html>");
            assertThat(stranger.cookies()).containsOnlyKeys("arcade_player", "arcade_csrf");
        }
        assertThat(rowsIn("players")).isEqualTo(players);
    }

    @Test
    void theAddressDecidesWhichRunOpens() {
        Visitor player = visitor();
        Tab seven = player.open("/play/hunt?seed=7&size=5");
        Tab eight = player.open("/play/hunt?seed=8&size=5");
        seven.send("aa");
        eight.send("aa");

        assertThat(player.open("/play/hunt?utm_source=x").runId()).isEqualTo(eight.runId());
        assertThat(player.open("/play/hunt?seed=7&size=5x5&marks=X").runId()).isEqualTo(seven.runId());
        for (String opening : List.of("?seed=7", "?seed=7&size=5&new", "?size=5", "?new")) {
            assertThat(player.open("/play/hunt" + opening).turn()).as(opening).isZero();
        }
        eight.send("q");
        assertThat(player.open("/play/hunt").runId()).isEqualTo(seven.runId());
        assertThat(visitor().get(eight.path()).header("Location")).isEqualTo("/runs/" + eight.runId());
    }

    @Test
    void withoutRunAndTurnACommandGoesToTheCurrentRunOrStartsOne() {
        Visitor player = visitor();
        player.post("/play/explorer", "command", "n");
        assertThat(player.follow(player.post("/play/explorer", "command", "e")).text("#prompt"))
                .startsWith("Position (1, 1)");
    }

    @Test
    void theMenuOffersToContinueAndListsRecentRunsUntilTheyAreDeleted() {
        Visitor player = visitor();
        Tab first = player.open("/play/explorer");
        first.send("n");
        Tab slip = player.open("/play/explorer?new");
        slip.send("q");

        Reply menu = player.get("/");
        assertThat(menu.html().select(".card a:containsOwn(Continue)").eachAttr("href"))
                .containsExactly(first.path());
        assertThat(menu.html().select("#recent li a:first-child").eachAttr("href"))
                .containsExactly(slip.path(), first.path());

        assertThat(menu.text("#recent form")).contains("your results for its activities stay");
        Reply after = player.follow(player.post("/delete-runs"));
        assertThat(after.has("#recent")).isFalse();
        assertThat(after.notice()).isEqualTo("Your runs are deleted.");
        assertThat(logOf(first)).isEmpty();
        assertThat(first.send("n").status()).isEqualTo(404);
    }

    @Test
    void blankCommandsAndThoseAfterTheEndAreDropped() {
        Tab tab = visitor().open("/play/birds");
        assertThat(tab.send(" ").turn()).isZero();
        assertThat(tab.send("n", "", "q", "n").turn()).isEqualTo(2);
        assertThat(tab.send("n").turn()).isEqualTo(2);
        assertThat(logOf(tab)).containsExactly("n", "q");
    }

    @ParameterizedTest
    @MethodSource("wholeGames")
    void undoGoesBackToTheStartAndReopensAGameThatHadEnded(String game, String commands) {
        Tab tab = visitor().open("/play/" + game);
        Deque<String> screens = new ArrayDeque<>();
        for (String command : commands.split(" ", -1)) {
            screens.push(tab.shown().board() + tab.shown().text("#prompt"));
            tab.send(command);
        }
        while (!screens.isEmpty()) {
            Reply undone = tab.undo();
            assertThat(undone.board() + undone.text("#prompt")).isEqualTo(screens.pop());
        }
        int turn = tab.turn();
        assertThat(tab.undo().notice()).isEqualTo("There is nothing to undo.");
        assertThat(tab.turn()).isEqualTo(turn);
    }

    @Test
    void aHintIsShownAndCountedAndOutlastsTheSession() {
        Visitor player = visitor();
        Tab tab = player.open("/play/letters?seed=1&clue=off");
        assertThat(tab.hint().text("#log")).endsWith("Guess M.");
        player.loseSession();
        assertThat(tab.reload().text("#log")).endsWith("Guess M.");
        assertThat(tab.send("p", "n").text("#ending")).contains("Par is 5 turns.", "You used 1 hint.");
        assertThat(player.open("/play/birds").hint().notice()).isEqualTo("There is no hint to give here.");
    }

    @Test
    void theFirstStagesOfTheBirdsMakeNoRunAndStillHaveATranscript() {
        Visitor player = visitor();
        Tab tab = player.open("/play/birds?stage=2");
        tab.send("n");
        assertThat(logOf(tab)).isEmpty();
        assertThat(player.get("/").has("#recent")).isFalse();
        Reply page = player.get("/play/birds?stage=2");
        assertThat(player.get(page.attribute("a#transcript", "href")).body()).isEqualTo("\n" + page.board());
    }

    @ParameterizedTest
    @ValueSource(strings = {"hunt?size=26&seed=", "letters?clue=off&seed="})
    void theMarkupIsTheSameWhateverTheAnswer(String game) {
        List<String> pages = Stream.of("1111111", "2222222")
                .map(seed -> visitor()
                        .get("/play/" + game + seed)
                        .body()
                        .replace(seed, "")
                        .replaceAll("value=\"[\\w=-]{22,}\"", ""))
                .toList();
        assertThat(pages.get(0)).isEqualTo(pages.get(1));
    }

    @Test
    void whatAPlayerTypesStaysText() {
        String typed = "<img src=x onerror=a>[[${1+1}]]'); --";
        Tab tab = visitor().open("/play/birds");
        for (Reply reply : List.of(tab.send(typed), tab.reload(), visitor().get("/runs/" + tab.runId()))) {
            assertThat(reply.text("#log")).contains(typed);
            assertThat(reply.has("img")).isFalse();
        }
    }

    @Test
    void buttonsAndTheEndScreenAreSentOnlyWhenTheyChange() {
        Tab tab = visitor().open("/play/letters?seed=1");
        tab.send("a");

        assertThat(tab.send("b").has("#choices, #ending, #links")).isFalse();
        assertThat(tab.send("p").text("#choices")).startsWith("Yes, again");
        assertThat(tab.undo().text("#choices")).startsWith("A B C");
    }
}
