package dev.labarcade.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Step;
import dev.labarcade.games.birds.BirdsArt;
import dev.labarcade.games.birds.BirdsState;
import dev.labarcade.games.birds.Perch;
import dev.labarcade.games.birds.Stage;
import dev.labarcade.games.birds.Tree;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the page on which a student pastes their program's output. */
class PasteTest extends WebTest {

    /** Returns the reference implementation's transcript for these commands, including the typed commands. */
    private String console(String game, String query, String... commands) {
        return Run.ofLines(courseworks.of(game).setup(Visitor.fields(query)), List.of(commands))
                .transcript(true);
    }

    private Reply paste(String game, String output, String... more) {
        String[] fields =
                Stream.concat(Stream.of("output", output), Stream.of(more)).toArray(String[]::new);
        return visitor().post("/check/" + game, fields);
    }

    private static List<String> broken(Reply page) {
        assertThat(page.status()).as(page.text("#verdict")).isEqualTo(200);
        return page.html().select("#verdict .finding").eachAttr("data-rule");
    }

    /** Returns the page's verdict followed by the ids of the broken rules, separated by spaces. */
    private static String verdict(Reply page) {
        return (page.attribute("#verdict", "data-verdict") + " " + String.join(" ", broken(page))).strip();
    }

    @Test
    void everyRequiredExampleOfEveryGameBreaksNoRuleHoweverItIsCopied() {
        for (Coursework coursework : courseworks.all()) {
            String game = coursework.game().about().id();
            for (ExampleRun example : coursework.examples().stream()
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
                .startsWith("After aa, the program prints \"No treasure at AA. Distance: 6.00\".");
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
        hunt     | 6 aa  | ea⏎Segmentation fault (core dumped)⏎$            | up to aa. | No treasure at EA.
        hunt     | 6 aa  | ea⏎^C⏎$                                          | up to aa. | No treasure at EA.
        letters  | a     | %⏎Traceback (most recent call last):⏎  File a.py | up to a.  | AI: % is not a letter
        birds    | n     | Traceback (most recent call last):⏎NameError⏎$   | up to n.  | Play on until the game ends.
        birds    | n     | x⏎zsh: abort      ./birds⏎%                      | up to n.  | Please type n, c or q.
        birds    | n     | n⏎⏎Birds in a Tree⏎Bus error⏎$                   | up to n.  | Minutes since the cat: 3
        explorer | e n   | me@laptop:~/lab$                                 | up to n.  | me@laptop:~/lab$
        explorer | e     | Farewell, explorer! Treasures found: 0 of 5.⏎$   | up to e.  | Play on until the game ends.
        explorer | e     | q⏎Bye!⏎C:\\\\lab>                                | up to e.  | Farewell, explorer!
        """)
    void aGameThatHasNotEndedIsUnfinished(String game, String commands, String end, String place, String next) {
        Reply page = paste(game, console(game, "seed=3", commands.split(" ")) + end.replace('⏎', '\n'), "seed", "3");

        assertThat(verdict(page)).isEqualTo("unfinished");
        assertThat(page.text("#unfinished")).contains(place, next);
    }

    @Test
    void textWithNoGameInItIsUnfinishedAndIsShownBesideTheOpening() {
        Reply page = paste("hunt", "$ ./hunt seed=7\nSegmentation <b>fault</b>\n$ ");

        assertThat(verdict(page)).isEqualTo("unfinished");
        assertThat(page.text("#unfinished")).contains("Segmentation <b>fault</b>", "The Troll's Treasure");
    }

    @Test
    void aBrokenRuleGoesBeforeAnUnfinishedGame() {
        assertThat(verdict(paste("explorer", console("explorer", "", "e").replace("(1, 0)", "(0, 1)"))))
                .isEqualTo("fail moves");
        assertThat(verdict(paste("explorer", console("explorer", "", "q").replace("(0, 0)", "(5, 5)"))))
                .isEqualTo("fail opening");
        assertThat(verdict(paste(
                        "explorer", console("explorer", "", "e", "s", "s", "q").replace("1 of 5", "2 of 5"))))
                .isEqualTo("fail count");
    }

    @Test
    void everyFinishedExamplePassesWithItsCommandLineAboveIt() {
        for (Coursework coursework : courseworks.all()) {
            for (ExampleRun example : coursework.examples()) {
                Run run = example.run(coursework.game());
                String pasted =
                        "$ ./game " + String.join(" ", run.setup().arguments()) + "\n" + run.transcript(true) + "$ ";

                assertThat(verdict(paste(run.setup().gameId(), pasted)))
                        .as(example.name())
                        .isEqualTo(run.lastStep().state().isOver() ? "pass" : "unfinished");
            }
        }
    }

    @Test
    void onlyTheLastGameCountsWithTheOptionsOnTheLineAboveIt() {
        String right = console("birds", "seed=1", "n", "c", "n", "n", "q");
        String old = console("birds", "seed=4", "n", "n").replace("cat: 2", "cat: 9");
        for (String above : List.of(
                "$ java -jar arcade-check.jar birds a.c stage=6\nBirds: 3 of 12\n$ ./birds\n",
                "$ ./birds seed=4\n" + old + "q\nThe birds wave goodbye.\n$ ./birds\n",
                "$ ./birds seed=4\n" + old + "^C\n$ ./birds\n",
                "$ ./birds seed=4\n" + old + "n\nSegmentation fault\n$ ./birds seed=1\n",
                "$ ./birds seed=4\n" + old + "me@laptop$ ./birds\n")) {
            assertThat(verdict(paste("birds", above + right))).as(above).isEqualTo("pass");
        }
        assertThat(paste("birds", "$ ./birds seed=9 stage=6\n" + console("birds", "seed=9&stage=6", "q"))
                        .text("#judged-as"))
                .contains("Birds in a Tree", "stage 6", "seed 9");
    }

    @Test
    void aFrameThatAnswersACommandStartsNoGame() {
        String game = console("birds", "seed=1", "n", "c", "n", "q");
        String first = console("birds", "seed=1");

        assertThat(verdict(paste("birds", game.replace(": n\n", ": n\nOne minute later...\n"), "seed", "1")))
                .isEqualTo("fail text");
        assertThat(verdict(paste("birds", first + "x\n" + console("birds", "seed=1", "q"))))
                .isEqualTo("fail refusal");
    }

    @Test
    void withASeedAnyDifferenceFromOurGameFails() {
        String game = console("birds", "seed=7", "n", "n", "n", "q");

        assertThat(verdict(paste("birds", game, "seed", "7"))).isEqualTo("pass");
        assertThat(verdict(paste("birds", game.replace("Tree\n", "Tree\nBirds in a Tree\n"), "seed", "7")))
                .isEqualTo("fail text");
        Tree tree = Tree.EMPTY;
        StringBuilder neverLeaving = new StringBuilder(console("birds", "seed=7"));
        for (Step step : Run.ofLines(courseworks.of("birds").setup(Map.of("seed", "7")), Collections.nCopies(20, "n"))
                .steps()
                .subList(1, 21)) {
            int landing = step.draws().get(0).value();
            tree = tree.perch(landing) == Perch.EMPTY ? tree.with(landing, Perch.LOOKING_LEFT) : tree;
            tree = new Tree(tree.perches().stream().map(Perch::turned).toList());
            neverLeaving
                    .append("n\n\nBirds in a Tree\nMinutes since the cat: %d\n".formatted(step.number() + 1))
                    .append(BirdsArt.scene(List.of(), new BirdsState(new Stage(10), tree, 0, false, false, false))
                            .text())
                    .append(step.state().prompt());
        }
        assertThat(verdict(paste("birds", neverLeaving + "q\nThe birds wave goodbye.\n", "seed", "7")))
                .isEqualTo("fail 5b");
    }

    @Test
    void anUnrecognisedLineFailsTextAndLeavesItsRuleUnknown() {
        Reply page = paste(
                "letters",
                console("letters", "seed=1", "a", "p", "n").replace("AI: No, my letter comes after A.", "Too  low!"),
                "seed",
                "1");

        assertThat(verdict(page)).isEqualTo("fail text");
        assertThat(page.html().select("#unknown code").eachText()).containsExactly("wrong");
        assertThat(page.text(".finding")).contains("Make this line match, and 1 more rule can be checked.");
        assertThat(page.html().select(".finding pre").stream()
                        .map(pre -> pre.wholeText().strip()))
                .containsExactly("Too  low!", "AI: No, my letter comes after A.");
    }

    @Test
    void aLineBreakCountsAsOneCharacterHoweverItIsSent() {
        String game = console("hunt", "", "q");

        assertThat(verdict(paste("hunt", "x\r\n".repeat(99_000) + game))).isEqualTo("pass");
    }

    @Test
    void theFullGameIsNamedAtAnEarlierStage() {
        for (String stage : List.of("3", "6")) {
            assertThat(paste("birds", console("birds", "", "n", "n", "q"), "stage", stage)
                            .text(".remark"))
                    .contains("the full game");
        }
    }

    @Test
    void whatAConsoleAddsIsPassedOver() {
        String game = console("birds", "seed=3", "n", "c", "q");
        for (String pasted : List.of(
                game + "$ ./birds\n" + console("birds", "seed=4", "n", "q"),
                game + game,
                "/usr/bin/java -cp out Birds " + game.strip(),
                game.replace("\nBirds in", "\nsh: 1: cls: not found\nBirds in"),
                console("birds", "seed=3", "n", "x", "q").replace(": x", ": " + "x".repeat(5_000)),
                console("birds", "seed=3", "n", "x", "q").replace(": x", ": " + "\u0958".repeat(30)))) {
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
        assertThat(page.text("#not-tried")).contains("has turned its head", "Type n twenty times.");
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
