package dev.labarcade.checker.cli;

import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.standards.CodingStandardResult;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.LineComparison;
import dev.labarcade.judge.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Formats the checker's report as text for a student. It explains the first broken rule in full, and then gives one
 * line with the status of each rule.
 */
final class TextReport {

    private static final String PRINTED = "prints    | ";
    private static final String EXPECTED = "should be | ";
    private static final int MAX_DIFFERING_LINES = 4;
    private static final int MAX_PLACES = 8;
    private static final int MAX_LINES_OF_OUTPUT = 24;
    private static final int MAX_LINE_WIDTH = 100;

    private TextReport() {}

    static String of(Assessment assessment, Coursework coursework, Optional<String> site) {
        Report report = assessment.report();
        List<String> findings = new ArrayList<>();
        for (Finding finding : findingsToShow(report)) {
            findings.addAll(findingLines(finding, coursework, site));
        }
        List<String> lines = new ArrayList<>(
                report.unjudged().isPresent()
                        ? unjudgedLines(report, report.unjudged().get(), findings)
                        : judgedLines(report, findings));
        if (assessment.stage().isPresent() && !report.passed()) {
            lines.addAll(List.of("", stageLine(assessment.stage().get())));
        }
        lines.addAll(standardLines(assessment.standards()));
        return Terminal.joinSafely(lines);
    }

    static String of(Finding finding, Coursework coursework, Optional<String> site) {
        return Terminal.joinSafely(findingLines(finding, coursework, site)).strip();
    }

    /** Chooses which of the program's mistakes to explain in full. Normally that is only the first mistake. */
    private static List<Finding> findingsToShow(Report report) {
        boolean hasUnknownRules = !report.rules(Report.Status.UNKNOWN).isEmpty();
        List<Finding> shown = new ArrayList<>();
        for (Finding finding : report.findings()) {
            // If the checker could not decide a rule, it may have failed to recognise a message that the program
            // misspelt. In that case, also show every mistake in the text of the program's messages.
            if (shown.isEmpty() || (hasUnknownRules && finding.rule().equals(Rule.TEXT))) {
                shown.add(finding);
            }
        }
        return shown;
    }

    static String stageLine(int stage) {
        return stage == 0 ? "It passes no stage yet." : "The highest stage that it passes is " + stage + ".";
    }

    /**
     * Returns the report's section on coding standards. It has one line with the status of each standard, followed by
     * the checker's remarks on particular source lines.
     */
    private static List<String> standardLines(List<CodingStandardResult> results) {
        if (results.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(
                List.of("", "How it is written. These change no points here, but your teacher may mark them:"));
        int width = results.stream()
                .mapToInt(result -> result.standard().id().length())
                .max()
                .orElse(0);
        for (CodingStandardResult result : results) {
            String status = result.status() == CodingStandardResult.Status.UNMET
                    ? "UNMET"
                    : result.status().id();
            CodingStandard standard = result.standard();
            lines.add(String.format(Locale.ROOT, "%-8s%-" + width + "s  %s", status, standard.id(), standard.title()));
            result.places().stream().limit(MAX_PLACES).forEach(place -> lines.add("          " + place.text()));
            if (result.places().size() > MAX_PLACES) {
                lines.add("          and " + (result.places().size() - MAX_PLACES) + " more");
            }
        }
        return lines;
    }

    private static List<String> judgedLines(Report report, List<String> findings) {
        List<String> lines = new ArrayList<>(List.of(headline(report)));
        lines.addAll(findings);
        report.notes().forEach(note -> lines.addAll(List.of("", note)));
        lines.add("");
        int width = report.results().stream()
                .mapToInt(result -> result.rule().id().length())
                .max()
                .orElse(0);
        for (Report.Result result : report.results()) {
            String status =
                    switch (result.status()) {
                        case PASS -> "ok   ";
                        case FAIL -> "FAIL ";
                        case UNKNOWN -> "?    ";
                        case NOT_REACHED -> "--   ";
                    };
            lines.add(status
                    + result.rule().id()
                    + " ".repeat(width + 2 - result.rule().id().length())
                    + result.rule().title());
        }
        if (!report.rules(Report.Status.UNKNOWN).isEmpty()) {
            lines.addAll(List.of(
                    "",
                    "A rule marked ? is unknown. The checker could not tell whether it holds, so it earns no point."));
        }
        if (!report.rules(Report.Status.NOT_REACHED).isEmpty()) {
            lines.addAll(
                    List.of("", "A rule marked -- was not reached. It cannot be tried until an earlier rule holds."));
        }
        return lines;
    }

    static String headline(Report report) {
        int unknown = report.rules(Report.Status.UNKNOWN).size();
        return report.game().title() + ": " + report.points() + " of "
                + report.results().size() + " rules hold"
                + (unknown == 0 ? "." : ", and " + TextUtils.count(unknown, "is", "are") + " unknown.");
    }

    private static List<String> unjudgedLines(Report report, Report.Unjudged unjudged, List<String> findings) {
        List<String> lines = new ArrayList<>(List.of(
                report.game().title() + ": this program could not be judged, and needs a person to look at it.", ""));
        lines.addAll(unjudged.cause().lines().toList());
        lines.addAll(findings);
        for (String game : unjudged.games()) {
            lines.addAll(List.of("", "One of its games:"));
            game.lines().forEach(line -> lines.add("  | " + line));
        }
        return lines;
    }

    private static List<String> findingLines(Finding finding, Coursework coursework, Optional<String> site) {
        if (finding.kind() == Finding.Kind.BUILD) {
            return ("\n" + finding.message()).lines().toList();
        }
        List<String> details = new ArrayList<>();
        details.add("Run with " + String.join(" ", coursework.arguments(finding.setup())) + finding.whatToType());
        details.addAll(finding.message().lines().toList());
        details.addAll(evidence(finding));
        String replay =
                site.isPresent() ? "Watch a correct run: " + site.get() : "Watch a correct run on the site, at ";
        details.add(replay + finding.run().replayPath());

        List<String> lines = new ArrayList<>(List.of(
                "", "FAIL " + finding.rule().id() + "  " + finding.rule().title()));
        details.forEach(line -> lines.add(line.isEmpty() ? line : "  " + line));
        return lines;
    }

    /**
     * Returns the output to quote for a finding, with a blank line before and after. Normally the quote shows the lines
     * that differ from the expected output. It shows the program's first lines instead if the program crashed or did
     * not stop, or if there is no expected output.
     */
    static List<String> evidence(Finding finding) {
        boolean didNotFinish = finding.kind() == Finding.Kind.CRASH || finding.kind() == Finding.Kind.NO_STOP;
        List<String> quoted =
                didNotFinish || finding.expected().isEmpty() ? startOfOutput(finding) : differingLines(finding);
        List<String> lines = new ArrayList<>(List.of(""));
        if (!quoted.isEmpty()) {
            lines.addAll(quoted);
            lines.add("");
        }
        return lines;
    }

    private static List<String> startOfOutput(Finding finding) {
        return finding.got()
                .lines()
                .limit(MAX_LINES_OF_OUTPUT)
                .map(line -> PRINTED + line.substring(0, Math.min(line.length(), MAX_LINE_WIDTH)))
                .toList();
    }

    private static List<String> differingLines(Finding finding) {
        List<LineComparison> pairs = LineComparison.of(finding).stream()
                .filter(LineComparison::differs)
                .limit(MAX_DIFFERING_LINES)
                .toList();
        List<String> lines = new ArrayList<>();
        for (LineComparison pair : pairs) {
            if (pair.printed() != null) {
                lines.add(PRINTED + pair.printed());
            }
            if (pair.expected() != null) {
                lines.add(EXPECTED + pair.expected());
            }
            if (pair.printed() != null && pair.expected() != null) {
                lines.add(" ".repeat(PRINTED.length() + pair.column()) + "^");
            }
        }
        return lines;
    }
}
