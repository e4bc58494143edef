package dev.labarcade.check.grade;

import dev.labarcade.check.judge.Report;
import dev.labarcade.coursework.checks.Rule;
import java.util.Optional;

/**
 * What came of one student's submission.
 *
 * @param report none if it could not be marked
 * @param note why not, or what else the teacher should know; may be empty
 */
public record Mark(Student student, Optional<Report> report, String note) {

    public int points() {
        return report.map(Report::points).orElse(0);
    }

    public Report.Status statusOf(Rule rule) {
        return report.stream()
                .flatMap(found -> found.results().stream())
                .filter(result -> result.rule().equals(rule))
                .map(Report.Result::status)
                .findFirst()
                .orElse(Report.Status.NOT_REACHED);
    }
}
