package dev.labarcade.classroom.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.ReportData;
import dev.labarcade.study.assignment.ProgrammingTask;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * A report that a student's checker has posted to the class. The report cannot be trusted, because anyone with the
 * student's link can post any JSON. So the site ignores any rule or coding standard that it does not know. The site
 * also computes the totals and the link to the replay, instead of reading them from the report.
 */
record SentReport(ReportData data) {

    /** Reads a missing string or list as empty and a missing number as 0. A null inside a list is refused. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
            .withConfigOverride(
                    List.class, list -> list.setNullHandling(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL)))
            .withConfigOverride(
                    String.class, text -> text.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    /**
     * Parses the body of a request.
     *
     * @throws BadInputException if the body is not a report, or comes from an outdated checker
     */
    static SentReport read(byte[] json) {
        ReportData data;
        try {
            data = JSON.readValue(json, ReportData.class);
        } catch (JacksonException unreadable) {
            throw notAReport();
        }
        if (data == null || data.rules().isEmpty()) {
            throw notAReport();
        }
        if (data.judged() == null) {
            throw new BadInputException("Your copy of the checker is too old for this site."
                    + " Download arcade-check.jar again from your page in the class, and run the same command.");
        }
        return new SentReport(data);
    }

    private static BadInputException notAReport() {
        return new BadInputException(
                "That is not a report from the checker. Download the checker again, and give it this link after --send.");
    }

    /** Returns the checked program's language as a file extension, or an empty string if the report names none. */
    String language() {
        return Objects.requireNonNullElse(data.language(), "");
    }

    /** Returns whether the program was checked with the game, options and wording that the activity asks for. */
    boolean isAbout(Activity activity, Coursework coursework) {
        if (!data.game().equals(activity.setup().gameId())) {
            return false;
        }
        Setup checked = coursework.setup(parseArguments(Objects.requireNonNullElse(data.args(), List.of())));
        String wording = Objects.requireNonNullElse(data.wording(), "");
        return activity.requiredGame().asksFor(data.game(), checked.options(), wording);
    }

    boolean isInTheLanguageOf(Activity activity) {
        String required = activity.requiredGame().requirements().ending();
        return required.isEmpty() || language().equals(required);
    }

    /** Converts this report for storage, keeping only the rules and standards that the task requires. */
    ReportRepository.StoredReport toStored(ProgrammingTask task, Instant now) {
        List<ReportData.Check> counted = countedChecks(task);
        String standards = describeStandards(task);
        if (Boolean.FALSE.equals(data.judged())) {
            return ReportRepository.StoredReport.withoutFinding(
                    ReportSummary.of(counted, ReportSummary.UNJUDGED, false, now), standards);
        }
        if (!data.findings().isEmpty()) {
            ReportData.Failure first = data.findings().get(0);
            if (first.kind().equals(Finding.Kind.BUILD.id())) {
                return ReportRepository.StoredReport.withoutFinding(
                        ReportSummary.of(counted, ReportSummary.BUILD, false, now), standards);
            }
            if (!Judge.idsInAnyOf(List.of(task.coursework())).contains(first.rule())) {
                throw notAReport();
            }
            if (counted.stream().anyMatch(check -> check.id().equals(first.rule()))) {
                ReportSummary summary = ReportSummary.of(counted, first.rule(), false, now);
                return ReportRepository.StoredReport.withFinding(
                        summary, standards, first, replayPath(first, task.setup()));
            }
        }
        return ReportRepository.StoredReport.withoutFinding(
                ReportSummary.of(counted, firstBrokenId(counted), false, now), standards);
    }

    /**
     * Returns each rule and coding standard that the task requires, with the status that this report gives it. The
     * titles come from the server's own definitions, because a posted report cannot be trusted.
     */
    private List<ReportData.Check> countedChecks(ProgrammingTask task) {
        List<ReportData.Check> counted = new ArrayList<>();
        for (Rule rule : task.rules()) {
            counted.add(new ReportData.Check(rule.id(), rule.title(), statusOf(rule.id()), null));
        }
        if (task.requirements().needsStandards()) {
            for (CodingStandard standard : task.standards()) {
                counted.add(new ReportData.Check(standard.id(), standard.title(), statusOf(standard.id()), null));
            }
        }
        return counted;
    }

    private static String firstBrokenId(List<ReportData.Check> checks) {
        for (ReportData.Check check : checks) {
            if (check.status().equals("fail") || check.status().equals("unmet")) {
                return check.id();
            }
        }
        return "";
    }

    private static String replayPath(ReportData.Failure finding, Setup setup) {
        int seed = Setup.parse(setup.game(), parseArguments(finding.args()), setup::seed)
                .seed();
        return Run.ofLines(setup.withSeed(seed), finding.input()).replayPath();
    }

    /** Returns the reported status of a rule or a standard, or {@link ReportSummary#LEFT_OUT} if the id is absent. */
    private String statusOf(String id) {
        return Stream.concat(data.rules().stream(), data.standards().stream())
                .filter(check -> check.id().equals(id))
                .map(ReportData.Check::status)
                .findFirst()
                .orElse(ReportSummary.LEFT_OUT);
    }

    private String describeStandards(ProgrammingTask task) {
        return task.standards().stream()
                .filter(standard -> Set.of("met", "unmet", "unknown").contains(statusOf(standard.id())))
                .map(standard -> standard.id() + " " + statusOf(standard.id()))
                .collect(Collectors.joining(", "));
    }

    /** Parses arguments of the form {@code name=value}. If a name is repeated, its first value is used. */
    private static Map<String, String> parseArguments(List<String> arguments) {
        return arguments.stream()
                .map(argument -> argument.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, second) -> first));
    }
}
