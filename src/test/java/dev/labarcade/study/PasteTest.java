package dev.labarcade.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Example;
import dev.labarcade.engine.Run;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A student pastes what their console showed. */
class PasteTest extends WebTest {

    /** Our own game as a console shows it, with what was typed. */
    private String console(String game, String query, String... commands) {
        return Run.ofLines(games.courseworkOf(game).setup(Visitor.fields(query)), List.of(commands))
                .transcript(true);
    }

    private Reply paste(String game, String output, String... more) {
        return visitor()
                .post(
                        "/check/" + game,
                        Stream.concat(Stream.of("output", output), Stream.of(more))
                                .toArray(String[]::new));
    }

    private static List<String> broken(Reply page) {
        assertThat(page.status()).as(page.text("#verdict")).isEqualTo(200);
        return page.html().select("#verdict .finding").eachAttr("data-rule");
    }

    @Test
    void everyRequiredExampleOfEveryGameBreaksNoRuleHoweverItIsCopied() {
        for (Coursework coursework : games.courseworks()) {
            String game = coursework.game().about().id();
            for (Example example : coursework.examples().stream()
                    .filter(each -> !each.name().matches("(extra|stage)-.*"))
                    .toList()) {
                Run run = example.run(coursework.game());
                String seed = String.valueOf(example.seed());
                String inAnEditor = "C:\\Users\\Zoë> game.exe\r\n"
                        + run.transcript(true).replaceAll("(?m) +$", "").replace("\n", "\r\n")
                        + "\r\n--------------------------------\r\nProcess exited after 4.2 seconds with return value 0\r\n$ ";

                assertThat(broken(paste(game, run.transcript(true), "seed", seed)))
                        .as(example.name())
                        .isEmpty();
                assertThat(broken(paste(game, inAnEditor))).as(example.name()).isEmpty();
                assertThat(broken(paste(game, run.transcript(false), "commands", example.input())))
                        .as(example.name())
                        .isEmpty();
            }
        }
    }

    @Test
    void aMistakeIsNamedAndShownSideBySideWithALinkToOurReplay() {
        Reply page = paste("hunt", console("hunt", "seed=7", "5", "aa", "q").replace("4.47", "6.00"), "seed", "7");

        assertThat(broken(page)).containsExactly("distance");
        assertThat(page.html().select("main a"))
                .as("links that keep the paste")
                .isNotEmpty()
                .allMatch(link -> link.attr("target").equals("_blank"));
        assertThat(page.text(".finding .message"))
                .startsWith("After aa, yours prints \"No treasure at AA. Distance: 6.00\".");
        assertThat(page.html().select(".side-by-side mark").eachText()).containsExactly("6.00", "4.47");
        assertThat(page.text("#not-tried")).contains("hit", "repeats", "end-of-input");
        assertThat(visitor().get(page.attribute("a.replay", "href")).text("#log"))
                .contains("Distance: 4.47");
    }

    @Test
    void withNoSeedAnyDiceWillDoAndWithOneTheyAreChecked() {
        String game = console("birds", "seed=99", "n", "n", "n", "n", "q");

        assertThat(broken(paste("birds", game))).isEmpty();
        assertThat(paste("birds", game).text("#not-tried")).contains("dice");
        assertThat(paste("birds", game, "seed", "99").text("#held")).contains("dice");
        assertThat(broken(paste("birds", game, "seed", "98"))).containsExactly("dice");
    }

    @Test
    void aCommandMayBeOnALaterLineThanItsPrompt() {
        assertThat(broken(paste(
                        "explorer", console("explorer", "", "e", "s", "s", "q").replace("? ", "? \n\n"))))
                .isEmpty();
    }

    @Test
    void theFirstBoxOfStarsThatIsNoneOfTheFourIsTheStudentsOwnFifth() {
        String own = console("explorer", "", "n", "q")
                .replace("? n\n", "? n\n**********************\n* You found my keys! *\n**********************\n")
                .replace("0 of 5", "1 of 5");

        assertThat(broken(paste("explorer", own))).isEmpty();
        assertThat(broken(paste("explorer", own.replace("1 of 5", "2 of 5")))).containsExactly("count");
    }

    @Test
    void whatCannotBeJudgedGetsAPlainMessageAndStaysInItsField() {
        String game = console("birds", "seed=5", "n", "n", "n", "q");
        Map<String, String> pastes = Map.of(
                game.substring(game.lastIndexOf("Birds in a Tree")),
                "lacks the start of the game",
                "Hello, <b>world</b>",
                "None of this game's messages",
                game.replaceAll(": [nq]\n", ": "),
                "put its lines in the field for commands",
                console("birds", "", "x".repeat(600).split("")),
                "more than 500 commands",
                "x".repeat(200_001),
                "at most 200,000 characters");

        pastes.forEach((output, words) -> {
            Reply page = paste("birds", output);
            assertThat(page.status()).isEqualTo(400);
            assertThat(page.text("#verdict")).contains(words);
            assertThat(page.html()
                            .expectFirst("textarea[name=output]")
                            .wholeText()
                            .strip())
                    .isEqualTo(output.strip());
        });
    }

    @Test
    void pastedTextStaysTextAndNothingIsStored() {
        int runs = rowsIn("runs");
        Reply page = paste(
                "letters",
                console("letters", "", "a", "p")
                        .replace("No, my letter comes after A.", "</textarea><img src=x> [[${1+1}]]"));

        assertThat(page.has("img")).isFalse();
        assertThat(page.text(".side-by-side")).contains("</textarea><img src=x> [[${1+1}]]");
        assertThat(rowsIn("runs")).isEqualTo(runs);
    }

    @Test
    void aLabCanPasteAtOnceAndOneStudentUsesUpOnlyTheirOwnBudgetAndKeepsTheirText() {
        String game = console("birds", "seed=5", "n", "n", "q");
        Visitor eager = visitor();
        Reply refused = Stream.generate(() -> eager.post("/check/birds", "output", game))
                .limit(200)
                .filter(reply -> reply.status() == 429)
                .findFirst()
                .orElseThrow();

        assertThat(refused.html()
                        .expectFirst("textarea[name=output]")
                        .wholeText()
                        .strip())
                .isEqualTo(game.strip());
        assertThat(refused.header("Retry-After")).isNotEmpty();
        assertThat(Stream.generate(() -> paste("birds", game).status()).limit(120))
                .containsOnly(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hunt     | 6       | aa⏎Segmentation fault (core dumped)⏎$              | dig      | crashes
        letters  | a       | %⏎Traceback (most recent call last):⏎  File "a.py" | symbol   | crashes
        birds    | n       | x⏎$                                                | refusal  | does not ask again
        explorer | e       | q⏎C:\\\\lab>                                       | quit     | does not print
        explorer | e s s   | q⏎Farewell, explorer! Treasures found: 2 of 5.⏎    | count    | 1 of 5
        """)
    void whatFollowsTheLastCommandIsJudgedToo(String game, String commands, String end, String rule, String words) {
        Reply page = paste(game, console(game, "seed=3", commands.split(" ")) + end.replace('⏎', '\n'));
        assertThat(broken(page)).containsExactly(rule);
        assertThat(page.text(".finding h3")).contains(words);
    }

    @Test
    void whatAConsoleAddsIsPassedOver() {
        String game = console("birds", "seed=3", "n", "c", "q");
        for (String pasted : List.of(
                game + "$ ./birds\n" + console("birds", "seed=4", "n", "q"),
                game + game,
                "/usr/bin/java -cp out Birds " + game.strip(),
                game.replace("\nBirds in", "\nsh: 1: cls: not found\nBirds in"),
                console("birds", "seed=3", "n", "x", "q").replace(": x", ": " + "x".repeat(5_000)))) {
            assertThat(broken(paste("birds", pasted))).as(pasted).isEmpty();
        }
        assertThat(broken(paste("birds", game + game.replace("cat: 0", "cat: 3"))))
                .containsExactly("cat");
    }

    @Test
    void linesThatANarrowConsoleHasWrappedAreNamedAsTheCause() {
        for (String game : List.of(console("hunt", "", "6", "aa", "zz", "q"), console("birds", "", "n", "q"))) {
            assertThat(paste(game.contains("Troll") ? "hunt" : "birds", game.replaceAll("(.{40})(?=.)", "$1\n"))
                            .text("#verdict"))
                    .contains("wrapped");
        }
    }

    @Test
    void theSeedAndOptionsOnTheCommandLineCount() {
        assertThat(broken(paste("letters", "$ ./letters seed=9\n" + console("letters", "seed=10", "5"))))
                .containsExactly("dice");
        assertThat(paste("birds", "$ ./birds seed=9 stage=6\n" + console("birds", "seed=9&stage=6", "n", "n", "q"))
                        .text("#held"))
                .contains("dice", "5c");
    }

    @Test
    void fortyFramesWithNoBirdBreakTheRuleForLandingAndWithNoSeedThereIsNoReplay() {
        Reply page = paste(
                "birds",
                console("birds", "seed=3", "n".repeat(40).split(""))
                        .replaceAll("<o\\)|\\(o>", "   ")
                        .replaceAll("(?m) +$", ""));
        assertThat(broken(page)).containsExactly("5a");
        assertThat(page.has("a.replay")).isFalse();
        assertThat(page.text("#not-tried")).contains("Every bird turns its head.", "Type n twenty times.");
    }

    @Test
    void anEarlierStageIsNamedAndSoAreOpeningLinesInTheWrongOrder() {
        assertThat(paste("birds", console("birds", "stage=6", "n", "n", "q")).text(".remark"))
                .contains("stage 6");
        assertThat(broken(paste("hunt", console("hunt", "", "q").replaceFirst("(.*\n)(.*\n)", "$2$1"))))
                .containsExactly("opening");
    }

    @Test
    void withNoGameThePageOffersThemAll() {
        assertThat(visitor().get("/check").html().select("main a").eachAttr("href"))
                .contains("/check/birds", "/check/letters");
    }
}
