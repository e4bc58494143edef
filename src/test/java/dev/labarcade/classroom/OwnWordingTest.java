package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.judge.WordingValidator;
import dev.labarcade.support.Played;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import dev.labarcade.system.storage.DatabaseWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;

/** Tests that a teacher's own wording is used on every page of an activity, and is always shown as plain text. */
@Tag("storage")
class OwnWordingTest extends WebTest {

    private static final String GERMAN = """
            title = <b>Schatzsuche</b> `1` \\| {{the-art}} "100%" ??/
            story =
            miss = Abstand {distance}:
            |   nichts bei {cell}.
            dig-prompt = Wo graben?
            """;

    @Autowired
    private DatabaseWriter writer;

    private Teacher teacher;

    @BeforeEach
    void makeAClass() {
        teacher = Teacher.withClass(visitor(), "Gruppe 1");
    }

    /** Sends the form of the class's activity, or the form for a new activity if the class has none. */
    private Reply offer(String game, String messages) {
        Reply table = teacher.table();
        String form = table.has("#activities")
                ? table.attribute("#activities .button", "href")
                : teacher.classPath() + "/activities";
        return teacher.browser().post(form, "game", game, "seed", "7", "size", "5", "messages", messages);
    }

    private Reply preview(String game, String messages) {
        return teacher.browser().follow(offer(game, messages));
    }

    /** Sets an activity with this wording, and returns the query parameter that names the wording. */
    private String set(String game, String messages) {
        Reply preview = preview(game, messages);
        Reply page = teacher.browser().follow(teacher.browser().submit(preview, "details[open] form"));
        return Played.find("(wording=.*)", page.attribute("a.own-wording", "href"));
    }

    @Test
    void theTeacherSeesItAtWorkBeforeAnythingIsSet() {
        int stored = rowsIn("activities");

        Reply preview = preview("hunt", "dig-prompt = Waar graven?");

        assertThat(preview.text("#preview pre")).contains("Waar graven?");
        assertThat(teacher.table().has("#done")).isFalse();
        assertThat(rowsIn("activities")).isEqualTo(stored);
    }

    @Test
    void aGameKeepsItsWordingAfterAnotherIsSetAndTheActivitysLinksTakeTheNewOne() {
        String wording = set("hunt", GERMAN);
        Visitor student = visitor();
        Tab tab = student.open(teacher.seat(student).attribute("#activity", "href"));
        assertThat(tab.shown().text("#log")).startsWith("<b>Schatzsuche</b>").doesNotContain("troll");
        tab.send("aa");

        String newer = set("hunt", "dig-prompt = Anders?");
        student.loseSession();

        assertThat(tab.reload().text("#log")).contains("Wo graben? aa", "Abstand 4.47: nichts bei AA.");
        Reply ending = tab.send("q");
        assertThat(ending.attribute("#again", "href")).contains(wording);
        assertThat(ending.html()
                        .select("#ending a.primary, #links a[href*=learn]")
                        .eachAttr("href"))
                .hasSize(2)
                .allMatch(link -> link.contains(newer));
        assertThat(student.get("/runs/" + tab.runId() + "/transcript.txt").body())
                .contains("??/\n  A B", "Abstand 4.47:\n  nichts bei AA.\n");
        assertThat(student.get("/runs/" + tab.runId() + "/args.txt").body()).doesNotContain("wording");
        assertThat(student.open("/play/hunt?seed=7&size=5").shown().text("#prompt"))
                .startsWith("Dig where");
    }

    @Test
    void editingAnActivityOffersItsOwnWordingEvenBesideAFault() {
        set("hunt", GERMAN);
        Visitor browser = teacher.browser();
        Reply form = browser.get(teacher.table().attribute("#activities .button", "href"));

        for (Reply page : List.of(form, browser.submit(form, "#activity-form", "messages", "nonsense"))) {
            assertThat(browser.get(page.attribute("a.download", "href")).body()).contains("Wo graben?");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{abstand}", "{Abstand}", "{ distance }", "{Distance}", "{Größe}", "{the_distance}", "{0}"})
    void aMisspelledValueIsRefused(String value) {
        Reply refused = teacher.browser()
                .post(
                        teacher.classPath() + "/activities",
                        "game",
                        "hunt",
                        "messages",
                        "miss = {o,o} Nichts bei {cell}: " + value);

        assertThat(refused.notice()).startsWith("Line 1 of the wording has " + value + ", which is no value");
    }

    @Test
    void aStoredWordingWithAMisspelledValueStillPlaysAndItsActivityCanBeEdited() {
        String path = teacher.act("/activities", "game", "hunt", "seed", "7", "size", "5")
                .attribute("#activities .button", "href");
        String id = "S".repeat(22);
        String file = "miss = Nichts bei {cell}: {Abstand}";
        writer.write(sql -> sql.sql("INSERT INTO wordings (id, game, file) VALUES (?, 'hunt', ?)")
                        .params(id, file)
                        .update()
                + sql.sql("UPDATE activities SET wording = ? WHERE class_code = ?")
                        .params(id, teacher.code())
                        .update());
        Visitor browser = teacher.browser();

        Reply saved = browser.follow(browser.submit(browser.get(path), "#activity-form", "title", "Woche 1"));

        assertThat(saved.text("#activities")).contains("Woche 1", "your own wording");
        Visitor student = visitor();
        Tab tab = student.open(teacher.seat(student).attribute("#activity", "href"));
        tab.send("aa");
        assertThat(tab.reload().text("#log")).contains("Nichts bei AA: {Abstand}");
        String download = browser.get(saved.attribute(".own-wording", "href")).body();
        assertThat(WordingFile.write(WordingValidator.read(courseworks.of("hunt"), download)))
                .isEqualTo(download);
    }

    @Test
    void theAssignmentAndItsDownloadsFollowIt() {
        String wording = set("hunt", GERMAN);
        Visitor student = visitor();

        Reply page = student.get("/learn/hunt?" + wording);

        assertThat(page.html().select("td code").eachText())
                .contains(
                        "<b>Schatzsuche</b> `1` \\| {{the-art}} \"100%\" ??/",
                        "Abstand {distance}:⏎ nichts bei {cell}.");
        assertThat(page.text("#example")).contains("Wo graben?");
        assertThat(page.text("#check-command"))
                .endsWith("--wording \"http://localhost/learn/hunt/wording.txt?" + wording + "\"");
        assertThat(page.html().select("main a[href^=/]").eachAttr("href"))
                .filteredOn(link -> !link.endsWith(".jar"))
                .hasSizeGreaterThan(12)
                .allSatisfy(link -> {
                    assertThat(link).contains(wording);
                    assertThat(student.get(link).body()).as(link).containsAnyOf("Schatzsuche", wording);
                });
        assertThat(student.get("/learn/hunt/starter.c?" + wording).body())
                .contains(
                        "#define TITLE \"<b>Schatzsuche</b> `1` \\\\| {{the-art}} \\\"100%%\\\" ?\\?/\\n\"",
                        "#define STORY \"\"\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"birds", "hunt", "explorer", "letters"})
    void aGameInAnotherScriptWithNoGreetingsPassesThePastePageAndHasItsOwnExamples(String game) {
        Coursework coursework = courseworks.of(game);
        String file = coursework.game().wording().templates().stream()
                .map(message -> message.key() + " = "
                        + (message.key().matches("title|story|greeting|picked") ? "" : inCyrillic(message.text())))
                .collect(Collectors.joining("\r\n", "\uFEFF", ""));
        String wording = set(game, file);
        ExampleRun example = coursework.examples().get(0);
        String query = "?" + example.run(coursework.game()).setup().query() + "&" + wording;

        String transcript = visitor()
                .send(
                        "POST",
                        "/transcript/" + game + query,
                        Map.of(),
                        example.input().getBytes(StandardCharsets.UTF_8))
                .body();
        Reply verdict = visitor().post("/check/" + game + query, "output", transcript);

        assertThat(transcript).containsPattern("\\p{IsCyrillic}");
        assertThat(verdict.text("#verdict")).startsWith("This game breaks no rule.");
        assertThat(examplesOf(game, "")).doesNotContain(transcript);
        assertThat(examplesOf(game, wording)).contains(transcript);
    }

    /**
     * Returns examples.zip as a string. The archive is not compressed, so the string contains the text of its files.
     */
    private String examplesOf(String game, String query) {
        return new String(
                visitor().get("/learn/" + game + "/examples.zip?" + query).bytes(), StandardCharsets.UTF_8);
    }

    private static String inCyrillic(String text) {
        return Pattern.compile("\\{\\w+}|[a-z]")
                .matcher(text)
                .replaceAll(part -> part.group().length() > 1
                        ? part.group()
                        : Character.toString(part.group().charAt(0) - 'a' + 'а'));
    }

    @Test
    void theDownloadIsTheSameWordingNextTermAndOursIsNone() {
        String wording = set("hunt", GERMAN);

        assertThat(set(
                        "hunt",
                        visitor().get("/learn/hunt/wording.txt?" + wording).body()))
                .isEqualTo(wording);
        assertThat(teacher.browser()
                        .follow(offer(
                                "hunt", visitor().get("/learn/hunt/wording.txt").body()))
                        .has("a.own-wording"))
                .isFalse();
        assertThat(visitor().get("/play/birds?" + wording).notice()).startsWith("wording must be the id of a wording");
    }

    @Test
    void aLanguageWithNoPluralNeedsNoOtherWordsForOne() {
        assertThat(preview("hunt", "won = 你用了{count}次就赢了！\nwon-at-once = 你用了1次就赢了！")
                        .has("#preview"))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            hunt     ; # x⏎⏎titel = Jagd                               ; Line 3 of the wording names no message: "titel"
            hunt     ; title = Jagd {cell}                             ; Line 1 of the wording has {cell}, which is no value
            hunt     ; title = Jagd⏎dig-prompt = >>>                   ; Line 2 of the wording needs a word
            hunt     ; size-prompt =                                   ; Line 1 of the wording needs a word
            hunt     ; # Nothing yet                                   ; The wording is empty
            hunt     ; title = Jagd⏎title = Suche                      ; Line 2 of the wording gives title again, after line 1
            hunt     ; title = Jagd⏎und mehr                           ; Line 2 of the wording must be the name of a message
            hunt     ; hit = Bei {cell}!⏎already-dug = bei {cell}...   ; Line 2 of the wording is so like hit
            letters  ; side.before = da⏎side.after = Da                ; Line 2 of the wording is so like side.before
            letters  ; round = Runde {number} {alphabet}abc            ; Line 1 of the wording cannot be read back
            birds    ; title = Vögel⏎| 鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥鳥 ; Line 2 of the wording is too wide
            explorer ; found = Fund:⏎| {treasure}                      ; Line 1 of the wording starts a message that has room for 1 line in its box
            """)
    void aFaultIsRefusedWithItsLineAndTheTextStays(String game, String lines, String message) {
        Reply refused = offer(game, lines.replace('⏎', '\n'));

        assertThat(refused.status()).isEqualTo(400);
        assertThat(refused.notice()).startsWith(message);
        assertThat(refused.text("details[open] [name=messages]")).isEqualTo(lines.replace('⏎', '\n'));
    }

    @Test
    void allFaultsComeAtOnce() {
        assertThat(offer("hunt", "titel = Jagd\nstory = Gut\ndig-prompt = >>>\nhit = {nothing}")
                        .notice())
                .contains("Line 1 of", "Line 3 of", "Line 4 of")
                .doesNotContain("Line 2 of");
    }

    @Test
    void thePreviewNamesTheRulesThatATerseWordingLeavesOut() {
        Reply preview = preview("hunt", "miss = Nothing\u00A0here.\nfarewell = Bye." + "\n| and more".repeat(39));

        assertThat(preview.html().select("#unseen-rules code").eachText()).containsExactly("distance");
        assertThat(preview("hunt", GERMAN).has("#unseen-rules")).isFalse();
    }
}
