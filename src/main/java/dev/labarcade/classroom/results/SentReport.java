package dev.labarcade.classroom.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.Judge;
import dev.labarcade.study.assignment.WritingTask;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.jr.ob.JSON;

/**
 * The checker's JSON as it arrives. Anyone with the link can write it, so only its ids are believed, and only if they are ours.
 *
 * @param args the options that were checked, where they are not the required ones
 * @param wording the id of the one that was expected; empty for the game's own
 * @param language the ending of the program's files; empty if the checker was given no source
 * @param judged null only in the report of an outdated checker, which is refused
 */
record SentReport(
        String game,
        List<String> args,
        String wording,
        String language,
        List<Status> rules,
        List<Status> standards,
        List<Found> findings,
        @Nullable Boolean judged) {

    private static final JsonMapper JSON = JsonMapper.builder()
            .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
            .withConfigOverride(
                    List.class, list -> list.setNullHandling(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL)))
            .withConfigOverride(
                    String.class, text -> text.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    record Status(String id, String status) {}

    record Found(
            String kind,
            String rule,
            String message,
            List<String> args,
            List<String> input,
            String expected,
            String got) {}

    static SentReport read(byte[] json) {
        SentReport report;
        try {
            report = JSON.readValue(json, SentReport.class);
        } catch (JacksonException unreadable) {
            throw notAReport();
        }
        if (report == null || report.rules().isEmpty()) {
            throw notAReport();
        }
        if (report.judged() == null) {
            throw new BadInput("Your copy of the checker is too old for this site."
                    + " Download arcade-check.jar again from your page in the class, and run the same command.");
        }
        return report;
    }

    private static BadInput notAReport() {
        return new BadInput(
                "That is not a report of the checker's. Download the checker again, and give it this link after --send.");
    }

    boolean isAbout(Activity activity, Coursework coursework) {
        
        return game.equals(activity.setup().gameId())
                && activity.exercise()
                        .asksFor(game, coursework.setup(named(args)).options(), wording);
    }

    boolean isInTheLanguageOf(Activity activity) {
        String asked = activity.exercise().requirements().ending();
        return asked.isEmpty() || language.equals(asked);
    }

    /** Returns what is stored of this report. It counts only the rules and standards that the task needs. */
    Reports.Kept keptFor(WritingTask task, Instant now) {
        Map<String, String> titles = new LinkedHashMap<>();
        task.rules().forEach(rule -> titles.put(rule.id(), rule.title()));
        if (task.requirements().needsStandards()) {
            task.standards().forEach(standard -> titles.put(standard.id(), standard.title()));
        }
        int held = 0;
        List<String> broken = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        StringJoiner leftOut = new StringJoiner(", ");
        for (String id : titles.keySet()) {
            switch (statusOf(id)) {
                case "pass", "met" -> held++;
                case "fail", "unmet" -> broken.add(id);
                case "unknown" -> unknown.add(id);
                case "" -> leftOut.add(id);
                default -> {
                    // A rule that was not reached needs no mention, since an earlier one fails.
                }
            }
        }

        Optional<Found> finding = firstFinding(task).filter(first -> titles.containsKey(first.rule()));
        String obstacle = obstacle();
        String stuckOn =
                obstacle.isEmpty() ? finding.map(Found::rule).orElse(broken.isEmpty() ? "" : broken.get(0)) : obstacle;
        ReportSummary tally = new ReportSummary(
                obstacle.isEmpty() ? held : 0,
                titles.size(),
                stuckOn,
                titles.getOrDefault(stuckOn, ""),
                leftOut.toString(),
                unknown,
                false,
                now);
        if (!obstacle.isEmpty() || finding.isEmpty()) {
            return new Reports.Kept(tally, standardsOf(task), "", "", "", "");
        }
        Found first = finding.get();
        Setup setup = task.setup();
        int seed = Setup.parse(setup.game(), named(first.args()), setup::seed).seed();
        String replay = Run.ofLines(setup.withSeed(seed), first.input()).replayPath();
        return new Reports.Kept(tally, standardsOf(task), first.message(), first.expected(), first.got(), replay);
    }

    private Optional<Found> firstFinding(WritingTask task) {
        Optional<Found> first = findings.stream().findFirst();
        if (first.isPresent()
                && obstacle().isEmpty()
                && !Judge.idsInAnyOf(List.of(task.coursework()))
                        .contains(first.get().rule())) {
            throw notAReport();
        }
        return first;
    }

    /** Returns the status of a rule or a standard, or an empty text if the report does not have it. */
    private String statusOf(String id) {
        return Stream.concat(rules.stream(), standards.stream())
                .filter(sent -> sent.id().equals(id))
                .map(Status::status)
                .findFirst()
                .orElse("");
    }

    private String obstacle() {
        if (Boolean.FALSE.equals(judged)) {
            return ReportSummary.UNJUDGED;
        }
        return !findings.isEmpty() && findings.get(0).kind().equals(Finding.Kind.BUILD.id()) ? ReportSummary.BUILD : "";
    }

    private String standardsOf(WritingTask task) {
        return task.standards().stream()
                .filter(standard -> Set.of("met", "unmet", "unknown").contains(statusOf(standard.id())))
                .map(standard -> standard.id() + " " + statusOf(standard.id()))
                .collect(Collectors.joining(", "));
    }

    private static Map<String, String> named(List<String> arguments) {
        return arguments.stream()
                .map(argument -> argument.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, second) -> first));
    }
}
