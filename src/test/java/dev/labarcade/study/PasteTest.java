package dev.labarcade.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Example;
import dev.labarcade.engine.Run;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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
        assertThat(paste("hunt", console("hunt", "treasures=3&seed=5", "9", "aa", "q"), "treasures", "3")
                        .text("#verdict"))
                .contains("Give the seed");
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
    void theWorkOfJudgingHasABudget() {
        String heavy = console(
                "hunt",
                "",
                Stream.concat(Stream.of("26"), Collections.nCopies(60, "aa").stream())
                        .toArray(String[]::new));

        assertThat(Stream.generate(() -> paste("hunt", heavy).status())
                        .limit(200)
                        .anyMatch(status -> status == 429))
                .isTrue();
    }
}
