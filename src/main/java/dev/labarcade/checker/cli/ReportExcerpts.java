package dev.labarcade.checker.cli;

import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.grade.folder.SavedReport;
import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.standards.StandardResult;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts what the checker found about a program into the pieces that its page of feedback is made from. */
record ReportExcerpts(Coursework coursework, Optional<String> site) {
    SavedReport of(SubmissionResult mark) {
        if (mark.assessment().isEmpty()) {
            return new SavedReport("", Map.of(), "", "");
        }
        Assessment assessment = mark.assessment().get();
        return new SavedReport(
                overviewOf(mark, assessment), reasonsOf(assessment), toLookAt(assessment), listingOf(assessment));
    }

    private String overviewOf(SubmissionResult mark, Assessment assessment) {
        Report report = assessment.report();
        List<String> paragraphs = new ArrayList<>();
        if (mark.isJudged()) {
            paragraphs.add(TextReport.headline(report));
        }
        if (!report.wasBuilt()) {
            paragraphs.add(TextReport.of(report.findings().get(0), coursework, site));
        }
        if (mark.isJudged() && !report.passed() && assessment.stage().orElse(0) > 0) {
            paragraphs.add(
                    "The highest stage that it passes is " + assessment.stage().orElseThrow() + ".");
        }
        paragraphs.addAll(report.notes());
        return String.join("\n\n", paragraphs);
    }

    private Map<String, String> reasonsOf(Assessment assessment) {
        Map<String, String> reasons = new LinkedHashMap<>();
        Report report = assessment.report();
        if (report.wasBuilt() && report.unjudged().isEmpty()) {
            for (Finding finding : report.findings()) {
                reasons.put(finding.rule().id(), TextReport.of(finding, coursework, site));
            }
            for (Rule rule : report.rules(Report.Status.NOT_REACHED)) {
                reasons.put(
                        rule.id(),
                        "The rule " + rule.id() + " was not reached. It cannot be tried until an earlier rule holds.");
            }
        }
        for (StandardResult standing : assessment.standards()) {
            boolean isUnknown = standing.status() == StandardResult.Status.UNKNOWN;
            if (standing.status() == StandardResult.Status.UNMET
                    || (isUnknown && !standing.places().isEmpty())) {
                StringBuilder reason = new StringBuilder(isUnknown ? "? " : "UNMET ");
                reason.append(standing.standard().id())
                        .append("  ")
                        .append(standing.standard().title());
                standing.places().forEach(place -> reason.append("\n  ").append(place.text()));
                reasons.put(standing.standard().id(), reason.toString());
            }
        }
        return reasons;
    }

    /** Returns each line that could not be read beside the assignment's, followed by the games. */
    static String toLookAt(Assessment assessment) {
        List<String> paragraphs = new ArrayList<>();
        for (Finding unread : assessment.report().unreadLines()) {
            paragraphs.add(unread.headline() + "\n"
                    + String.join("\n", TextReport.evidence(unread))
                            .strip()
                            .indent(2)
                            .stripTrailing());
        }
        for (String game : assessment.games()) {
            paragraphs.add("A game as a console shows it:\n"
                    + game.lines().map(line -> "  | " + line).collect(Collectors.joining("\n")));
        }
        return String.join("\n\n", paragraphs);
    }

    /** Returns the source with its lines numbered, and under a line what the standards find there. */
    private static String listingOf(Assessment assessment) {
        if (assessment.sources().isEmpty()) {
            return "";
        }
        ProgramSources sources = assessment.sources().get();
        StringBuilder listing = new StringBuilder();
        for (Path file : sources.all()) {
            String name = file.toString().replace('\\', '/');
            listing.append("\n===== ").append(name).append('\n');
            List<String> lines = sources.text(file).lines().toList();
            for (int number = 1; number <= lines.size(); number++) {
                listing.append(String.format(Locale.ROOT, "%4d | %s", number, lines.get(number - 1)))
                        .append('\n');
                listing.append(remarksOn(name, number, assessment.standards()));
            }
        }
        return listing.toString().strip();
    }

    private static String remarksOn(String file, int line, List<StandardResult> standards) {
        StringBuilder remarks = new StringBuilder();
        for (StandardResult standing : standards) {
            for (StandardResult.Place place : standing.places()) {
                if (place.file().equals(file) && place.line() == line) {
                    remarks.append(" >>> " + standing.standard().id() + ": " + place.message() + "\n");
                }
            }
        }
        return remarks.toString();
    }
}
