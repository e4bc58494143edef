package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.support.Played;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;

/**
 * Tests that every page reached from an activity names the activity, and says whether the student's work there counts.
 */
@Tag("storage")
class ActivityNotesTest extends WebTest {

    private Teacher teacher;
    private Visitor student;

    @BeforeEach
    void seatAStudent() {
        teacher = Teacher.withClass(visitor(), "Lab B");
        student = visitor();
        teacher.seat(student);
    }

    /** Sets a hunt whose treasure is at CE, and opens it as the student. */
    private Tab startTheHunt() {
        teacher.act("/activities", "game", "hunt", "seed", "7", "size", "5x5", "title", "Week 1");
        return student.open(activityPath());
    }

    private String activityPath() {
        return student.get("/seat").attribute(".tasks a", "href");
    }

    private void press(String button) {
        String address = teacher.table().attribute("#activities button:containsOwn(" + button + ")", "formaction");
        teacher.browser().follow(teacher.browser().post(address));
    }

    /** Sets an activity whose wording changes one message, and returns the wording's part of an address. */
    private String setInOwnWords(String game, String message, String... fields) {
        List<String> all =
                new ArrayList<>(List.of("game", game, "kind", "write", "title", "Woche 1", "messages", message));
        all.addAll(List.of(fields));
        Reply preview = teacher.act("/activities", all.toArray(String[]::new));
        teacher.browser().follow(teacher.browser().submit(preview, "#activity-form"));
        return Played.find("(wording=[\\w-]+)", activityPath());
    }

    @Test
    void thePlayPageNamesTheActivityAndSaysThatTheGameCountsAndThenThatItCounted() {
        Tab tab = startTheHunt();

        assertThat(tab.shown().text("#activity-line")).isEqualTo("Week 1: This game counts.");
        assertThat(tab.send("aa", "ce").text("#activity-line")).isEqualTo("Week 1: This game counted. Done: 2 tries.");
        assertThat(student.get("/runs/" + tab.runId()).text("#activity-note")).contains("Week 1", "This game counted.");
        assertThat(student.open(activityPath()).shown().text("#activity-line")).contains("only practice");
        assertThat(visitor().get(activityPath()).text("#activity-line")).isEmpty();
    }

    @Test
    void anotherGameOrACopyFromAReplaySaysThatItDoesNotCount() {
        Tab tab = startTheHunt();
        tab.send("aa");
        Reply other = student.get("/play/hunt?seed=8&size=5x5");
        Reply copy = student.follow(student.post("/runs/" + tab.runId() + "/fork", "step", "1"));

        assertThat(other.text("#activity-line")).contains("Week 1", "does not count");
        assertThat(other.attribute("#activity-line a", "href")).isEqualTo(activityPath());
        assertThat(copy.text("#activity-line")).contains("does not count", "replay");
        assertThat(student.get("/play/letters").text("#activity-line")).isEmpty();
    }

    @Test
    void playingAgainAfterGivingUpIsAnotherGoThatCounts() {
        Reply ending = startTheHunt().send("q");
        assertThat(ending.text("#activity-line")).contains("not done yet");

        student.open(ending.attribute("#ending a:containsOwn(Play again)", "href"))
                .send("ce");

        assertThat(teacher.table().text("#done")).isEqualTo("1 of 1 done");
    }

    @Test
    void aWinAfterClosingIsToldAtOnceThatItDoesNotCountEvenIfTheActivityOpensAgain() {
        Tab tab = startTheHunt();
        tab.send("aa");
        press("Close");

        assertThat(tab.send("ce").text("#activity-line .warns")).contains("is closed", "does not count");
        press("Open");
        assertThat(tab.reload().text("#activity-line")).contains("does not count", "was not open");
        assertThat(teacher.table().text("#done")).isEqualTo("0 of 1 done");
    }

    @Test
    void aPasteAfterClosingIsToldThatItWasNotCounted() {
        teacher.act("/activities", "game", "birds", "kind", "write", "stage", "1", "title", "Week 1");
        press("Close");
        String output = student.get("/learn/birds/opening.txt?stage=1").body();

        Reply verdict = student.post("/check/birds", "stage", "1", "output", output);

        assertThat(verdict.text("#sent")).isEqualTo("This was not counted, because \"Week 1\" is closed.");
        assertThat(teacher.table().text("td.progress")).isEqualTo("No report yet");
    }

    @ParameterizedTest
    @CsvSource({"hunt, title = Der Trollschatz, treasures, 2", "birds, title = Amseln, stage, 3"})
    void everyLinkFromTheAssignmentKeepsItsWordingAndEveryPageNamesIt(
            String game, String message, String option, String value) {
        String wording = setInOwnWords(game, message, option, value);
        String path = activityPath();
        assertThat(path).isEqualTo("/learn/" + game + "?" + option + "=" + value + "&" + wording);
        assertThat(student.get("/")
                        .html()
                        .select(".card a:containsOwn(Write it)")
                        .eachAttr("href"))
                .contains(path);

        for (String link : student.get(path)
                .html()
                .select("main a:not([href^=#]):not([href$=.jar])")
                .eachAttr("href")) {
            assertThat(link).contains(wording);
            Reply page = student.get(URI.create(path).resolve(link).toString());
            assertThat(page.status()).as(link).isEqualTo(200);
            if (page.header("Content-Type").startsWith("text/html")) {
                assertThat(page.attribute("#activity-line a, #activity-note a", "href"))
                        .as(link)
                        .isEqualTo(path);
                assertThat(page.html()
                                .select("a:matchesOwn(Write it yourself|Read the assignment)")
                                .eachAttr("href"))
                        .as(link)
                        .allMatch(path::equals);
            }
        }
    }

    @Test
    void lastWeeksAssignmentHasItsOwnCommandAndSaysThatItIsClosed() {
        teacher.act("/activities", "game", "birds", "kind", "write", "stage", "3", "title", "Week 1");
        press("Close");
        teacher.act("/activities", "game", "birds", "kind", "write", "stage", "6", "title", "Week 2");

        Reply old = student.get("/learn/birds?stage=3");

        assertThat(old.text("#activity-note")).contains("Week 1", "is closed");
        assertThat(old.text("#check-command")).isEqualTo("java -jar arcade-check.jar birds birds.c stage=3");
        assertThat(old.body()).doesNotContain("birds.c stage=6");
        assertThat(student.get("/learn/birds?stage=6").text("#check-command")).contains("birds.c stage=6 --send ");
        assertThat(student.get("/learn/birds").text("#activity-note")).contains("Week 2", "another form of the game");
    }

    @Test
    void anOldAssignmentSaysWhichActivityTakesTheWorkNowAndAPasteIsJudgedForThatOne() {
        teacher.act("/activities", "game", "birds", "kind", "write", "stage", "1", "skip", "title", "title", "Week 1");
        String oldPath = activityPath();
        press("Close");
        teacher.act("/activities", "game", "birds", "kind", "write", "stage", "1", "title", "Week 2");

        Reply old = student.get(oldPath);
        Reply form = student.get(old.attribute("#paste-page", "href"));
        String output = student.get("/learn/birds/opening.txt?stage=1").body();
        Reply verdict = student.submit(form, "form.paste", "output", output);

        assertThat(old.text("#activity-note"))
                .startsWith("Week 2 Your work now counts")
                .contains("\"Week 1\", which is closed");
        assertThat(verdict.text("#sent")).contains("Week 2").endsWith("so you are done.");
    }

    @Test
    void playingFirstNamesTheOpenAssignmentAndNotAClosedGame() {
        teacher.act("/activities", "game", "explorer", "title", "Week 1");
        press("Close");
        teacher.act("/activities", "game", "explorer", "kind", "write", "title", "Week 2");

        Reply page = student.get(student.get(activityPath()).attribute("#task a.button", "href"));

        assertThat(page.text("#activity-line")).startsWith("Week 2: Your task is to write it");
    }

    @Test
    void theMenuAndThePlayPageLeadToTheSameAssignment() {
        Tab tab = startTheHunt();
        String fromTheMenu = ".card a[href^=/learn/hunt]";
        String fromTheGame = "#links a:containsOwn(Write it yourself)";
        assertThat(student.get("/").attribute(fromTheMenu, "href"))
                .contains("size=5x5")
                .isEqualTo(tab.shown().attribute(fromTheGame, "href"));
        tab.send("aa");

        teacher.act("/activities", "game", "hunt", "kind", "write", "treasures", "2");

        assertThat(student.get("/").attribute(fromTheMenu, "href"))
                .isEqualTo("/learn/hunt?treasures=2")
                .isEqualTo(tab.reload().attribute(fromTheGame, "href"));
    }

    @Test
    void theLineAboutAnotherPlayersRunSaysNothingOfThatRun() {
        Tab tab = startTheHunt();
        tab.send("q");
        String path = tab.reload().attribute("[hx-include]", "hx-get") + "&run=" + tab.runId();
        Visitor classmate = visitor();
        teacher.seat(classmate);

        assertThat(student.getByHtmx(path).text("#activity-line")).contains("not done yet");
        assertThat(classmate.getByHtmx(path).text("#activity-line")).isEqualTo("Week 1: This game counts.");
    }

    @Test
    void onlyAChangedPanelTellsThePageToFetchItsNoteAgain() {
        String poll = startTheHunt().shown().attribute("#seat-bar", "hx-get");
        assertThat(student.getByHtmx(poll).headers().get("HX-Trigger")).isNull();

        press("Close");

        assertThat(student.getByHtmx(poll).header("HX-Trigger")).isEqualTo("class-changed");
    }

    @Test
    void aGameThatIsBegunAfterTheDueTimeSaysThatItIsLate() {
        teacher.act("/activities", "game", "hunt", "title", "Week 1", "due", "2020-01-05T11:37", "zone", "UTC");

        assertThat(student.get(activityPath()).text("#activity-line"))
                .isEqualTo("Week 1: This game counts, but it is late.");
    }

    @Test
    void closingTheActivityThatTheTableShowsKeepsTheTableOnIt() {
        teacher.act("/activities", "game", "hunt", "title", "Week 1");
        Reply table = teacher.act("/activities", "game", "birds", "title", "Week 2");
        String close = table.attribute("#activities li:contains(Week 2) button", "formaction");

        Reply after = teacher.browser().follow(teacher.browser().post(close));

        assertThat(after.text("#state")).startsWith("The table shows Week 2, which is not open");
    }

    @Test
    void theWholeMinuteOfTheDueTimeIsOnTime(@Autowired ActivityRepository activities) {
        teacher.act("/activities", "game", "hunt", "due", "2027-01-05T11:37", "zone", "Europe/Berlin");
        Activity activity = activities.of(teacher.code()).get(0);

        assertThat(activity.isLate(Instant.parse("2027-01-05T10:37:14Z"))).isFalse();
        assertThat(activity.isLate(Instant.parse("2027-01-05T10:37:59.999Z"))).isFalse();
        assertThat(activity.isLate(Instant.parse("2027-01-05T10:38:00Z"))).isTrue();
    }
}
