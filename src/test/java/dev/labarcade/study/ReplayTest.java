package dev.labarcade.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Test;

class ReplayTest extends WebTest {

    private String replayOf(String game, String... commands) {
        Tab tab = visitor().open("/play/" + game);
        tab.send(commands);
        return "/runs/" + tab.runId();
    }

    @Test
    void eachStepShowsTheBoardThatThePlayerSawWithoutThoseUndone() {
        Tab tab = visitor().open("/play/birds?seed=42");
        List<String> boards =
                new ArrayList<>(List.of(tab.shown().board(), tab.send("n").board()));
        tab.send("c");
        tab.undo();
        boards.add(tab.send("n").board());

        String replay = "/runs/" + tab.runId();
        for (int step = 0; step < boards.size(); step++) {
            assertThat(visitor().get(replay + "?step=" + step).board()).isEqualTo(boards.get(step));
        }
        assertThat(visitor().get(replay).text("#position")).startsWith("Step 2 of 2");
        assertThat(visitor().get(replay + "?step=x").notice()).contains("step must be a whole number");
        assertThat(visitor().get(replay + "?step=1").html().select("#scrub a").eachAttr("href"))
                .containsExactly(replay + "?step=0", replay + "?step=0", replay + "?step=2", replay + "?step=2");
    }

    @Test
    void theStepViewMarksWhatChangedAndShowsEachDraw() {
        Reply step = visitor().get(replayOf("birds?seed=1", "n"));
        assertThat(step.html().select("#variables tr").eachText())
                .containsExactly(
                        "perches ------R- was --------",
                        "minutes 2 was 1",
                        "cat_is_here false",
                        "cat_was_here false was true");
        assertThat(step.text("#draws tr:eq(1)"))
                .isEqualTo("5a: the perch to land on 182605794 → 1291394886 8 6 + 1 = 7");
    }

    @Test
    void forTheBirdsItShowsTheTreeAfterEachPartOfStepFive() {
        Elements figures =
                visitor().get(replayOf("birds?seed=1", "n") + "?step=0").html().select("#substeps figure");
        assertThat(figures.select("figcaption").eachText())
                .extracting(caption -> caption.substring(6, 8))
                .containsExactly("5a", "5b", "5c", "5d");
        assertThat(figures)
                .extracting(figure -> figure.select(".hero").text().strip())
                .containsExactly("<o)", "<o)", "(o>", "");
    }

    @Test
    void secretsStayOutOfThePageUntilAskedFor() {
        Reply folded = visitor().get(replayOf("hunt?seed=1", "26"));
        assertThat(folded.text("main")).doesNotContain("PK", "48271", "275");
        Reply shown = visitor().get(folded.attribute("#secrets", "href"));
        assertThat(shown.text("#variables, #draws")).contains("treasures PK", "1 → 48271 676 275");
    }

    @Test
    void playingOnFromAStepMakesOneNewRunAndLeavesTheOldAlone() {
        Tab original = visitor().open("/play/explorer");
        original.send("n", "n", "q");
        Visitor student = visitor();
        String fork = "/runs/" + original.runId() + "/fork";
        String id = student.get("/runs/" + original.runId()).attribute("input[name=run]", "value");

        student.post(fork, "step", "1", "run", id);
        Tab own = new Tab(student, student.follow(student.post(fork, "step", "1", "run", id)));

        assertThat(own.send("e").text("#prompt")).startsWith("Position (1, 1)");
        assertThat(student.get("/").html().select("#recent li")).hasSize(1);
        assertThat(logOf(original)).containsExactly("n", "n", "q");
        assertThat(student.follow(student.post(fork, "step", "0")).turn()).isZero();
        assertThat(student.follow(student.post(fork, "step", "4")).notice()).contains("no step 4 now");
        assertThat(student.post(fork, "step", "four").status()).isEqualTo(400);
        assertThat(student.get("/runs/" + original.runId()).attribute("#link", "value"))
                .isEqualTo("http://localhost/runs/" + original.runId());
    }

    @Test
    void hintsAndWhatWasUndoneAreInNeitherDownload() {
        Tab tab = visitor().open("/play/explorer?seed=7");
        tab.send("N", "w");
        tab.undo();
        tab.hint();
        Reply input = visitor().get("/runs/" + tab.runId() + "/input.txt");
        assertThat(input.body()).isEqualTo("N\n");
        assertThat(input.header("Content-Disposition")).isEqualTo("attachment; filename=\"explorer-seed-7-input.txt\"");
        assertThat(visitor().get("/runs/" + tab.runId() + "/transcript.txt").body())
                .hasLineCount(3);
    }

    @Test
    void aStepThatWasTakenBackShowsTheLastOneAndSaysSo() {
        Reply page = visitor().get(replayOf("explorer", "n", "n") + "?step=8");

        assertThat(page.status()).isEqualTo(200);
        assertThat(page.text("#position")).startsWith("Step 2 of 2");
        assertThat(page.notice()).contains("no step 8", "last step");
    }

    @Test
    void playingOnIsOfferedOnlyWhereTheGameGoesOn() {
        String replay = replayOf("explorer", "n", "q");

        assertThat(visitor().get(replay + "?step=1").has("#fork")).isTrue();
        assertThat(visitor().get(replay).has("#fork")).isFalse();
    }

    @Test
    void aLinkWithItsCommandsReplaysWithNothingStored() {
        Reply page = visitor().get("/replay/hunt?seed=7&repeats=allow&commands=5%0Ac,d%0Ace&step=2");

        assertThat(page.text("#position")).startsWith("Step 2 of 3");
        assertThat(page.text("#log")).contains("No treasure at CD");
        assertThat(visitor().get(page.attribute("#forward", "href")).text("#log"))
                .contains("You beat the troll in 2 tries!");
        assertThat(page.attribute("#scrub [name=commands]", "value")).isEqualTo("5\nc,d\nce");
        assertThat(visitor().get("/replay/hunt?commands=" + "x".repeat(41)).notice())
                .contains("at most 40 characters");
    }

    @Test
    void aRunsFilesGiveItsArguments() {
        assertThat(visitor()
                        .get(replayOf("letters?seed=7&clue=off", "a") + "/args.txt")
                        .body())
                .isEqualTo("seed=7 clue=off\n");
    }
}
