package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.SubmissionChecker;
import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.grade.SubmissionsDownload;
import dev.labarcade.checker.process.Sandbox;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.checker.standards.CodingStandardResult;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.judge.Finding;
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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * The {@code gradescope} command, which the autograder script runs on one submission. It uses no sandbox, because
 * Gradescope runs each submission in a throwaway container.
 */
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
    private final CommonArguments arguments = new CommonArguments();

    private final Courseworks courseworks;
    private final Terminal terminal;

    GradescopeCommand(Courseworks courseworks, Terminal terminal) {
        this.courseworks = courseworks;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        CheckSpec spec = arguments.spec(courseworks, 1);
        MarkingScheme scheme = new MarkingScheme(
                spec, MarkingScheme.parseWeights(String.join(",", weights), spec, courseworks), Optional.empty());
        scheme.noteOnUnusedWeights().ifPresent(terminal::printToStderr);
        try (SubmissionsDownload download = SubmissionsDownload.open(arguments.download(), arguments.download())) {
            Sandbox sandbox = resultsFile == null ? Sandbox.NONE : Sandbox.onlyAsNobody();
            SubmissionResult result = new SubmissionChecker(spec, sandbox).checkOne(download.asOneSubmission());
            String json = JsonReport.inAscii(resultsOf(result, scheme));
            if (resultsFile == null) {
                terminal.print(json);
            } else {
                Files.writeString(resultsFile, json);
            }
        }
        return 0;
    }

    /**
     * Returns the content of Gradescope's results.json. It lists one test for every rule, and one for each coding
     * standard whose weight is above 0.
     */
    private static Map<String, Object> resultsOf(SubmissionResult result, MarkingScheme scheme) {
        List<Map<String, Object>> tests = new ArrayList<>();
        for (Rule rule : scheme.spec().rules()) {
            String output = outputFor(rule, result, scheme.spec().coursework());
            tests.add(test(
                    rule.id() + ": " + rule.title(),
                    result.meets(rule.id()),
                    scheme.weights().of(rule),
                    output));
        }
        for (CodingStandard standard : scheme.spec().standards()) {
            BigDecimal weight = scheme.weights().of(standard);
            if (weight.signum() > 0) {
                String name = standard.id() + ": " + standard.title();
                tests.add(test(name, result.meets(standard.id()), weight, outputFor(standard, result)));
            }
        }
        Map<String, Object> results = withPlainOutput((result.note() + "\n" + reviewRequest(result, scheme)).strip());
        results.put("test_output_format", "text");
        results.put("test_name_format", "text");
        results.put("tests", tests);
        return results;
    }

    /**
     * Returns a message that asks the teacher to review the rules and standards that the checker could not judge.
     * Returns an empty string if there are none.
     */
    private static String reviewRequest(SubmissionResult result, MarkingScheme scheme) {
        List<String> unknown = scheme.scoreOf(result::creditFor).unknown();
        if (unknown.isEmpty()) {
            return "";
        }
        String request = result.isJudged()
                ? "This is not the final mark: a person must look at these rules, which the checker could not judge: "
                        + String.join(", ", unknown) + "."
                : "This score is not a mark: a person must look at the program.";
        return request + "\n\n"
                + result.assessment()
                        .map(FeedbackPartsBuilder::evidenceForUnknownRules)
                        .orElse("");
    }

    private static String outputFor(Rule rule, SubmissionResult result, Coursework coursework) {
        for (Finding finding : result.report().map(Report::findings).orElse(List.of())) {
            if (finding.rule().equals(rule)) {
                return TextReport.of(finding, coursework, EmbeddedSiteAddress.read());
            }
        }
        if (result.rules(Report.Status.NOT_REACHED).contains(rule)) {
            return "Not reached. It cannot be tried until an earlier rule holds.";
        }
        return result.meets(rule.id()) ? "" : UNKNOWN;
    }

    private static String outputFor(CodingStandard standard, SubmissionResult result) {
        String places = result.standards().stream()
                .filter(checked -> checked.standard().equals(standard))
                .flatMap(checked -> checked.places().stream())
                .map(CodingStandardResult.Place::text)
                .collect(Collectors.joining("\n"));
        return places.isEmpty() && !result.meets(standard.id()) ? UNKNOWN : places;
    }

    private static Map<String, Object> test(String name, boolean holds, BigDecimal weight, String output) {
        // Going through toPlainString makes the JSON show a weight as 10 instead of 1E+1.
        BigDecimal maxScore = new BigDecimal(weight.toPlainString());
        Map<String, Object> test = withPlainOutput(output);
        test.put("name", name);
        test.put("name_format", "text");
        test.put("score", holds ? maxScore : BigDecimal.ZERO);
        test.put("max_score", maxScore);
        test.put("status", holds ? "passed" : "failed");
        return test;
    }

    /**
     * Returns a new JSON object that holds the output and declares it to be plain text. The format is stated because
     * some of Gradescope's defaults would render a student's output as HTML.
     */
    private static Map<String, Object> withPlainOutput(String output) {
        return new TreeMap<>(Map.of(
                "output",
                output.lines().map(TextUtils::harmless).collect(Collectors.joining("\n")),
                "output_format",
                "text"));
    }
}
