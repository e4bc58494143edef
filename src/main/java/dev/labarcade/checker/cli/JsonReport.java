package dev.labarcade.checker.cli;

import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.run.CheckTask;
import dev.labarcade.checker.standards.StandardResult;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.Report;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.jr.ob.JSON;

/** A report for programs to read. */
final class JsonReport {

    private JsonReport() {}

    static String of(Assessment assessment, Coursework coursework) {
        return inAscii(fields(assessment, assessment.report().findings(), coursework));
    }

    /** For the student's class: with the task's options, and with only the first finding, which quotes no source. */
    static String toSend(Assessment assessment, CheckTask task) {
        List<Finding> first = assessment.report().findings().stream()
                .limit(1)
                .map(Finding::withoutSource)
                .toList();
        Map<String, Object> json = fields(assessment, first, task.coursework());
        json.keySet().removeAll(List.of("games", "note"));
        json.put(
                "standards",
                assessment.standards().stream()
                        .map(standing -> standard(standing, false))
                        .toList());
        assessment
                .sources()
                .ifPresent(sources -> json.put("language", sources.language().ending()));
        json.put("skipped", List.copyOf(task.skipped()));
        json.put("args", task.coursework().extras(task.setup()));
        json.put("wording", task.setup().wording().id());
        return inAscii(json);
    }

    private static Map<String, Object> fields(Assessment assessment, List<Finding> findings, Coursework coursework) {
        Report report = assessment.report();
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("game", report.game().id());
        json.put("passed", report.passed());
        json.put("points", report.points());
        json.put("of", report.results().size());
        json.put("rules", report.results().stream().map(JsonReport::rule).toList());
        json.put(
                "findings",
                findings.stream().map(finding -> finding(finding, coursework)).toList());
        json.put(
                "standards",
                assessment.standards().stream()
                        .map(standing -> standard(standing, true))
                        .toList());
        assessment.stage().ifPresent(stage -> json.put("stage", stage));
        json.put("judged", report.unjudged().isEmpty());
        List<String> notes = Stream.concat(
                        report.unjudged().map(Report.Unjudged::cause).stream(), report.notes().stream())
                .toList();
        if (!notes.isEmpty()) {
            json.put("note", String.join(" ", notes));
        }
        report.unjudged().ifPresent(unjudged -> json.put("games", unjudged.games()));
        return json;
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

    /** Its places name things in the source, and so are not sent to a class. */
    private static Map<String, Object> standard(StandardResult standing, boolean withPlaces) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("id", standing.standard().id());
        json.put("title", standing.standard().title());
        json.put("status", standing.status().id());
        if (withPlaces) {
            json.put(
                    "places",
                    standing.places().stream()
                            .map(place -> new TreeMap<>(
                                    Map.of("file", place.file(), "line", place.line(), "message", place.message())))
                            .toList());
        }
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
