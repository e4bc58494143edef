package dev.labarcade.checker.grade;

import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.standards.StandardResult;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.judge.Report;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * What came of one student's submission.
 *
 * @param assessment none if no program was found
 * @param note why it could not be judged, or what else the teacher should know; may be empty
 * @param feedback the path under which their platform takes feedback back; empty if it does not
 */
public record SubmissionResult(Submitter student, Optional<Assessment> assessment, String note, String feedback) {
    public Optional<Report> report() {
        return assessment.map(Assessment::report);
    }

    /** Returns false if no program was found, or it could not be built or judged. */
    public boolean isJudged() {
        return report().filter(report -> report.wasBuilt() && report.unjudged().isEmpty())
                .isPresent();
    }

    public List<Rule> rules(Report.Status status) {
        return report().map(report -> report.rules(status)).orElse(List.of());
    }

    /** Returns 1 or 0 for a rule or a standard, or nothing if a person must decide it. */
    public Optional<BigDecimal> creditFor(String id) {
        for (Report.Result result : report().map(Report::results).orElse(List.of())) {
            if (result.rule().id().equals(id) && isJudged() && result.status() != Report.Status.UNKNOWN) {
                return Optional.of(result.status() == Report.Status.PASS ? BigDecimal.ONE : BigDecimal.ZERO);
            }
        }
        for (StandardResult standing : assessment.map(Assessment::standards).orElse(List.of())) {
            if (standing.standard().id().equals(id) && standing.status() != StandardResult.Status.UNKNOWN) {
                return Optional.of(standing.status() == StandardResult.Status.MET ? BigDecimal.ONE : BigDecimal.ZERO);
            }
        }
        return Optional.empty();
    }

    public boolean meets(String id) {
        return creditFor(id).equals(Optional.of(BigDecimal.ONE));
    }
}
