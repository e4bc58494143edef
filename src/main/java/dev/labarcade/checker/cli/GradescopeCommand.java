package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.ClassDownload;
import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.SubmissionChecker;
import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.process.Sandbox;
import dev.labarcade.checker.run.CheckTask;
import dev.labarcade.checker.standards.StandardResult;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.Weights;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.Text;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.Report;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** What the autograder runs, in Gradescope's own throwaway container. */
@CommandLine.Command(
        name = "java -jar arcade-check.jar gradescope",
        description = "%nMarks one student's folder with no sandbox, and gives Gradescope's results.json.%n")
final class GradescopeCommand implements Callable<Integer> {
    private static final String UNKNOWN = "The checker could not tell, so a person must look.";

    @CommandLine.Option(
            names = "--weights",
            paramLabel = "ID=N,...",
            description = "What rules and standards count for.")
    private List<String> weights = new ArrayList<>();

    @CommandLine.Option(
            names = "--results",
            paramLabel = "FILE",
            description =
                    "Write the results there, in place of printing them. If you are root, the program then runs as the user nobody.")
    private @Nullable Path resultsFile;

    @CommandLine.Mixin
    private final TaskArguments arguments = new TaskArguments();

    private final Courseworks courseworks;
    private final Terminal terminal;

    GradescopeCommand(Courseworks courseworks, Terminal terminal) {
        this.courseworks = courseworks;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        CheckTask task = arguments.task(courseworks, 1);
        Weights weight = Weights.parse(String.join(",", weights), task.ids(), Judge.idsInAnyOf(courseworks.all()));
        MarkingScheme scheme = new MarkingScheme(task, weight, Optional.empty());
        scheme.noteOnUnusedWeights().ifPresent(terminal::remark);
        try (ClassDownload download = ClassDownload.open(arguments.download(), arguments.download())) {
            SubmissionResult mark = new SubmissionChecker(
                            task, resultsFile == null ? Sandbox.NONE : Sandbox.onlyAsNobody())
                    .markOne(download);
            Map<String, Object> results = asText((mark.note() + "\n" + whatAPersonMustDo(mark, scheme)).strip());
            results.putAll(Map.of("test_output_format", "text", "test_name_format", "text"));
            results.put(
                    "tests",
                    Stream.concat(
                                    task.rules().stream()
                                            .map(rule -> test(rule, mark, task.coursework(), weight.of(rule))),
                                    task.standards().stream()
                                            .filter(standard ->
                                                    weight.of(standard).signum() > 0)
                                            .map(standard -> test(standard, mark, weight.of(standard))))
                            .toList());
            if (resultsFile == null) {
                terminal.print(JsonReport.inAscii(results));
            } else {
                Files.writeString(resultsFile, JsonReport.inAscii(results));
            }
        }
        return 0;
    }

    private static String whatAPersonMustDo(SubmissionResult mark, MarkingScheme scheme) {
        List<String> unknown = scheme.scoreOf(mark::creditFor).unknown();
        if (unknown.isEmpty()) {
            return "";
        }
        String request = mark.isJudged()
                ? "This is not the final mark: a person must look at these rules, which the checker could not judge: "
                        + String.join(", ", unknown) + "."
                : "This score is not a mark: a person must look at the program.";
        return request + "\n\n"
                + mark.assessment().map(ReportExcerpts::toLookAt).orElse("");
    }

    private static Map<String, Object> test(
            Rule rule, SubmissionResult mark, Coursework coursework, BigDecimal weight) {
        boolean holds = mark.meets(rule.id());
        String otherwise = mark.rules(Report.Status.NOT_REACHED).contains(rule)
                ? "Not reached. It cannot be tried until an earlier rule holds."
                : UNKNOWN;
        return test(
                rule.id() + ": " + rule.title(),
                holds,
                weight,
                mark.report().stream()
                        .flatMap(report -> report.findings().stream())
                        .filter(finding -> finding.rule().equals(rule))
                        .map(finding -> TextReport.of(finding, coursework, EmbeddedSiteAddress.read()))
                        .findFirst()
                        .orElse(holds ? "" : otherwise));
    }

    private static Map<String, Object> test(CodingStandard standard, SubmissionResult mark, BigDecimal weight) {
        String places = mark.assessment().stream()
                .flatMap(found -> found.standards().stream())
                .filter(standing -> standing.standard().equals(standard))
                .flatMap(standing -> standing.places().stream())
                .map(StandardResult.Place::text)
                .collect(Collectors.joining("\n"));
        boolean holds = mark.meets(standard.id());
        return test(
                standard.id() + ": " + standard.title(), holds, weight, holds || !places.isEmpty() ? places : UNKNOWN);
    }

    private static Map<String, Object> test(String name, boolean holds, BigDecimal weight, String output) {
        BigDecimal most = new BigDecimal(weight.toPlainString());
        Map<String, Object> test = asText(output);
        test.putAll(Map.of(
                "name",
                name,
                "name_format",
                "text",
                "score",
                holds ? most : BigDecimal.ZERO,
                "max_score",
                most,
                "status",
                holds ? "passed" : "failed"));
        return test;
    }

    /** Some of Gradescope's defaults would show what a program printed as HTML. */
    private static Map<String, Object> asText(String output) {
        return new TreeMap<>(Map.of(
                "output",
                output.lines().map(Text::harmless).collect(Collectors.joining("\n")),
                "output_format",
                "text"));
    }
}
