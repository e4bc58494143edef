package dev.labarcade.classroom.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.labarcade.check.judge.Finding;
import dev.labarcade.check.judge.Judge;
import dev.labarcade.check.judge.Report;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
 * @param judged absent from an older checker, which judged everything
 */
record SentReport(
        String game,
        List<String> args,
        String wording,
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
        try {
            return Optional.ofNullable(JSON.readValue(json, SentReport.class))
                    .filter(report -> !report.rules().isEmpty())
                    .orElseThrow(SentReport::notAReport);
        } catch (JacksonException unreadable) {
            throw notAReport();
        }
    }

    private static BadInput notAReport() {
        return new BadInput(
                "That is not a report of the checker's. Download the checker again, and give it this link after --send.");
    }

    boolean isAbout(Activity activity, Coursework coursework) {
        List<String> checked =
                args.isEmpty() && !findings.isEmpty() ? findings.get(0).args() : args;
        return game.equals(activity.setup().gameId())
                && activity.exercise()
                        .asksFor(game, coursework.setup(named(checked)).options(), wording);
    }

    /** What is kept of it. */
    Reports.Kept keptFor(Coursework coursework, Setup task, Instant now) {
        List<Rule> ours = new Judge(coursework, task).rules();
        int held = 0;
        List<String> unknown = new ArrayList<>();
        for (Rule rule : ours) {
            if (hasStatus(rule, Report.Status.PASS)) {
                held++;
            } else if (hasStatus(rule, Report.Status.UNKNOWN)) {
                unknown.add(rule.id());
            }
        }
        String leftOut = ours.stream()
                .map(Rule::id)
                .filter(id -> rules.stream().noneMatch(sent -> sent.id().equals(id)))
                .collect(Collectors.joining(", "));
        String obstacle = obstacle();
        if (!obstacle.isEmpty() || findings.isEmpty()) {
            return new Reports.Kept(
                    new Tally(obstacle.isEmpty() ? held : 0, ours.size(), obstacle, "", leftOut, unknown, false, now),
                    standardsOf(coursework),
                    "",
                    "",
                    "",
                    "");
        }
        Found first = findings.get(0);
        Rule rule = ours.stream()
                .filter(each -> each.id().equals(first.rule()))
                .findFirst()
                .orElseThrow(SentReport::notAReport);
        int seed = Setup.parse(task.game(), named(first.args()), task::seed).seed();
        return new Reports.Kept(
                new Tally(held, ours.size(), rule.id(), rule.title(), leftOut, unknown, false, now),
                standardsOf(coursework),
                first.message(),
                first.expected(),
                first.got(),
                Run.ofLines(task.withSeed(seed), first.input()).replayPath());
    }

    private boolean hasStatus(Rule rule, Report.Status status) {
        return rules.contains(new Status(rule.id(), status.id()));
    }

    private String obstacle() {
        if (Boolean.FALSE.equals(judged)) {
            return Tally.UNJUDGED;
        }
        return !findings.isEmpty() && findings.get(0).kind().equals(Finding.Kind.BUILD.id()) ? Tally.BUILD : "";
    }

    private String standardsOf(Coursework coursework) {
        return coursework.standards().stream()
                .flatMap(standard -> Stream.of("met", "unmet", "unknown")
                        .filter(status -> standards.contains(new Status(standard.id(), status)))
                        .limit(1)
                        .map(status -> standard.id() + " " + status))
                .collect(Collectors.joining(", "));
    }

    private static Map<String, String> named(List<String> arguments) {
        return arguments.stream()
                .map(argument -> argument.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, second) -> first));
    }
}
