package dev.labarcade.check.cli;

import dev.labarcade.check.judge.Finding;
import dev.labarcade.check.judge.Report;
import dev.labarcade.coursework.Coursework;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.jr.ob.JSON;

/** A report for programs to read. */
final class JsonReport {

    private JsonReport() {}

    static String of(Report report, Coursework coursework) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("game", report.game().id());
        json.put("passed", report.passed());
        json.put("points", report.points());
        json.put("of", report.results().size());
        json.put("rules", report.results().stream().map(JsonReport::rule).toList());
        json.put(
                "findings",
                report.findings().stream()
                        .map(finding -> finding(finding, coursework))
                        .toList());
        Optional.ofNullable(report.note()).ifPresent(note -> json.put("note", note));
        return inAscii(json);
    }

    /** A Windows console would mangle anything else. */
    static String inAscii(Map<String, Object> json) {
        return JSON.builder(JsonFactory.builder()
                        .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                        .build())
                .build()
                .asString(json);
    }

    private static Map<String, Object> rule(Report.Result result) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", result.rule().id());
        json.put("title", result.rule().title());
        json.put("status", result.status().id());
        return json;
    }

    private static Map<String, Object> finding(Finding finding, Coursework coursework) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", finding.kind().id());
        json.put("rule", finding.rule().id());
        json.put("message", finding.message());
        json.put("args", coursework.arguments(finding.setup()));
        json.put("input", finding.input());
        json.put("step", finding.step());
        json.put("expected", finding.expected());
        json.put("got", finding.got());
        json.put("replay", finding.run().replayPath());
        return json;
    }
}
