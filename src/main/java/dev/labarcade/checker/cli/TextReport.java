package dev.labarcade.checker.cli;

import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.standards.StandardResult;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.Text;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.LineComparison;
import dev.labarcade.judge.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A report for a student to read: one finding in full, and then a line for each rule. */
final class TextReport {

    private static final String PRINTED = "prints    | ";
    private static final String RIGHT = "should be | ";
    private static final int MAX_PAIRS = 4;
    private static final int MAX_PLACES = 8;
    private static final int MAX_LINES_OF_OUTPUT = 24;
    private static final int WIDTH = 100;

    private TextReport() {}

    static String of(Assessment assessment, Coursework coursework, Optional<String> site) {
        Report report = assessment.report();
        List<Finding> shown = new ArrayList<>();
        for (Finding finding : report.findings()) {
            // Unknown rules wait for the unread line, so that is shown even if another finding leads.
            boolean isAwaited = finding.rule().equals(Rule.TEXT)
                    && !report.rules(Report.Status.UNKNOWN).isEmpty();
            if (shown.isEmpty() || isAwaited) {
                shown.add(finding);
            }
        }
        return of(report, shown, coursework, site) + standards(assessment);
    }

    /** What follows the rules: the stage, and a line for each standard and each place. */
    private static String standards(Assessment assessment) {
        List<String> lines = new ArrayList<>(List.of(""));
        assessment
                .stage()
                .filter(stage -> !assessment.report().passed())
                .ifPresent(stage -> lines.addAll(List.of(
                        "",
                        stage == 0
                                ? "It passes no stage yet."
                                : "The highest stage that it passes is " + stage + ".")));
        lines.addAll(
                assessment.standards().isEmpty()
                        ? List.of()
                        : List.of(
                                "", "How it is written. These change no points here, but your teacher may mark them:"));
        int width = assessment.standards().stream()
                .mapToInt(standing -> standing.standard().id().length())
                .max()
                .orElse(0);
        for (StandardResult standing : assessment.standards()) {
            lines.add(String.format(
                    Locale.ROOT,
                    "%-8s%-" + width + "s  %s",
                    standing.status() == StandardResult.Status.UNMET
                            ? "UNMET"
                            : standing.status().id(),
                    standing.standard().id(),
                    standing.standard().title()));
            standing.places().stream().limit(MAX_PLACES).forEach(place -> lines.add("          " + place.text()));
            lines.addAll(
                    standing.places().size() > MAX_PLACES
                            ? List.of("          and " + (standing.places().size() - MAX_PLACES) + " more")
                            : List.of());
        }
        return joined(lines);
    }

    static String of(Finding finding, Coursework coursework, Optional<String> site) {
        return joined(lead(finding, coursework, site)).strip();
    }

    private static String of(Report report, List<Finding> findings, Coursework coursework, Optional<String> site) {
        if (report.unjudged().isPresent()) {
            return unjudged(
                    report,
                    report.unjudged().get(),
                    findings.stream()
                            .flatMap(finding -> lead(finding, coursework, site).stream())
                            .toList());
        }
        List<String> lines = new ArrayList<>(List.of(headline(report)));
        findings.forEach(finding -> lines.addAll(lead(finding, coursework, site)));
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
        return joined(lines);
    }

    static String headline(Report report) {
        int unknown = report.rules(Report.Status.UNKNOWN).size();
        return report.game().title() + ": " + report.points() + " of "
                + report.results().size() + " rules hold"
                + (unknown == 0 ? "." : ", and " + Text.count(unknown, "is", "are") + " unknown.");
    }

    private static String unjudged(Report report, Report.Unjudged unjudged, List<String> findings) {
        List<String> lines = new ArrayList<>(List.of(
                report.game().title() + ": this program could not be judged, and needs a person to look at it.", ""));
        lines.addAll(unjudged.cause().lines().toList());
        lines.addAll(findings);
        for (String game : unjudged.games()) {
            lines.addAll(List.of("", "One of its games:"));
            game.lines().forEach(line -> lines.add("  | " + line));
        }
        return joined(lines);
    }

    private static String joined(List<String> lines) {
        return lines.stream().map(Text::harmless).collect(Collectors.joining(System.lineSeparator()));
    }

    private static List<String> lead(Finding finding, Coursework coursework, Optional<String> site) {
        if (finding.kind() == Finding.Kind.BUILD) {
            return ("\n" + finding.message()).lines().toList();
        }
        List<String> details = new ArrayList<>();
        details.add("Run with " + String.join(" ", coursework.arguments(finding.setup())) + finding.whatToType());
        details.addAll(finding.message().lines().toList());
        details.addAll(evidence(finding));
        details.add(site.map(address -> "Watch ours: " + address).orElse("Watch ours on the site, at ")
                + finding.run().replayPath());
        return Stream.concat(
                        Stream.of(
                                "",
                                "FAIL " + finding.rule().id() + "  "
                                        + finding.rule().title()),
                        details.stream().map(line -> line.isEmpty() ? line : "  " + line))
                .toList();
    }

    /** Returns the lines that differ or, where there is nothing to set beside them, the start of what the program printed. */
    static List<String> evidence(Finding finding) {
        List<String> lines = new ArrayList<>(List.of(""));
        if (finding.kind() == Finding.Kind.CRASH
                || finding.kind() == Finding.Kind.NO_STOP
                || finding.expected().isEmpty()) {
            finding.got()
                    .lines()
                    .limit(MAX_LINES_OF_OUTPUT)
                    .forEach(line -> lines.add(PRINTED + line.substring(0, Math.min(line.length(), WIDTH))));
        } else {
            for (LineComparison pair : LineComparison.of(finding).stream()
                    .filter(LineComparison::differs)
                    .limit(MAX_PAIRS)
                    .toList()) {
                Optional.ofNullable(pair.printed()).ifPresent(line -> lines.add(PRINTED + line));
                Optional.ofNullable(pair.ours()).ifPresent(line -> lines.add(RIGHT + line));
                if (pair.printed() != null && pair.ours() != null) {
                    lines.add(" ".repeat(PRINTED.length() + pair.column()) + "^");
                }
            }
        }
        lines.addAll(lines.size() > 1 ? List.of("") : List.of());
        return lines;
    }
}
