package dev.labarcade.check.grade;

import dev.labarcade.check.grade.platforms.Student;
import dev.labarcade.check.judge.Report;
import dev.labarcade.check.run.Assessment;
import dev.labarcade.check.standards.Standing;
import dev.labarcade.coursework.Standard;
import dev.labarcade.coursework.checks.Rule;
import java.util.List;
import java.util.Optional;

/**
 * What came of one student's submission.
 *
 * @param assessment none if no program was found
 * @param note why it has no mark, or what else the teacher should know; may be empty
 * @param feedback the path under which their platform takes feedback back; empty if it does not
 */
public record Mark(Student student, Optional<Assessment> assessment, String note, String feedback) {
    public Optional<Report> report() {
        return assessment.map(Assessment::report);
    }

    /** False where a person must give the mark. */
    public boolean isJudged() {
        return report().filter(report -> report.wasBuilt() && report.unjudged().isEmpty())
                .isPresent();
    }

    public List<Rule> rules(Report.Status status) {
        return report().map(report -> report.rules(status)).orElse(List.of());
    }

    public List<Standard> standards(Standing.Status status) {
        return assessment.stream()
                .flatMap(found -> found.standards().stream())
                .filter(standing -> standing.status() == status)
                .map(Standing::standard)
                .toList();
    }
}
