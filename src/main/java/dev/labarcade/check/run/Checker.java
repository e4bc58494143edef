package dev.labarcade.check.run;

import dev.labarcade.check.build.CannotBuild;
import dev.labarcade.check.judge.Finding;
import dev.labarcade.check.judge.Judge;
import dev.labarcade.check.judge.Observations;
import dev.labarcade.check.judge.Output;
import dev.labarcade.check.judge.Report;
import dev.labarcade.check.judge.Trial;
import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks one program: runs it on a set of cases, judges them together, and shortens what it finds. */
public final class Checker {
    private static final Pattern MISSING_MODULE = Pattern.compile("ModuleNotFoundError: No module named '(.+)'");
    private static final String DICE_ADVICE =
            "Check that the program uses the assignment's dice and not rand(), starts them from the seed argument, keeps their state in 64 bits, and draws only where the rules say.";
    private static final int MAX_CORES = 8;
    private static final int MAX_EXTRA_ROUNDS = 50;
    private static final int SAMPLE_GAMES = 3;
    private static final int SAMPLE_COMMANDS = 6;

    /** Nothing more is started for a program that has taken this long. */
    private static final Duration ENOUGH = Duration.ofSeconds(18);

    private final Task task;
    private final Judge judge;
    private final List<Rule> rules;
    private final int cores;
    private final Consumer<String> progress;
    private final List<Trial> trials = new ArrayList<>();
    private @Nullable Typist chosen;
    private long start;

    /**
     * Makes a checker for one program.
     *
     * @param cores how many cases may run at once
     * @param progress is told what is being done
     */
    public Checker(Task task, int cores, Consumer<String> progress) {
        this.task = task;
        this.judge = new Judge(task.coursework(), task.setup());
        this.rules = task.rules();
        this.cores = Math.min(cores, MAX_CORES);
        this.progress = progress;
    }

    public Report check(Program program) throws IOException, InterruptedException {
        start = System.nanoTime();
        List<Case> cases = judge.cases(task.caseSet()).stream()
                .filter(each -> each.aim() != Case.Aim.END_OF_INPUT || rules.contains(Rule.END_OF_INPUT))
                .toList();
        Typist typist = new Typist(program, task.coursework(), judge, Typing.PLAIN);
        Trial tour = typist.run(cases.get(0));
        Matcher module = MISSING_MODULE.matcher(tour.output().trouble());
        if (module.find()) {
            throw CannotBuild.withoutLibrary("the Python module " + module.group(1));
        }
        if (tour.output().ending() == Output.Ending.HANG && tour.output().text().isEmpty()) {
            return judge.observe(List.of(tour)).report(rules);
        }
        for (Typing typing : judge.follows(tour) ? List.<Typing>of() : List.of(Typing.IN_CAPITALS, Typing.FAR_APART)) {
            Trial other = isWithin(Typist.ONE_BY_ONE) ? typist.with(typing).run(cases.get(0)) : tour;
            if (judge.followsBetter(other, tour)) {
                typist = typist.with(typing);
                tour = other;
            }
        }
        return check(typist, tour, cases.subList(1, cases.size()));
    }

    private Report check(Typist typist, Trial tour, List<Case> cases) throws IOException, InterruptedException {
        chosen = typist;
        trials.add(tour);
        trials.addAll(typist.runAll(
                cases, cores, start, done -> progress.accept("Case " + (done + 1) + " of " + cases.size())));
        progress.accept("Judging");
        Observations seen = judge.observe(trials);
        Optional<String> unreadable = seen.whyUnreadable();
        if (unreadable.isPresent()) {
            return Report.unjudged(
                    judge.setup(),
                    rules,
                    unreadable.get(),
                    tour.output().text().isEmpty() ? List.of() : samples(typist.program()));
        }
        for (int round = 0; round < MAX_EXTRA_ROUNDS && isWithin(ENOUGH); round++) {
            List<Case> more = seen.moreCases();
            if (more.isEmpty()) {
                break;
            }
            typist.runAll(more, cores, System.nanoTime(), done -> {}).forEach(seen::add);
        }
        return improve(seen.report(rules), typist, seen);
    }

    /** Shortens the leading finding, and names the usual causes. None of that changes a mark. */
    private Report improve(Report report, Typist typist, Observations seen)
            throws IOException, InterruptedException {
        List<Finding> findings = new ArrayList<>();
        for (Finding finding : report.findings()) {
            Finding better = finding;
            if (findings.isEmpty()
                    && finding.kind() != Finding.Kind.NO_STOP
                    && !Set.of(Rule.INPUT, Rule.END_OF_INPUT).contains(finding.rule())) {
                progress.accept("Looking for the shortest input that breaks "
                        + finding.rule().id());
                better = Shortener.shorten(
                        finding,
                        shorter -> isWithin(ENOUGH) ? seen.findingsOf(typist.run(judge.closed(shorter))) : List.of());
            }
            if (finding.rule().equals(Rule.INPUT) && typist.typing() != Typing.PLAIN) {
                better = better.saying(typist.typing().usualCause());
            } else if (finding.kind() == Finding.Kind.DICE) {
                better = better.saying(DICE_ADVICE);
            }
            findings.add(better);
        }
        return report.withFindings(findings);
    }

    /** The highest stage whose own rules it keeps, after {@link #check}. Reading input, the dice and the exact text are ours, and not asked of a stage. */
    Optional<Integer> highestStage(Report report) throws IOException, InterruptedException {
        List<List<Setup>> stages = task.coursework().checks().stages(task.setup());
        for (int stage = stages.size(); stage > 0; stage--) {
            List<Setup> setups = stages.get(stage - 1);
            List<Rule> own = task.coursework().checks().rules(setups.get(0).options()).stream()
                    .filter(rules::contains)
                    .toList();
            // The stages without a loop have the same rules, and differ only in what is drawn.
            boolean passes =
                    (stage == stages.size() || !setups.get(0).start().state().isOver())
                            && report.rules(Report.Status.PASS).containsAll(own);
            if (passes || (stage < stages.size() && passesWhenAsked(setups, own))) {
                return Optional.of(stage);
            }
        }
        return Optional.of(0).filter(none -> !stages.isEmpty());
    }

    /** An earlier stage has other minutes and commands, so it is played as such: its tour first, and all its cases only if that is right. */
    private boolean passesWhenAsked(List<Setup> setups, List<Rule> own) throws IOException, InterruptedException {
        for (Setup setup : setups) {
            if (chosen == null || !isWithin(ENOUGH)) {
                return false;
            }
            Judge stage = new Judge(task.coursework(), setup);
            Typist typist = new Typist(chosen.program(), task.coursework(), stage, chosen.typing());
            List<Case> cases = stage.cases(task.caseSet()).stream()
                    .filter(each -> each.aim() == Case.Aim.RULES)
                    .toList();
            if (!stage.observe(List.of(typist.run(cases.get(0))))
                            .report(own)
                            .findings()
                            .isEmpty()
                    || !stage.observe(typist.runAll(cases, cores, start, done -> {}))
                            .report(own)
                            .passed()) {
                return false;
            }
        }
        return true;
    }

    private List<String> samples(Program program) throws IOException, InterruptedException {
        List<String> games = new ArrayList<>();
        for (Case each : trials.stream()
                .map(Trial::tried)
                .filter(each -> each.aim() == Case.Aim.RULES)
                .limit(SAMPLE_GAMES)
                .toList()) {
            games.add(program.play(
                    each.seed(),
                    task.coursework().arguments(judge.setup().withSeed(each.seed())),
                    each.lines().stream().limit(SAMPLE_COMMANDS).toList()));
        }
        return games;
    }

    private boolean isWithin(Duration time) {
        return System.nanoTime() - start < time.toNanos();
    }
}
