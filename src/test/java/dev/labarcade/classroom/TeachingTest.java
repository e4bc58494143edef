package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.io.IOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the teacher's class table, exports and actions on students. */
@Tag("storage")
class TeachingTest extends WebTest {

    private Teacher teacher;
    private Visitor student;
    private Reply seat;
    private String alias;

    @BeforeEach
    void aStudentHasJoined() {
        teacher = Teacher.withClass(visitor(), "Año <1>");
        student = visitor();
        seat = teacher.seat(student);
        alias = seat.text("#alias");
    }

    private String activityOf(Visitor browser) {
        return browser.get("/").attribute("main > section:first-of-type #activity", "href");
    }

    @Test
    void anActivityWithOneSeedIsTheSameForAll() {
        teacher.act("/activities", "game", "hunt", "size", "8", "seed", "7");
        assertThat(activityOf(student)).isEqualTo("/play/hunt?seed=7&size=8x8&treasures=1&repeats=block&marks=x");
        assertThat(teacher.browser()
                        .post(teacher.classPath() + "/activities", "game", "hunt", "size", "3")
                        .status())
                .isEqualTo(400);
        assertThat(activityOf(student)).contains("size=8x8");
        teacher.closeActivities();
        assertThat(student.get("/").has("#activity")).isFalse();
    }

    @Test
    void withASeedEachAStudentAlwaysGetsTheirOwn() {
        Visitor other = visitor();
        teacher.seat(other);
        teacher.act("/activities", "game", "letters", "seeds", "each");
        String own = activityOf(student);
        assertThat(activityOf(student)).isEqualTo(own).isNotEqualTo(activityOf(other));
    }

    @Test
    void theTableShowsEachStudentsLatestRunFromItsHeadAlone() {
        student.open("/play/birds").send("n");
        Tab tab = student.open("/play/hunt?seed=7&size=5");
        tab.send("aa", "bb");
        tab.undo();
        tab.hint();
        tab.hint();
        student.post("/seat/hand", "hand", "up");
        teacher.browser().post(teacher.pageOf(alias) + "/label", "label", "Zoë \"Z\"");
        db.sql("DELETE FROM moves WHERE run_id = ?").param(tab.runId()).update();

        Reply table = teacher.table();
        assertThat(table.text("tbody tr"))
                .isEqualTo(alias + " Hand up The Troll's Treasure 0 of 1 found in 1 try 1 2 just now Replay");
        assertThat(table.attribute("input[name=label]", "value")).isEqualTo("Zoë \"Z\"");
        assertThat(table.attribute("tbody td a", "href")).isEqualTo("/runs/" + tab.runId());
        assertThat(table.text("h1")).isEqualTo("Año <1>");
        assertThat(student.get("/").body() + student.get("/seat").body()).doesNotContain("Zoë");
    }

    @Test
    void theTableSortsAsPeopleDo() {
        for (String label : List.of("Zed", "desk 10", "Émile", "desk 9")) {
            teacher.browser().post(teacher.pageOf(teacher.seat(visitor()).text("#alias")) + "/label", "label", label);
        }
        assertThat(labels("sort=label")).containsExactly("", "desk 9", "desk 10", "Émile", "Zed");
        assertThat(labels("sort=label&reversed")).startsWith("Zed");
        student.post("/seat/hand", "hand", "up");
        student.open("/play/birds").send("n");
        for (String column : List.of("hand", "undos", "hints", "activity", "game&reversed", "progress")) {
            assertThat(labels("sort=" + column)).as(column).startsWith("");
        }
    }

    private List<String> labels(String query) {
        return teacher.browser()
                .getByHtmx(teacher.classPath() + "?" + query)
                .html()
                .select("input[name=label]")
                .eachAttr("value");
    }

    @Test
    void aHandIsLoweredByTheStudentOrTheTeacher() {
        assertThat(student.follow(student.post("/seat/hand", "hand", "up")).text("#hand"))
                .isEqualTo("Lower hand");
        assertThat(student.follow(student.post("/seat/hand", "hand", "down")).text("#hand"))
                .isEqualTo("Raise hand");
        student.post("/seat/hand", "hand", "up");
        teacher.browser().post(teacher.pageOf(alias) + "/lower-hand");
        assertThat(student.get("/play/birds").text("#hand")).isEqualTo("Raise hand");
    }

    @Test
    void aReissuedReturnCodeReplacesTheOld() {
        Reply page = teacher.browser().get(teacher.pageOf(alias));
        String fresh = teacher.browser().submit(page, "form:has(#reissue)").text("#return-code");
        assertThat(visitor().post("/return", "code", seat.text("#return-code")).status())
                .isEqualTo(404);
        assertThat(visitor().post("/return", "code", fresh).status()).isEqualTo(303);
        assertThat(student.get("/seat").has("#return-code")).isFalse();
    }

    @Test
    void removingAStudentDeletesTheirSeatAndRunsAndTheyPlayOnAlone() {
        Tab tab = student.open("/play/birds");
        tab.send("n");
        assertThat(teacher.browser()
                        .follow(teacher.browser().post(teacher.pageOf(alias) + "/remove"))
                        .has("tbody tr"))
                .isFalse();
        assertThat(logOf(tab)).isEmpty();
        assertThat(tab.send("n").status()).isEqualTo(404);
        assertThat(student.open("/play/birds").send("n").status()).isEqualTo(200);
    }

    @Test
    void deletingAClassDeletesAllItsDataAndNothingElse() {
        List<String> tables = List.of("classes", "activities", "seats", "players", "devices", "runs", "moves");
        List<Integer> before = tables.stream().map(this::rowsIn).toList();
        Teacher other = Teacher.withClass(visitor(), "Short-lived");
        other.act("/activities", "game", "birds");
        Visitor member = visitor();
        other.seat(member);
        member.open("/play/birds").send("n");

        other.act("/delete");

        assertThat(tables.stream().map(this::rowsIn)).isEqualTo(before);
        assertThat(other.table().status()).isEqualTo(404);
    }

    @Test
    void theResultsHaveARowForEachRunAndOneForAStudentWithNone() throws IOException {
        student.open("/play/explorer?seed=3").send("w", "q");
        student.open("/play/birds?seed=4").send("n");
        String idle = teacher.seat(visitor()).text("#alias");

        List<CSVRecord> rows = results();

        assertThat(rows)
                .extracting(row -> row.get(1) + " " + row.get(3) + " " + row.get(6))
                .containsExactlyInAnyOrder(
                        "alias game status", alias + " explorer ended", alias + " birds open", idle + "  not started");
        assertThat(rows)
                .allMatch(row -> row.size() == 19)
                .anyMatch(row -> row.get(7).equals("Found 0 of 5, at (-1, 0)"));
        assertThat(rows.get(1).get(0)).isEqualTo("Año <1>");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "=1+1|'=1+1",
                "+1|'+1",
                "-1|'-1",
                "@SUM(A1)|'@SUM(A1)",
                "＝1|'＝1",
                "a;=1|a;'=1",
                "a\",=1|a\",=1",
                "Jean-Luc|Jean-Luc"
            })
    void noCellCanBeAFormula(String label, String cell) throws IOException {
        teacher.browser().post(teacher.pageOf(alias) + "/label", "label", label);
        assertThat(results().get(1).get(2)).isEqualTo(cell);
    }

    private List<CSVRecord> results() throws IOException {
        String csv = teacher.browser().get(teacher.classPath() + "/results.csv").body();
        assertThat(csv).startsWith("\uFEFF").endsWith("\r\n");
        return CSVParser.parse(csv.substring(1), CSVFormat.RFC4180).getRecords();
    }

    @Test
    void theProjectorWarnsOfAnAddressThatNoStudentCanReach() {
        String projector = teacher.classPath() + "/projector";
        assertThat(teacher.browser().get(projector).notice()).contains("No student can reach", "ARCADE_PUBLIC_URL");
        Reply byName = teacher.browser().with("Host", "lab.example:8080").get(projector);
        assertThat(byName.notice()).isEmpty();
        assertThat(byName.text("#direct")).isEqualTo("http://lab.example:8080/join/" + teacher.code());
    }

    @Test
    void aNameMustBeOneShortLine() {
        for (String name : List.of(" ", "x".repeat(61), "two\nlines")) {
            assertThat(teacher.browser().post("/teacher/classes", "name", name).notice())
                    .contains("60 characters");
        }
    }
}
