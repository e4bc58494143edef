package dev.labarcade.checker.grade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.checker.grade.platforms.Submitter;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests how the files in a download are assigned to students. */
class SubmissionFinderTest {
    private static final String PROGRAM = "int main(void) {}";

    /**
     * Finds the submissions among files with these paths. Each file has a main function, unless its name starts with
     * "part".
     */
    private static List<Submission> submissions(String... paths) {
        List<UploadedFile> uploads = new ArrayList<>();
        for (String path : paths) {
            byte[] content = (path.matches("(?i)(.*/)?part.*") ? "" : PROGRAM).getBytes(StandardCharsets.UTF_8);
            uploads.add(new UploadedFile(path, content.length, () -> new ByteArrayInputStream(content)));
        }
        return SubmissionFinder.of(uploads, "download", "birds");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s41/birds.c s41/notes.txt                       | s41
            s41/lab3.py s41/report.pdf                      | s41
            s41/birds.py s41/tree.py s41/a.py               | s41
            s41/Game.java s41/Part.java                     | s41
            s41/birds.c s41/docs/a.pdf s41/pictures/a.png   | s41
            s41/lab3/birds.c s41/lab3/notes.txt             | s41
            birds.c notes.txt                               | download
            lab/ann.c lab/bo.c lab/cy.pdf                   | ann bo cy
            s41/code/a.c s41/docs/a.pdf                     | s41
            lab/ann/a.c lab/bo/a.c lab/cy/a.pdf             | ann bo cy
            lab/birds.c lab/ann/a.c lab/bo/a.c              | ann birds bo
            lab/birds.c lab/ann.c lab/bo.c                  | ann birds bo
            late/ann/birds.c late/bo/essay.pdf              | ann bo
            birds.c                                         | download
            ann.c bo.pdf                                    | ann bo
            birds.c ann.c                                   | ann birds
            """)
    void aProjectIsOneStudentAndAClassIsSeveral(String paths, String students) {
        assertThat(submissions(paths.split(" ")))
                .extracting(submission -> submission.student().name())
                .containsExactly(students.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            team_1_4100_5001_a.c            | team_1   | 4100 | a.c              | team1_4100_5001_feedback.txt
            team_1_LATE_4100_5001_a.c       | team_1   | 4100 | a.c              | team1_4100_5001_feedback.txt
            red_team_4100_5001_a.c          | red_team | 4100 | a.c              | redteam_4100_5001_feedback.txt
            leeann_4100_5001_20261001_a.c   | leeann   | 4100 | 20261001_a.c     | leeann_4100_5001_feedback.txt
            leeann_41_5001_a_3_9_2026_b.c   | leeann   | 41   | a_3_9_2026_b.c   | leeann_41_5001_feedback.txt
            leeann_41_5001_3_a.c            | leeann   | 41   | 3_a.c            | leeann_41_5001_feedback.txt
            leeann_41_5001_work.zip         | leeann   | 41   | work.zip         | leeann_41_5001_feedback.zip
            leeann_41_5001_report.pdf       | leeann   | 41   | report.pdf       | ''
            """)
    void canvasNamesAreTakenApart(String path, String name, String id, String file, String feedback) {
        Submission submission = submissions(path).get(0);

        assertThat(submission.student()).isEqualTo(new Submitter(name, id));
        assertThat(submission.uploads()).extracting(UploadedFile::path).containsExactly(file);
        assertThat(submission.feedbackPath()).isEqualTo(feedback);
    }

    @Test
    void canvasFeedbackGoesWithASourceFile() {
        assertThat(submissions("lee_410_5001_a.c", "lee_410_5002_more.zip", "lee_410_5003_report.pdf"))
                .extracting(Submission::feedbackPath)
                .containsExactly("lee_410_5001_feedback.txt");
    }

    @Test
    void brightspaceMayPutTheDayFirst() {
        List<Submission> submissions = submissions(
                "31-900 - Ann Lee - 10 March, 2026 915 AM/new.c", "31-900 - Ann Lee - 9 March, 2026 1015 AM/old.c");

        assertThat(submissions).extracting(Submission::student).containsExactly(new Submitter("Ann Lee", "31"));
        assertThat(submissions.get(0).uploads()).extracting(UploadedFile::path).containsExactly("new.c");
    }
}
