package dev.labarcade.checker.grade.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.labarcade.checker.grade.platforms.Submitter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how each learning platform's grade sheet is read and filled in. */
class GradeSheetTest {
    private static final String CANVAS =
            "Student,ID,Section,Notes,Lab 2 (310),Lab 3 (birds) (311),Final Score\n    Points Possible,,,,10.00,%s,(read only)\n\"One, Ann\",41,A,x,8.00,%s,80\n";

    private static GradeSheet sheet(String text, String column) throws IOException {
        return new GradeSheet(CsvTable.parse(text.getBytes(StandardCharsets.UTF_8), Path.of("sheet.csv")), column);
    }

    private static GradeSheet.Entry mark(String name, String id, String mark, String... earlier) {
        return new GradeSheet.Entry(
                new Submitter(name, id),
                SpreadsheetNumbers.parse(mark),
                Stream.of(earlier).map(BigDecimal::new).toList());
    }

    private static String text(GradeSheet.Filled filled) {
        return new String(filled.table().toBytes(), StandardCharsets.UTF_8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Identifier,Full name,Grade,Style,Maximum grade | Participant 7,Ann,,3,20.00   | Grade     | 20
            Identifier,Full name,Grade,Style               | Participant 7,Ann,,3         | Grade     |
            ID;Name;Bewertung;Stil;Bestwertung             | Teilnehmer/in7;Ann;;;10,50   | Bewertung | 10.5
            ID;Name;Bewertung;Stil;Bestwertung             | Teilnehmer/in7;Ann;;3;10,50  | Bewertung |
            Username,Lab Points Grade <MaxPoints:12.5>     | #ann,                        | Lab       | 12.5
            'Username,Lab [Total Pts: 30 Score] |812'      | ann,                         | Lab       | 30
            """)
    void aPlatformsMaximumIsReadOrLeftOpen(String heading, String row, String column, BigDecimal maximum)
            throws IOException {
        GradeSheet sheet = sheet(heading + "\n" + row, column);

        assertThat(sheet.expectsMaximum()).isTrue();
        assertThat(sheet.maximum().map(SpreadsheetNumbers::format))
                .isEqualTo(Optional.ofNullable(maximum).map(SpreadsheetNumbers::format));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30.00      | 30
            "1,000.00" | 1000
            "1.000,00" | 1000
            "1,000"    |
            0.00       |
            ''         |
            """)
    void canvassPointsPossibleIsReadOrLeftOpen(String written, String maximum) throws IOException {
        GradeSheet sheet = sheet(CANVAS.formatted(written, ""), "Lab 3 (birds)");

        assertThat(sheet.expectsMaximum()).isTrue();
        assertThat(sheet.maximum().map(SpreadsheetNumbers::format)).isEqualTo(Optional.ofNullable(maximum));
    }

    @Test
    void aTeachersOwnSheetNeedsNoMaximum() throws IOException {
        GradeSheet sheet = sheet("Login,Grade,Year\ns41,,1\ns42,,1\n", "");

        assertThat(sheet.expectsMaximum()).isFalse();
        assertThat(text(sheet.fill(List.of(mark("S42", "", "7"))))).isEqualTo("Login,Grade,Year\ns41,,1\ns42,7,1\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Identifier,Full name,Grade,Scale", "ID,Name,Grade,Skala"})
    void aScaleIsRefused(String heading) {
        assertThatThrownBy(() -> sheet(heading + "\nParticipant 7,Ann,,\"Not yet\nPass\"\n", "")
                        .requireNoScale())
                .hasMessageContaining("scale of words");
    }

    @Test
    void otherAssignmentsAreNotSentBack() throws IOException {
        GradeSheet canvas = sheet(CANVAS.formatted("\"1,000.00\"", ""), "Lab 3");
        GradeSheet blackboard =
                sheet("Username,A [Total Pts: 5 Score] |1,B [Total Pts: 9 Score] |2\nann,4,Needs Grading\n", "B");

        assertThat(text(canvas.fill(List.of(mark("oneann", "41", "933.33")))))
                .isEqualTo(
                        "Student,ID,Section,Lab 3 (birds) (311)\n    Points Possible,,,\"1,000.00\"\n\"One, Ann\",41,A,933.33\n");
        assertThat(text(blackboard.fill(List.of(mark("ann", "ann", "8")))))
                .isEqualTo("Username,B [Total Pts: 9 Score] |2\nann,8\n");
    }

    @ParameterizedTest
    @CsvSource({
        "'', 12, 12, false",
        "20.00, 12, 12, false",
        "20.00, '', '', false",
        "12.00, 12, 12.00, false",
        "EX, 12, EX, true",
        "17, 12, 17, true",
        "17, '', 17, true"
    })
    void onlyAnEmptyCellOrOurOwnEarlierMarkIsReplaced(String cell, String mark, String after, boolean isNamed)
            throws IOException {
        GradeSheet.Filled filled =
                sheet(CANVAS.formatted("30", cell), "Lab 3").fill(List.of(mark("oneann", "41", mark, "20")));

        assertThat(text(filled)).endsWith(",41,A," + after + "\n");
        assertThat(filled.kept()).hasSize(isNamed ? 1 : 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Identifier,Full name,Group,Grade,Maximum grade", "ID,Name,Gruppe,Grade,Bestwertung"})
    void aGroupsIdIsNeverComparedWithAPersons(String heading) throws IOException {
        String text = heading
                + "\nParticipant 8,Ann,Team_1,%s,20\nParticipant 9,Bo,Team_2,,20\nParticipant 10,Cy,Team_1,%s,20\n";
        GradeSheet sheet = sheet(text.formatted("", ""), "");

        assertThat(text(sheet.fill(List.of(mark("Team 1", "9", "18"))))).isEqualTo(text.formatted(18, 18));

        GradeSheet.Filled renamed = sheet.fill(List.of(mark("Team 9", "9", "18")));
        assertThat(text(renamed)).isEqualTo(text.formatted("", ""));
        assertThat(renamed.notInTheSheet()).containsExactly(new Submitter("Team 9", "9"));
    }

    @Test
    void groupsWhoseNamesAreTheSameInTheZipGetNothing() throws IOException {
        String text =
                "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 8,Ann,Team_1,,20\nParticipant 9,Bo,Team 1,,20\n";

        assertThat(text(sheet(text, "").fill(List.of(mark("Team 1", "9", "18")))))
                .isEqualTo(text);
    }

    @Test
    void participantsGoByTheirIdsWhateverElseTheSheetHas() throws IOException {
        String namesakes =
                "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 8,Ann Lee,A,,20\nParticipant 9,Ann Lee,A,%s,20\n";
        String anonymous = "ID;Status;Grade;Bestwertung\nTeilnehmer/in8;;;20\nTeilnehmer/in9;;%s;20\n";

        assertThat(text(sheet(namesakes.formatted(""), "").fill(List.of(mark("Lee Ann", "9", "18")))))
                .isEqualTo(namesakes.formatted(18));
        assertThat(text(sheet(namesakes.formatted(""), "").fill(List.of(mark("Ann Lee", "9", "18")))))
                .isEqualTo(namesakes.formatted(18));
        assertThat(text(sheet(anonymous.formatted(""), "").fill(List.of(mark("Teilnehmerin", "9", "1.5")))))
                .isEqualTo(anonymous.formatted("1,5"));
    }

    @Test
    void aWorksheetsColumnsMayHaveBeenMoved() throws IOException {
        String text =
                "Maximum grade,Grade,Group,Full name,Identifier\n20,%s,A,Ann,Participant 8\n20,%s,B,Bo,Participant 9\n";
        GradeSheet sheet = sheet(text.formatted("", ""), "");

        assertThat(text(sheet.fill(List.of(mark("Bo", "9", "18"))))).isEqualTo(text.formatted("", 18));
        assertThat(text(sheet.fill(List.of(mark("A", "9", "18"))))).isEqualTo(text.formatted(18, ""));
    }

    @Test
    void brightspaceIsMatchedByNamesThatAreUnique() throws IOException {
        String text = """
                OrgDefinedId,Last Name,First Name,Old Points Grade <MaxPoints:5>,Lab Points Grade <MaxPoints:20>,End-of-Line Indicator
                #32,Lee,Ann,4,,#
                #31,Ng,Bo,4,,#
                #33,Ng,Bo,4,,#
                #34,Roy,Cy,4,,#
                """;

        GradeSheet.Filled filled = sheet(text, "Lab")
                .fill(List.of(
                        mark("Ann Lee", "31", "18"),
                        mark("Bo Ng", "33", "5"),
                        mark("Cy Roy", "34", "6"),
                        mark("Cy Roy", "35", "7")));

        assertThat(text(filled)).isEqualTo("""
                OrgDefinedId,Last Name,First Name,Lab Points Grade <MaxPoints:20>,End-of-Line Indicator
                #32,Lee,Ann,18,#
                #31,Ng,Bo,,#
                #33,Ng,Bo,,#
                #34,Roy,Cy,,#
                """);
        assertThat(filled.matchedByName()).containsExactly(new Submitter("Ann Lee", "31"));
        assertThat(filled.notInTheSheet()).hasSize(3);
    }
}
