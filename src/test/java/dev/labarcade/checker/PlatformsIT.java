package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Tests that {@code grade} turns each learning platform's download and grade sheet into upload.csv and feedback.zip.
 */
@Tag("slow")
class PlatformsIT {
    private static final String MOODLE =
            "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 7,Zoë,,20.00,\"Well, done\"\nParticipant 8,Bo,,20.00,\nParticipant 9,Cy,3.00,20.00,=1\nParticipant 10,Di,,20.00,\n";

    private final Path folder = Programs.scratchFolder();

    private Path sheet(String text, Charset encoding) throws IOException {
        return Files.writeString(folder.resolve("sheet.csv"), text, encoding);
    }

    private static String upload(Marked marked) throws IOException {
        return Files.readString(marked.out().resolve("upload.csv"));
    }

    private static List<String> feedbackOf(Marked marked) throws IOException {
        try (ZipFile zip = new ZipFile(marked.out().resolve("feedback.zip").toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }

    private Path moodlesZip() throws IOException {
        return new Archive()
                .with("Zoë_7_assignsubmission_file/a.c", Marked.RIGHT)
                .with("B_o_8_assignsubmission_file/a.c", Marked.WRONG)
                .with("Cy_9_assignsubmission_file/counting.py", "")
                .with("E\u202Ed\u001B_11_assignsubmission_file/a.c", "int main( {")
                .saveIn(folder);
    }

    @Test
    void moodlesWorksheetComesBackFilledAndALateStudentIsAddedOnTheSameTerms() throws IOException {
        Programs.need("python3");
        Marked marked = Marked.from(
                moodlesZip(), "--sheet", sheet(MOODLE, StandardCharsets.UTF_8), "--weights", "count=3,text=0");

        assertThat(upload(marked)).isEqualTo(MOODLE.replace("Zoë,", "Zoë,20").replace("Bo,", "Bo,11.43"));
        assertThat(marked.run().out())
                .contains(
                        "Cy (9): from 0 to 20, with ? for everything. It prints nothing.",
                        "are kept.",
                        "  Participant 9 Cy: 3.00\n",
                        "upload.csv BEFORE feedback.zip",
                        "is certainly theirs:\n  E?d? (11)",
                        "not in the download:\n  Participant 10 Di");
        assertThat(marked.csv() + marked.run().out()).doesNotContain("\u202E", "\u001B");
        assertThat(feedbackOf(marked))
                .contains("B o_8_assignsubmission_file/feedback.txt", "Zoë_7_assignsubmission_file/feedback.txt");
        assertThat(marked.out().resolve("sources/B_o_8/a.c")).hasContent(Marked.WRONG);
        assertThat(marked.feedback("B_o_8")).contains("===== a.c", "   1 | #include <stdio.h>");

        Marked late = Marked.from(
                new Archive()
                        .with("Di_10_assignsubmission_file/a.c", Marked.WRONG)
                        .saveIn(folder),
                "--update");

        assertThat(upload(late))
                .isEqualTo(MOODLE.replace("Zoë,", "Zoë,20")
                        .replace("Bo,", "Bo,11.43")
                        .replace("Di,", "Di,11.43"));
        assertThat(late.rows()).hasSize(5);
        assertThat(feedbackOf(late)).hasSize(5);
        assertThat(late.run().out())
                .contains(Played.find("(--cases \\d+)", marked.run().out()));

        Path download = folder.resolve("download.zip");
        Checked withOtherRules =
                Checked.by("grade", "counting", download, "--out", late.out(), "--update", "--skip", "text");
        assertThat(withOtherRules.err()).contains("you have given others");
    }

    @Test
    void aSheetInAnotherLanguageKeepsItsSeparatorAndItsColumnMustBeNamed() throws IOException {
        Path zip = new Archive()
                .with("Zoë_7_assignsubmission_file/a.c", Marked.WRONG)
                .saveIn(folder);
        Path sheet = sheet(
                "ID;Vollständiger Name;Bewertung;Bestwertung\r\nTeilnehmer/in7;Zoë;;10,00\r\n",
                Charset.forName("windows-1252"));

        assertThat(Checked.by("grade", "counting", zip, "--out", folder.resolve("marks"), "--sheet", sheet)
                        .err())
                .contains("--column", "\"Bewertung\", \"Bestwertung\"");
        assertThat(upload(Marked.from(zip, "--sheet", sheet, "--column", "Bewertung")))
                .isEqualTo("\uFEFFID;Vollständiger Name;Bewertung;Bestwertung\r\nTeilnehmer/in7;Zoë;8,33;10,00\r\n");
    }

    @Test
    void aRowOfTotalsDoesNotHideTheMaximumAndOneThatCannotBeReadIsNotGuessed() throws IOException {
        Path zip = new Archive()
                .with("Ann_7_assignsubmission_file/a.c", Marked.RIGHT)
                .saveIn(folder);
        String sheet =
                "Identifier,Full name,Grade,Maximum Grade\nParticipant 7,Ann,%s,%s\nParticipant 8,Bo,,20\nTotal,,,40\n";
        assertThat(upload(Marked.from(zip, "--sheet", sheet(sheet.formatted("", 20), StandardCharsets.UTF_8))))
                .isEqualTo(sheet.formatted(20, 20));

        Path unclear = sheet(sheet.formatted("", "#REF!"), StandardCharsets.UTF_8);
        assertThat(Checked.by("grade", "counting", zip, "--out", folder.resolve("other"), "--sheet", unclear)
                        .err())
                .contains("maximum grade", "--out-of");
        assertThat(upload(Marked.from(zip, "--sheet", unclear, "--out-of", "5")))
                .isEqualTo(sheet.formatted(5, "#REF!"));
    }

    @Test
    void aGroupsMarkGoesToItsMembersAndNotToTheParticipantWithItsNumber() throws IOException {
        Path zip = new Archive()
                .with("Team A_7_assignsubmission_file/a.c", Marked.RIGHT)
                .with("Default group_assignsubmission_file/a.c", Marked.WRONG)
                .saveIn(folder);
        String sheet =
                "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 7,Ann,Team B,%s,6\nParticipant 8,Bo,Team A,%s,6\nParticipant 9,Cy,Default group,%s,6\n";
        assertThat(upload(Marked.from(zip, "--sheet", sheet(sheet.formatted("", "", ""), StandardCharsets.UTF_8))))
                .isEqualTo(sheet.formatted("", 6, 5));
    }

    @Test
    void canvassGradebookIsScaledToItsPointsPossible() throws IOException {
        Path zip = new Archive()
                .with("one_41_5001_part-1.c", "int play(void); int main(void) { return play(); }")
                .with("one_41_5002_part-2.c", Marked.RIGHT.replace("main", "play"))
                .with("LATE_anon_Qw7Zr_999_lab.3.c", "(")
                .with("LATE_anon_Qw7Zr_5009_lab-0f8fad5b-d9cb-469f-a165-70867728950e.3.c", Marked.RIGHT)
                .saveIn(folder);
        String sheet =
                "Student,ID,Lab 2 (310),Lab 3 (311)\n    Points Possible,,10.00,30.00\n\"One, Student\",41,8.00,";
        Marked marked = Marked.from(zip, "--sheet", sheet(sheet + "\n", StandardCharsets.UTF_8), "--column", "Lab 3");

        assertThat(upload(marked))
                .isEqualTo("Student,ID,Lab 3 (311)\n    Points Possible,,30.00\n\"One, Student\",41,30\n");
        assertThat(marked.rows())
                .extracting(row -> row.replaceFirst("\\|[^|]*$", ""))
                .containsExactly("anon|Qw7Zr|6", "one|41|6");
        assertThat(feedbackOf(marked)).containsExactly("anon_Qw7Zr_5009_feedback.txt", "one_41_5002_feedback.txt");
    }

    @Test
    void inBlackboardAndBrightspaceTheLastAttemptCounts() throws IOException {
        Path blackboard = new Archive()
                .with("Lab_3_a_lee_attempt_2026-03-09-10-15-00_old.c", Marked.WRONG)
                .with("Lab_3_a_lee_attempt_2026-03-10-09-00-00_new.c", Marked.RIGHT)
                .with("Lab_3_u2_attempt_2026-03-09-10-15-00.txt", "Name: U")
                .saveIn(folder);
        Path brightspace = new Archive()
                .with("index.html", "")
                .with("31-900 - Ann Lee - Mar 9, 2026 1215 PM/a.c", Marked.WRONG)
                .with("31-900 - Ann Lee - Mar 9, 2026 105 PM/a.c", Marked.RIGHT)
                .with("31-900 - Ann Lee - Feb 28, 2026 1100 PM/a.c", "(")
                .saveIn(Programs.scratchFolder());

        assertThat(Marked.from(blackboard).rows())
                .containsExactly("a_lee|a_lee|6|The last attempt counts.", "u2|u2|0|Nothing was handed in.");
        assertThat(Marked.from(brightspace).rows()).containsExactly("Ann Lee|31|6|The last attempt counts.");
    }

    /**
     * The test builds its Deflate64 data by hand, as a single uncompressed block, which is the same in Deflate and
     * Deflate64.
     */
    @Test
    void aZipInDeflate64WithNamesInACodePageIsRead() throws IOException {
        byte[] source = Marked.RIGHT.getBytes(StandardCharsets.UTF_8);
        byte[] block = ByteBuffer.allocate(5 + source.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put((byte) 1)
                .putShort((short) source.length)
                .putShort((short) ~source.length)
                .put(source)
                .array();
        CRC32 checksum = new CRC32();
        checksum.update(source);
        ZipArchiveEntry entry = new ZipArchiveEntry("Иван_7_assignsubmission_file/лаба.c");
        entry.setMethod(ZipMethod.ENHANCED_DEFLATED.getCode());
        entry.setSize(source.length);
        entry.setCompressedSize(block.length);
        entry.setCrc(checksum.getValue());
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(folder.resolve("all.zip"))) {
            zip.setEncoding("IBM866");
            zip.addRawArchiveEntry(entry, new ByteArrayInputStream(block));
        }
        assertThat(Marked.from(folder.resolve("all.zip")).rows())
                .singleElement()
                .asString()
                .endsWith("|7|6|");
    }

    @Test
    void aMarkingThatIsStoppedLeavesTheOldResultsAndNoTemporaryFiles() throws Exception {
        Archive archive = new Archive();
        IntStream.range(0, 40).forEach(i -> archive.with("student" + i + ".c", Marked.RIGHT));
        Path out = folder.resolve("marks");
        Checked.by(
                "grade",
                "birds",
                new Archive().with("ann.c", Marked.RIGHT).saveIn(folder),
                "--out",
                out,
                "--no-sandbox");
        assertThat(out.resolve("grades.csv")).exists();
        String before = Programs.run(out, "sh", "-c", "find . -type f | sort | xargs cksum; ls -A");
        Path temporary = Files.createDirectory(folder.resolve("temp"));
        Process marking = new ProcessBuilder(
                        Programs.JAVA.toString(),
                        "-Djava.io.tmpdir=" + temporary,
                        "-jar",
                        "target/arcade-check.jar",
                        "grade",
                        "birds",
                        archive.saveIn(folder).toString(),
                        "--out",
                        out.toString(),
                        "--update",
                        "--no-sandbox")
                .start();

        await().atMost(Duration.ofMinutes(1))
                .until(() -> Stream.of(temporary.toFile().listFiles())
                        .anyMatch(draft -> new File(draft, "sources").exists()));
        marking.destroy();
        marking.waitFor();

        assertThat(Programs.run(out, "sh", "-c", "find . -type f | sort | xargs cksum; ls -A"))
                .isEqualTo(before);
        assertThat(temporary).isEmptyDirectory();
    }
}
