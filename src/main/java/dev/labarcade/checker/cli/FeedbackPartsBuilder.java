package dev.labarcade.checker.cli;

import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.grade.folder.SavedFeedbackParts;
import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.standards.CodingStandardResult;
import dev.labarcade.coursework.CodingStandard;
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

/** Turns the result of checking a submission into the pieces of text that its feedback page is built from. */
record FeedbackPartsBuilder(Coursework coursework, Optional<String> site) {
    SavedFeedbackParts of(SubmissionResult result) {
        if (result.assessment().isEmpty()) {
            return SavedFeedbackParts.EMPTY;
        }
        Assessment assessment = result.assessment().get();
        return new SavedFeedbackParts(
                overviewOf(result, assessment),
                reasonsOf(assessment),
                evidenceForUnknownRules(assessment),
                listingOf(assessment));
    }

    private String overviewOf(SubmissionResult result, Assessment assessment) {
        Report report = assessment.report();
        List<String> paragraphs = new ArrayList<>();
        if (result.isJudged()) {
            paragraphs.add(TextReport.headline(report));
        }
        if (!report.wasBuilt()) {
            paragraphs.add(TextReport.of(report.findings().get(0), coursework, site));
        }
        int stage = assessment.stage().orElse(0);
        if (result.isJudged() && !report.passed() && stage > 0) {
            paragraphs.add(TextReport.stageLine(stage));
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
        for (CodingStandardResult checked : assessment.standards()) {
            boolean isUnknown = checked.status() == CodingStandardResult.Status.UNKNOWN;
            boolean isUnmet = checked.status() == CodingStandardResult.Status.UNMET;
            if (isUnmet || (isUnknown && !checked.places().isEmpty())) {
                CodingStandard standard = checked.standard();
                StringBuilder reason =
                        new StringBuilder((isUnknown ? "? " : "UNMET ") + standard.id() + "  " + standard.title());
                checked.places().forEach(place -> reason.append("\n  ").append(place.text()));
                reasons.put(standard.id(), reason.toString());
            }
        }
        return reasons;
    }

    /**
     * Returns text that helps a teacher to mark by hand the rules that the checker could not decide. The text shows
     * each unrecognised output line with the expected line, followed by transcripts of some sample games.
     */
    static String evidenceForUnknownRules(Assessment assessment) {
        List<String> paragraphs = new ArrayList<>();
        for (Finding unrecognised : assessment.report().unrecognisedLines()) {
            String evidence =
                    String.join("\n", TextReport.evidence(unrecognised)).strip();
            paragraphs.add(unrecognised.headline() + "\n" + evidence.indent(2).stripTrailing());
        }
        for (String game : assessment.games()) {
            paragraphs.add("A game as a console shows it:\n"
                    + game.lines().map(line -> "  | " + line).collect(Collectors.joining("\n")));
        }
        return String.join("\n\n", paragraphs);
    }

    /**
     * Returns the student's source code with line numbers. Each remark about a coding standard appears under the line
     * that it refers to.
     */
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

    private static String remarksOn(String file, int line, List<CodingStandardResult> standards) {
        StringBuilder remarks = new StringBuilder();
        for (CodingStandardResult checked : standards) {
            for (CodingStandardResult.Place place : checked.places()) {
                if (place.file().equals(file) && place.line() == line) {
                    remarks.append(" >>> " + checked.standard().id() + ": " + place.message() + "\n");
                }
            }
        }
        return remarks.toString();
    }
}
