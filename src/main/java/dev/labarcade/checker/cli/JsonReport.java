package dev.labarcade.checker.cli;

import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.checker.standards.CodingStandardResult;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.judge.Report;
import dev.labarcade.judge.ReportData;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.jr.ob.JSON;

/** Writes the checker's report as JSON. */
final class JsonReport {

    private JsonReport() {}

    /** Returns the full report that {@code --json} prints. */
    static String of(Assessment assessment, Coursework coursework) {
        Report report = assessment.report();
        List<String> notes = new ArrayList<>();
        report.unjudged().ifPresent(unjudged -> notes.add(unjudged.cause()));
        notes.addAll(report.notes());
        return inAscii(new ReportData(
                report.game().id(),
                report.passed(),
                report.points(),
                report.results().size(),
                rulesOf(report),
                report.findings().stream()
                        .map(finding -> ReportData.Failure.of(finding, coursework))
                        .toList(),
                assessment.standards().stream()
                        .map(result -> checkOf(result, placesOf(result)))
                        .toList(),
                assessment.stage().orElse(null),
                report.unjudged().isEmpty(),
                notes.isEmpty() ? null : String.join(" ", notes),
                report.unjudged().map(Report.Unjudged::games).orElse(null),
                /* language= */ null,
                /* skipped= */ null,
                /* args= */ null,
                /* wording= */ null));
    }

    /**
     * Returns the JSON report that {@code --send} posts to the student's class on the website. It differs from the full
     * report in three ways. It lists the options that the check used, it explains only the first broken rule, and it
     * never quotes the student's source code.
     */
    static String toSend(Assessment assessment, CheckSpec spec) {
        Report report = assessment.report();
        List<ReportData.Failure> firstFinding = report.findings().stream()
                .limit(1)
                .map(finding -> ReportData.Failure.of(finding.withoutSource(), spec.coursework()))
                .toList();
        return inAscii(new ReportData(
                report.game().id(),
                report.passed(),
                report.points(),
                report.results().size(),
                rulesOf(report),
                firstFinding,
                assessment.standards().stream()
                        .map(result -> checkOf(result, null))
                        .toList(),
                assessment.stage().orElse(null),
                report.unjudged().isEmpty(),
                /* note= */ null,
                /* games= */ null,
                assessment.sources().map(sources -> sources.language().ending()).orElse(null),
                List.copyOf(spec.skipped()),
                spec.coursework().extras(spec.setup()),
                spec.setup().wording().id()));
    }

    /** Returns a value as JSON. Non-ASCII characters are escaped, because a Windows console would garble them. */
    static String inAscii(Object value) {
        JsonFactory escaping =
                JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
        return JSON.builder(escaping)
                .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
                .build()
                .asString(value);
    }

    private static List<ReportData.Check> rulesOf(Report report) {
        return report.results().stream()
                .map(result -> ReportData.Check.of(result.rule(), result.status()))
                .toList();
    }

    private static ReportData.Check checkOf(CodingStandardResult result, @Nullable List<ReportData.SourceLine> places) {
        return new ReportData.Check(
                result.standard().id(),
                result.standard().title(),
                result.status().id(),
                places);
    }

    private static List<ReportData.SourceLine> placesOf(CodingStandardResult result) {
        return result.places().stream()
                .map(place -> new ReportData.SourceLine(place.file(), place.line(), place.message()))
                .toList();
    }
}
