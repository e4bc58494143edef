package dev.labarcade.checker.grade;

import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.standards.CodingStandardResult;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.judge.Report;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * The result of checking one student's submission.
 *
 * @param assessment what the checker found, or empty if the submission has no program that could be checked
 * @param note why the program could not be judged, and any other remarks for the teacher; may be an empty string
 * @param feedbackPath where to put the student's feedback file inside feedback.zip, which the teacher uploads to the
 *     learning platform. It is an empty string if the platform accepts no feedback file.
 */
public record SubmissionResult(Submitter student, Optional<Assessment> assessment, String note, String feedbackPath) {
    public Optional<Report> report() {
        return assessment.map(Assessment::report);
    }

    /** Returns whether a program was found, built and judged. */
    public boolean isJudged() {
        Optional<Report> report = report();
        return report.isPresent()
                && report.get().wasBuilt()
                && report.get().unjudged().isEmpty();
    }

    public List<CodingStandardResult> standards() {
        return assessment.map(Assessment::standards).orElse(List.of());
    }

    public List<Rule> rules(Report.Status status) {
        return report().map(report -> report.rules(status)).orElse(List.of());
    }

    /**
     * Returns 1 if the rule or coding standard with this id is met, 0 if not, or an empty result if a person must
     * decide.
     */
    public Optional<BigDecimal> creditFor(String id) {
        for (Report.Result result : report().map(Report::results).orElse(List.of())) {
            if (result.rule().id().equals(id) && isJudged() && result.status() != Report.Status.UNKNOWN) {
                return Optional.of(result.status() == Report.Status.PASS ? BigDecimal.ONE : BigDecimal.ZERO);
            }
        }
        for (CodingStandardResult result : standards()) {
            if (result.standard().id().equals(id) && result.status() != CodingStandardResult.Status.UNKNOWN) {
                return Optional.of(
                        result.status() == CodingStandardResult.Status.MET ? BigDecimal.ONE : BigDecimal.ZERO);
            }
        }
        return Optional.empty();
    }

    public boolean meets(String id) {
        return creditFor(id).equals(Optional.of(BigDecimal.ONE));
    }
}
