package dev.labarcade.classroom.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.labarcade.check.judge.Finding;
import dev.labarcade.check.judge.Judge;
import dev.labarcade.check.judge.Report;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * The checker's JSON as it arrives. Anyone with the link can write it, so only its ids are believed, and only if they are ours.
 *
 * @param args the options that were checked, where they are not the required ones
 * @param wording the id of the one that was expected; empty for the game's own
 */
record SentReport(String game, List<String> args, String wording, List<Result> rules, List<Found> findings) {

    private static final int MAX_TEXT = 3_000;

    /** The most that a server takes in an address, with room for headers. */
    private static final int MAX_REPLAY = 16_000;

    private static final JsonMapper JSON = JsonMapper.builder()
            .changeDefaultNullHandling(nulls -> nulls.withContentNulls(Nulls.FAIL))
            .withConfigOverride(
                    List.class, list -> list.setNullHandling(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL)))
            .withConfigOverride(
                    String.class, text -> text.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    record Result(String id, String status) {}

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
            return Optional.ofNullable(JSON.readValue(json, SentReport.class)).orElseThrow(SentReport::notAReport);
        } catch (JacksonException unreadable) {
            throw notAReport();
        }
    }

    private static BadInput notAReport() {
        return new BadInput(
                "That is not a report of the checker's. Download the checker again, and give it this link after --send.");
    }

    /**
     * What is kept of it.
     *
     * @throws BadInput if it is about another task
     */
    Reports.Latest about(Coursework coursework, Setup task, Instant now) {
        List<String> checked =
                args.isEmpty() && !findings.isEmpty() ? findings.get(0).args() : args;
        if (!game.equals(task.gameId())
                || !wording.equals(task.wording().id())
                || !coursework.setup(named(checked)).options().equals(task.options())) {
            throw new BadInput("Your class is to write "
                    + (task.gameId() + " " + String.join(" ", coursework.extras(task))).strip()
                    + ", and this checked something else. Copy the command from your page in the class again.");
        }
        List<Rule> ours = new Judge(coursework, task).rules();
        if (rules.isEmpty()) {
            throw notAReport();
        }
        int held = (int) ours.stream()
                .filter(rule -> rules.contains(new Result(rule.id(), Report.Status.PASS.id())))
                .count();
        if (findings.isEmpty()) {
            return new Reports.Latest(new Reports.Tally(held, ours.size(), "", "", now), "", "", "", "");
        }
        Found first = findings.get(0);
        if (first.kind().equals(Finding.Kind.BUILD.id())) {
            return new Reports.Latest(
                    new Reports.Tally(0, ours.size(), Reports.Tally.BUILD, "The program compiles.", now),
                    "It does not compile.",
                    "",
                    "",
                    "");
        }
        Rule rule = ours.stream()
                .filter(each -> each.id().equals(first.rule()))
                .findFirst()
                .orElseThrow(SentReport::notAReport);
        return new Reports.Latest(
                new Reports.Tally(held, ours.size(), rule.id(), rule.title(), now),
                storable(first.message()),
                storable(first.expected()),
                storable(first.got()),
                replayOf(first, task));
    }

    private static String replayOf(Found finding, Setup task) {
        int seed = Setup.parse(task.game(), named(finding.args()), task::seed).seed();
        String path = Run.ofLines(task.withSeed(seed), finding.input()).replayPath();
        return path.length() <= MAX_REPLAY ? path : "";
    }

    private static Map<String, String> named(List<String> arguments) {
        return arguments.stream()
                .map(argument -> argument.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, second) -> first));
    }

    /** PostgreSQL takes neither NUL nor half a character. */
    private static String storable(String text) {
        return text.substring(0, Math.min(text.length(), MAX_TEXT)).replaceAll("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]", "?");
    }
}
