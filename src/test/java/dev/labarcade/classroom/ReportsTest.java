package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.PasteVerdict;
import dev.labarcade.judge.Report;
import dev.labarcade.play.player.Device;
import dev.labarcade.study.paste.VerdictListener;
import dev.labarcade.support.Played;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import dev.labarcade.system.Tokens;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;

/** Tests how the site receives and shows the reports that the checker sends to a class. */
@Tag("storage")
class ReportsTest extends WebTest {

    private static final String STUCK = """
            {"game": "counting", "judged": true, "args": [], "points": 99,
             "rules": [{"id": "opening", "status": "pass"}, {"id": "count", "status": "fail"}, {"id": "made-up", "status": "pass"}],
             "findings": [{"kind": "rule", "rule": "count", "message": "<script>\\u0000", "args": ["seed=5"], "input": ["n", "{x}"],
                           "expected": "1", "got": "<b>0</b>", "replay": "javascript:alert(1)"}]}""";

    private static final String OUT_OF_TIME = """
            {"game": "counting", "judged": true, "findings": [],
             "rules": [{"id": "opening", "status": "pass"}, {"id": "count", "status": "pass"}, {"id": "refusal", "status": "pass"},
                       {"id": "input", "status": "pass"}, {"id": "end-of-input", "status": "unknown"},
                       {"id": "text", "status": "unknown"}, {"id": "made-up", "status": "unknown"}]}""";

    /** A report with exactly the keys that the oldest supported checker (commit 6d82452) sends. It has no language. */
    private static final String FROM_OLDEST_SUPPORTED_CHECKER = """
            {"game": "counting", "passed": false, "points": 1, "of": 2,
             "rules": [{"id": "opening", "title": "It opens", "status": "pass"}, {"id": "count", "title": "It counts", "status": "fail"}],
             "findings": [{"kind": "rule", "rule": "count", "message": "It counts wrongly.", "args": ["seed=5"], "input": ["n"],
                           "step": 1, "expected": "1", "got": "0", "replay": "/replay/counting?seed=5"}],
             "standards": [{"id": "header", "title": "It has a header", "status": "met"}],
             "stage": 3, "judged": true, "skipped": [], "args": [], "wording": ""}""";

    @Autowired
    private VerdictListener pastes;

    private Teacher teacher;
    private Visitor student;
    private String link;

    @BeforeEach
    void setAProgramToWrite() {
        teacher = Teacher.withClass(visitor(), "Lab B");
        teacher.act("/activities", "game", "counting", "kind", "write");
        student = visitor();
        link = linkOf(student);
    }

    private String linkOf(Visitor who) {
        return Played.find("--send http://localhost(\\S+)", teacher.seat(who).text("#send-command"));
    }

    private Reply send(String path, String json) {
        return visitor()
                .send("POST", path, Map.of("Content-Type", "application/json"), json.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void theTableSaysWhoIsStuckWhereAndARowOpensTheFindingAsText() {
        send(linkOf(visitor()), STUCK);
        send(
                linkOf(visitor()),
                "{\"game\": \"counting\", \"judged\": true, \"rules\": [{}], \"findings\": [{\"kind\": \"build\", \"message\": \"int secret\"}]}");
        Reply answer = send(link, STUCK);

        Reply table = teacher.table();
        Reply finding =
                teacher.browser().get(teacher.pageOf(student.get("/seat").text("#alias")));

        assertThat(answer.body()).startsWith("Sent to your class, as ");
        assertThat(answer.headers().get("Set-Cookie")).isNull();
        assertThat(table.text("#stuck"))
                .startsWith("Most often stuck on count: ")
                .endsWith("(2 students)");
        assertThat(table.html().select("td.progress").eachText())
                .containsExactlyInAnyOrder(
                        "1 of 6 rules hold; stuck on count", "1 of 6 rules hold; stuck on count", "Does not compile");
        assertThat(finding.text("#finding")).contains("<script>?", "<b>0</b>", "not a mark");
        assertThat(student.get(finding.attribute("#replay", "href")).text("#position"))
                .startsWith("Step 2 of 2");
        assertThat(db.sql("SELECT message FROM reports").query(String.class).list())
                .noneMatch(text -> text.contains("secret"));
    }

    private Reply studentPage() {
        return teacher.browser().get(teacher.pageOf(student.get("/seat").text("#alias")));
    }

    private Reply classPage(String path) {
        return teacher.browser().get(teacher.classPath() + path);
    }

    @Test
    void aReportWithUnknownRulesAndNoFindingIsNotDoneAndSaysSoEverywhere() {
        send(link, OUT_OF_TIME);

        Reply table = teacher.table();
        assertThat(table.text("td.progress")).isEqualTo("4 of 6 rules hold, 2 unknown");
        assertThat(table.text("#done")).isEqualTo("0 of 1 done");
        assertThat(table.text("#unknown")).startsWith("1 student has unknown rules");
        assertThat(classPage("/projector").text("#unknown")).startsWith("1 student has unknown rules");
        assertThat(studentPage().text(".unknown")).startsWith("Unknown: end-of-input, text.");
        assertThat(classPage("/activities").text("#term tbody")).contains("4 of 6, 2 unknown");
        assertThat(classPage("/activities.csv").body()).endsWith(",0,\"4 of 6, 2 unknown\"\r\n");
        assertThat(classPage("/results.csv").body()).contains(",reported,\"4 of 6 rules hold, 2 unknown\",");
        assertThat(student.get("/seat").text(".standing")).isEqualTo("4 of 6, 2 unknown");
    }

    @Test
    void theBestAndTheLatestReportEachKeepTheirOwnUnknownRules() {
        send(link, OUT_OF_TIME);
        send(link, STUCK.replace("\"made-up\", \"status\": \"pass\"", "\"refusal\", \"status\": \"unknown\""));

        assertThat(teacher.table().text("td.progress"))
                .isEqualTo("1 of 6 rules hold, 1 unknown; stuck on count (best: 4)");
        assertThat(studentPage().html().select(".unknown [translate]").eachText())
                .containsExactly("end-of-input, text", "refusal");

        send(link, OUT_OF_TIME.replace("\"status\": \"unknown\"", "\"status\": \"pass\""));

        assertThat(teacher.table().text("td.progress")).isEqualTo("Done: 6 of 6 rules hold");
        assertThat(teacher.table().has("#unknown")).isFalse();
        assertThat(studentPage().has(".unknown")).isFalse();
    }

    @Test
    void aPasteKeepsItsUnknownRulesApartFromThoseThatWereNotTried() {
        Coursework coursework = courseworks.of("counting");
        Setup setup = coursework.setup(Map.of());
        List<Rule> rules = new Judge(coursework, setup).rules();
        List<Report.Result> results = List.of(
                new Report.Result(rules.get(0), Report.Status.PASS),
                new Report.Result(rules.get(1), Report.Status.UNKNOWN),
                new Report.Result(rules.get(2), Report.Status.NOT_REACHED));
        String cookie = student.cookies().get("arcade_player");

        pastes.take(
                new Device(cookie, Tokens.hash(cookie), List.of(), "test", List.of()),
                new PasteVerdict(
                        new Report(
                                setup.game().about(),
                                results,
                                List.of(),
                                List.of(),
                                List.of(),
                                List.of(),
                                Optional.empty()),
                        setup,
                        false,
                        Optional.empty()));

        assertThat(teacher.table().text("td.progress"))
                .isEqualTo("1 of 4 rules hold, 1 unknown; the rest were not tried, by paste");
        assertThat(studentPage().text("#finding"))
                .contains("Unknown: count.", "Not tried: " + rules.get(2).id() + ",");
    }

    @Test
    void aFindingsMessageIsShownAsItWasSent() {
        String message = "After your move, the program prints 'a   b'.";
        send(link, STUCK.replace("<script>\\u0000", message));

        assertThat(studentPage().html().expectFirst(".report .message").wholeText())
                .isEqualTo(message);
    }

    @Test
    void aReportOnTheLastActivityDoesNotCountForTheNext() {
        send(link, STUCK);

        assertThat(send(link, STUCK.replace("\"points\": 99", "\"wording\": \"another\""))
                        .status())
                .isEqualTo(400);
        teacher.replaceActivity("game", "birds", "kind", "write", "stage", "6");

        assertThat(teacher.table().text("td.progress")).isEqualTo("No report yet");
        assertThat(send(link, STUCK).body()).startsWith("Your class is to write birds stage=6,");
        assertThat(send(link, STUCK.replace("counting", "birds")).status()).isEqualTo(400);
        teacher.replaceActivity("game", "counting");
        assertThat(send(link, STUCK).status()).isEqualTo(409);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{",
                "{\"game\": \"counting\"}",
                "{\"game\": \"counting\", \"rules\": [null]}",
                "{\"game\": \"counting\", \"judged\": true, \"rules\": [{}], \"findings\": [{}]}"
            })
    void whatIsNoReportChangesNothing(String json) {
        send(link, STUCK);

        assertThat(send(link, json).body()).startsWith("That is not a report");
        assertThat(teacher.table().text("td.progress")).startsWith("1 of 6");
    }

    @Test
    void theOldestSupportedCheckerStillSendsItsReport() {
        assertThat(send(link, FROM_OLDEST_SUPPORTED_CHECKER).body()).startsWith("Sent to your class");

        assertThat(teacher.table().text("td.progress")).isEqualTo("1 of 6 rules hold; stuck on count");
        assertThat(studentPage().text(".report .message")).isEqualTo("It counts wrongly.");
    }

    @Test
    void anOlderCheckerIsToldToDownloadTheNewOne() {
        Reply answer = send(link, FROM_OLDEST_SUPPORTED_CHECKER.replace("\"judged\": true,", ""));

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.header("Content-Type")).startsWith("text/plain");
        assertThat(answer.body()).contains("too old", "Download arcade-check.jar again");
        assertThat(teacher.table().text("td.progress")).isEqualTo("No report yet");
    }

    @Test
    void aReportHasASizeAndARate() {
        assertThat(send(link, STUCK + " ".repeat(65_536)).status()).isEqualTo(413);
        assertThat(Stream.generate(() -> send(link, STUCK).status()).limit(30))
                .startsWith(200)
                .endsWith(429);
    }

    @Test
    void theLinkOnlySendsAndDiesWithTheSeat() {
        send(link, STUCK);
        String key = link.substring(link.lastIndexOf('/') + 1);
        String page = teacher.pageOf(student.get("/seat").text("#alias"));

        assertThat(visitor().get(link).status()).isEqualTo(405);
        assertThat(send(link.replace(key, "A".repeat(22)), STUCK).status()).isEqualTo(404);
        assertThat(teacher.browser().get(page).body()).doesNotContain(key);
        int reports = rowsIn("reports");
        teacher.browser().post(page + "/remove");

        assertThat(send(link, STUCK).status()).isEqualTo(404);
        assertThat(rowsIn("reports")).isEqualTo(reports - 2);
    }
}
