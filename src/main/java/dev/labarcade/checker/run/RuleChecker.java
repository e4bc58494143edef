package dev.labarcade.checker.run;

import dev.labarcade.checker.build.CannotBuildException;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.CaseResult;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.ProgramOutput;
import dev.labarcade.judge.Report;
import dev.labarcade.judge.RuleObservations;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks one program: runs it on a set of cases, and judges them together. */
public final class RuleChecker {
    private static final Pattern MISSING_MODULE = Pattern.compile("ModuleNotFoundError: No module named '(.+)'");
    private static final int MAX_CORES = 8;
    private static final int MAX_EXTRA_ROUNDS = 50;
    private static final int FIRST_COMMANDS = 2;

    /** The time for each part of a check that can be broken off: the extra cases, the findings and the stages. */
    static final Duration ENOUGH = Duration.ofSeconds(18);

    private static final String IN_OTHER_WORDS =
            "None of its lines is one of the assignment's prompts or messages. It may be right in words of its own, or be another game.";
    private static final String ASKS_FIRST =
            "It reads a line before the game starts, such as a name, so every command would reach it one step late. Take that question out, and it can be checked.";
    private static final String TOO_SLOW =
            "The checker ran out of time in the first game. If the computer is busy, check the program again later.";

    private final CheckTask task;
    private final Judge judge;
    private final int cores;
    private final Consumer<String> progress;
    private @Nullable CaseRunner chosen;

    /**
     * Makes a checker for one program.
     *
     * @param cores how many cases may run at once
     * @param progress is told what is being done
     */
    public RuleChecker(CheckTask task, int cores, Consumer<String> progress) {
        this.task = task;
        this.judge = new Judge(task.coursework(), task.setup());
        this.cores = Math.min(cores, MAX_CORES);
        this.progress = progress;
    }

    public Report check(StudentProgram program) throws IOException, InterruptedException {
        long start = System.nanoTime();
        List<TestCase> cases = judge.cases(task.caseSet()).stream()
                .filter(each ->
                        each.aim() != TestCase.Aim.END_OF_INPUT || task.rules().contains(Rule.END_OF_INPUT))
                .toList();
        CaseRunner typist = new CaseRunner(program, task.coursework(), judge, InputMode.PLAIN);
        CaseResult tour = typist.run(cases.get(0));
        Matcher module = MISSING_MODULE.matcher(tour.output().errors());
        if (module.find()) {
            throw CannotBuildException.withoutLibrary("the Python module " + module.group(1));
        }
        if (tour.output().ending() == ProgramOutput.Ending.HANG
                && tour.output().text().isEmpty()) {
            return judge.observe(List.of(tour)).report(task.rules());
        }
        boolean needsHelp = judge.progress(tour) != Judge.WHOLE_GAME && !isOutOfTime(tour);
        int followed = needsHelp ? firstCommands(typist, tour) : 0;
        for (InputMode typing : needsHelp ? otherWaysToType(tour) : List.<InputMode>of()) {
            CaseRunner other = typist.with(typing);
            CaseResult again = other.run(cases.get(0));
            if (isOutOfTime(again)
                    || judge.progress(again) == Judge.WHOLE_GAME
                    || (followed < 2 * FIRST_COMMANDS && firstCommands(other, again) > followed)) {
                typist = other;
                tour = again;
                break;
            }
        }
        if (isOutOfTime(tour)) {
            // Without the tour, the checker cannot know how the program must be given its commands.
            return Report.ofNothing(task.setup(), task.rules(), Report.Status.UNKNOWN)
                    .withNotes(List.of(TOO_SLOW));
        }
        chosen = typist;
        if (typist.typing() == InputMode.AFTER_AN_ANSWER) {
            return Report.ofNothing(task.setup(), task.rules(), Report.Status.UNKNOWN)
                    .asUnjudged(ASKS_FIRST, new SampleGames(task, typist).brief());
        }
        List<CaseResult> trials = new ArrayList<>(List.of(tour));
        trials.addAll(typist.runAll(
                cases.subList(1, cases.size()),
                cores,
                start,
                done -> progress.accept("Case " + (done + 2) + " of " + cases.size())));
        progress.accept("Judging");
        return judge(typist, trials, start);
    }

    /** An opening line that cannot be read may be a question, which would swallow the first command. */
    private List<InputMode> otherWaysToType(CaseResult tour) {
        return judge.observe(List.of(tour)).opensWithAnUnreadLine()
                ? List.of(InputMode.IN_CAPITALS, InputMode.FAR_APART, InputMode.AFTER_AN_ANSWER)
                : List.of(InputMode.IN_CAPITALS, InputMode.FAR_APART);
    }

    /**
     * Counts how many of the first two commands the program follows, in the tour and in the game's second case. Later
     * commands would prove nothing, since a program's own dice may win a game sooner or later.
     */
    private int firstCommands(CaseRunner typist, CaseResult tour) throws IOException, InterruptedException {
        TestCase second = judge.cases(task.caseSet()).stream()
                .filter(each -> each.aim() == TestCase.Aim.RULES)
                .skip(1)
                .findFirst()
                .orElse(tour.tried());
        return Math.min(FIRST_COMMANDS, judge.progress(tour))
                + Math.min(FIRST_COMMANDS, judge.progress(typist.run(second)));
    }

    private boolean isOutOfTime(CaseResult tour) {
        return tour.output().ending() == ProgramOutput.Ending.OUT_OF_TIME
                && judge.observe(List.of(tour)).isCutShort();
    }

    private Report judge(CaseRunner typist, List<CaseResult> trials, long start)
            throws IOException, InterruptedException {
        RuleObservations seen = judge.observe(trials);
        if (seen.isSilent()) {
            return Report.ofNothing(task.setup(), task.rules(), Report.Status.UNKNOWN)
                    .asUnjudged("It prints nothing.", List.of());
        }
        runExtraCases(typist, seen);
        Report report = new FindingImprover(typist, seen, start, progress).improve(seen.report(task.rules()));
        if (seen.isInOtherWords()) {
            return report.asUnjudged(IN_OTHER_WORDS, new SampleGames(task, typist).brief());
        }
        if (!report.findings().isEmpty() && playsTheFullGame(trials)) {
            return report.withNotes(
                    List.of(
                            "The program plays the full game, and not the stage that it was checked at. To check the full game, leave out the stage."));
        }
        return report;
    }

    private void runExtraCases(CaseRunner typist, RuleObservations seen) throws IOException, InterruptedException {
        long start = System.nanoTime();
        for (int round = 0; round < MAX_EXTRA_ROUNDS && !seen.isCutShort(); round++) {
            List<TestCase> more = seen.moreCases();
            if (more.isEmpty()) {
                return;
            }
            if (isOver(start)) {
                seen.runOutOfTime();
                return;
            }
            typist.runAll(more, cores, System.nanoTime(), done -> {}).forEach(seen::add);
        }
    }

    /** Whether games that were asked for at an earlier stage keep the rules of the last one. */
    private boolean playsTheFullGame(List<CaseResult> trials) {
        List<Setup> stages = judge.allStages();
        if (task.coursework().checks().stages(task.setup()).size() == stages.size()) {
            return false;
        }
        Setup full = stages.get(stages.size() - 1);
        Report report = judge.with(full).observe(trials).report(ownRulesOf(full));
        return report.findings().isEmpty() && report.points() > 0;
    }

    /**
     * Returns the highest stage whose own rules the program keeps, after {@link #check}. Reading input, the dice and the
     * exact text are not asked of a stage. Returns nothing if the game has no stages, or if a higher stage is unknown.
     */
    Optional<Integer> highestStage(Report report) throws IOException, InterruptedException {
        List<Setup> stages = task.coursework().checks().stages(task.setup());
        long start = System.nanoTime();
        for (int stage = stages.size(); stage > 0; stage--) {
            Setup setup = stages.get(stage - 1);
            List<Rule> own =
                    ownRulesOf(setup).stream().filter(task.rules()::contains).toList();
            Report.Status status = statusOf(own, report);
            // The stages without a loop have the same rules, and differ only in what is drawn.
            boolean isShown =
                    status == Report.Status.PASS && !setup.start().state().isOver();
            if (stage < stages.size() && !isShown) {
                status = isOver(start) ? Report.Status.UNKNOWN : statusWhenAsked(setup, own);
            }
            if (status == Report.Status.PASS) {
                return Optional.of(stage);
            }
            if (status == Report.Status.UNKNOWN) {
                return Optional.empty();
            }
        }
        return stages.isEmpty() ? Optional.empty() : Optional.of(0);
    }

    /** An earlier stage has other minutes and commands, so it is played as such. Its cases are run only if its tour is right. */
    private Report.Status statusWhenAsked(Setup setup, List<Rule> own) throws IOException, InterruptedException {
        if (chosen == null) {
            return Report.Status.FAIL;
        }
        Judge stage = judge.with(setup);
        CaseRunner typist = new CaseRunner(chosen.program(), task.coursework(), stage, chosen.typing());
        List<TestCase> cases = stage.cases(task.caseSet()).stream()
                .filter(each -> each.aim() == TestCase.Aim.RULES)
                .toList();
        if (!stage.observe(List.of(typist.run(cases.get(0))))
                .report(own)
                .findings()
                .isEmpty()) {
            return Report.Status.FAIL;
        }
        return statusOf(
                own,
                stage.observe(typist.runAll(cases, cores, System.nanoTime(), done -> {}))
                        .report(own));
    }

    private List<Rule> ownRulesOf(Setup setup) {
        return task.coursework().checks().rules(setup.options());
    }

    /** Returns the status of these rules taken together. */
    private static Report.Status statusOf(List<Rule> rules, Report report) {
        if (report.rules(Report.Status.PASS).containsAll(rules)) {
            return Report.Status.PASS;
        }
        boolean isUnknown = Collections.disjoint(rules, report.rules(Report.Status.FAIL))
                && !Collections.disjoint(rules, report.rules(Report.Status.UNKNOWN));
        return isUnknown ? Report.Status.UNKNOWN : Report.Status.FAIL;
    }

    /** Returns games in which a person can judge the rules that are unknown, after {@link #check}. */
    List<String> gamesToLookAt(Report report) throws IOException, InterruptedException {
        List<Rule> unknown = report.unjudged().isPresent() ? task.rules() : report.rules(Report.Status.UNKNOWN);
        return chosen == null || unknown.isEmpty() ? List.of() : new SampleGames(task, chosen).showing(unknown);
    }

    /** Whether the time is up for a part of the check that started then, by {@link System#nanoTime}. */
    static boolean isOver(long start) {
        return System.nanoTime() - start >= ENOUGH.toNanos();
    }
}
