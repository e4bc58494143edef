package dev.labarcade.check.cli;

import dev.labarcade.check.grade.Download;
import dev.labarcade.check.grade.Mark;
import dev.labarcade.check.grade.Marker;
import dev.labarcade.check.judge.Report;
import dev.labarcade.check.run.Sandbox;
import dev.labarcade.check.run.Task;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.games.Games;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** What the autograder runs, in Gradescope's own throwaway container. */
@CommandLine.Command(
        name = "java -jar arcade-check.jar gradescope",
        description = "%nMarks one student's folder with no sandbox, and prints Gradescope's results.json.%n")
final class GradescopeCommand implements Callable<Integer> {

    @CommandLine.Mixin
    private final TaskArguments arguments = new TaskArguments();

    private final Games games;
    private final Terminal terminal;

    GradescopeCommand(Games games, Terminal terminal) {
        this.games = games;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Task task = arguments.task(games, 1);
        List<Rule> rules = task.rules();
        try (Download download = Download.open(arguments.download(), arguments.download())) {
            Mark mark = new Marker(task, Sandbox.NONE).markOne(download);
            Map<String, Object> results = asText(mark.note());
            results.putAll(Map.of("test_output_format", "text", "test_name_format", "text"));
            results.put(
                    "tests",
                    rules.stream()
                            .map(rule -> test(rule, mark, task.coursework()))
                            .toList());
            terminal.print(JsonReport.inAscii(results));
        }
        return 0;
    }

    private static Map<String, Object> test(Rule rule, Mark mark, Coursework coursework) {
        boolean holds = mark.statusOf(rule) == Report.Status.PASS;
        Map<String, Object> test = asText(mark.report().stream()
                .flatMap(report -> report.findings().stream())
                .filter(finding -> finding.rule().equals(rule))
                .map(finding -> TextReport.of(finding, coursework, SiteStamp.read()))
                .findFirst()
                .orElse(holds ? "" : "Not reached: something else stopped every case before it."));
        test.putAll(Map.of("name", rule.id() + ": " + rule.title(), "name_format", "text"));
        test.putAll(Map.of("score", holds ? 1 : 0, "max_score", 1, "status", holds ? "passed" : "failed"));
        return test;
    }

    /** Some of Gradescope's defaults would show what a program printed as HTML. */
    private static Map<String, Object> asText(String output) {
        return new TreeMap<>(Map.of("output", output, "output_format", "text"));
    }
}
