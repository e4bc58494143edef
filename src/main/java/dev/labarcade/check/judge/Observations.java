package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Fault;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.Printed;
import dev.labarcade.engine.text.Phrase;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** All that one program has shown, and what follows from it. */
public final class Observations {
    private static final String TOO_SLOW =
            "It is so slow that some games were stopped part-way. That breaks no rule, but some rules may not have been reached. Take out any waiting.";

    private final Judge judge;
    private final StepReader reader;
    private final List<Trial> trials = new ArrayList<>();
    private final Map<Case.Aim, List<SeenGame>> games = new EnumMap<>(Case.Aim.class);

    Observations(Judge judge, List<Trial> first) {
        this.judge = judge;
        this.reader = Habits.learn(judge, first);
        first.forEach(this::add);
    }

    public void add(Trial trial) {
        trials.add(trial);
        reader.read(trial).ifPresent(gamesFor(trial.tried().aim())::add);
    }

    private List<SeenGame> gamesFor(Case.Aim aim) {
        return games.computeIfAbsent(aim, none -> new ArrayList<>());
    }

    /** Why it cannot be judged, if most of its lines are not the assignment's. It may then be right, in its own words. */
    public Optional<String> whyUnreadable() {
        List<Item> items = gamesFor(Case.Aim.RULES).stream()
                .flatMap(game -> game.steps().stream())
                .flatMap(step -> step.items().stream())
                .toList();
        if (items.isEmpty()) {
            return trials.stream()
                            .anyMatch(trial -> trial.output().ending() == Output.Ending.CRASH
                                    || trial.output().ending() == Output.Ending.HANG)
                    ? Optional.empty()
                    : Optional.of("It prints nothing.");
        }
        long found = items.stream()
                .filter(item -> !item.isStray() && !item.isReworded())
                .map(Item::key)
                .distinct()
                .count();
        long others = items.stream()
                .filter(item -> item.isStray() || item.isReworded())
                .map(Item::outline)
                .distinct()
                .count();
        boolean lacksPrompts = judge.takesInput() && items.stream().noneMatch(Item::isPrompt);
        return others >= found && (lacksPrompts || 2 * found <= messagesDue())
                ? Optional.of(
                        "Most of what it prints is not the assignment's prompts and messages. It may be right in words of its own, or be another game.")
                : Optional.empty();
    }

    private long messagesDue() {
        return trials.stream()
                .flatMap(trial -> judge.ourRun(Findings.playable(trial.tried())).steps().stream())
                .flatMap(step -> Stream.concat(
                        step.printed().stream()
                                .flatMap(printed -> printed instanceof Printed.Said said
                                        ? Stream.of(said.phrase())
                                        : Stream.empty()),
                        step.state().asked().stream()))
                .filter(phrase -> !phrase.text().isEmpty())
                .map(Phrase::key)
                .distinct()
                .count();
    }

    /** Cases for what has not shown yet. */
    public List<Case> moreCases() {
        return judge.checks().moreCases(gamesFor(Case.Aim.RULES)).stream()
                .map(judge::closed)
                .toList();
    }

    /** How the program stands with these rules. */
    public Report report(List<Rule> rules) {
        Evidence evidence = evidenceOf(gamesFor(Case.Aim.RULES));
        List<Fault> faults = new ArrayList<>(Findings.withOneRuleForEachCrash(evidence));
        faults.addAll(InputRules.checkTyping(judge, gamesFor(Case.Aim.RULES), gamesFor(Case.Aim.INPUT), evidence));
        faults.addAll(InputRules.checkTheEnd(judge, gamesFor(Case.Aim.END_OF_INPUT), evidence));
        Findings findings = new Findings(
                judge, games.values().stream().flatMap(List::stream).toList(), evidence);
        Report report = Report.of(judge.setup(), rules, evidence.kept(), findings.of(faults))
                .withNotes(evidence.notes())
                .withChoices(evidence.choices());
        boolean wasTooSlow = trials.stream().anyMatch(trial -> trial.output().ending() == Output.Ending.OUT_OF_TIME)
                && !report.rules(Report.Status.NOT_REACHED).isEmpty();
        return wasTooSlow ? report.withNotes(List.of(TOO_SLOW)) : report;
    }

    /** What one more trial shows by itself, such as one with fewer commands. */
    public List<Finding> findingsOf(Trial trial) {
        List<SeenGame> game = reader.read(trial).stream().toList();
        Evidence evidence = evidenceOf(game);
        return new Findings(judge, game, evidence).of(evidence.faults());
    }

    private Evidence evidenceOf(List<SeenGame> seen) {
        Evidence evidence = judge.evidenceOf(seen);
        boolean isPasted = trials.get(0).origin() != Trial.Origin.RUN;
        Set<SeenStep> followed = evidence.followed();
        seen.stream()
                .flatMap(game -> game.steps().stream())
                .filter(followed::contains)
                .forEach(step -> checkText(step, isPasted, evidence));
        return evidence;
    }

    /** A step is held to what it says itself, so a wrong value or a missing line does not count here too. */
    private void checkText(SeenStep step, boolean isPasted, Evidence evidence) {
        if (step.trouble().isEmpty() && !step.items().isEmpty()) {
            Optional<String> slip = Slips.between(
                    judge.checks().exactText(step, evidence.own()::contains), step.text(), isPasted, !step.asks());
            evidence.expect(Rule.TEXT, step, slip.isEmpty(), "%s", slip.orElse(""));
        }
    }
}
