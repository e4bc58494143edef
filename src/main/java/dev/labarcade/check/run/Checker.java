package dev.labarcade.check.run;

import dev.labarcade.check.judge.Diagnosis;
import dev.labarcade.check.judge.Finding;
import dev.labarcade.check.judge.Judge;
import dev.labarcade.check.judge.Output;
import dev.labarcade.check.judge.Report;
import dev.labarcade.check.judge.Trial;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Text;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Checks one program: runs it on a set of cases, judges them together, and shortens what it finds. */
public final class Checker {

    /** For all findings together. The first, which leads the report, has the first claim on it. */
    private static final Duration TIME_TO_SHORTEN = Duration.ofSeconds(5);

    private static final int MAX_CORES = 8;
    private static final int GAMES_TO_REPEAT = 6;

    private final Coursework coursework;
    private final Judge judge;
    private final List<Rule> rules;
    private final int caseSet;
    private final int cores;
    private final Consumer<String> progress;

    /** Set before the cases are run, and then only read. */
    private boolean wantsCapitals;

    /**
     * Makes a checker for one program.
     *
     * @param cores how many cases may run at once
     * @param progress is told what is being done
     */
    public Checker(Task task, int cores, Consumer<String> progress) {
        this.coursework = task.coursework();
        this.judge = new Judge(coursework, task.setup());
        this.rules = task.rules();
        this.caseSet = task.caseSet();
        this.cores = Math.min(cores, MAX_CORES);
        this.progress = progress;
    }

    /** Builds a program, and checks it. */
    public Report check(Workshop workshop, Sources sources) throws IOException, InterruptedException {
        progress.accept("Building");
        try {
            return check(Builder.build(workshop, sources));
        } catch (BuildFailure failure) {
            Finding finding = new Finding(
                    Finding.Kind.BUILD,
                    rules.get(0),
                    String.valueOf(failure.getMessage()),
                    judge.setup(),
                    List.of(),
                    0,
                    "",
                    "");
            return Report.of(judge.setup(), rules, Set.of(), List.of(finding), false);
        }
    }

    public Report check(Program program) throws IOException, InterruptedException {
        List<Trial> trials = runAll(program, casesFor(program));
        progress.accept("Judging");
        Diagnosis diagnosis = new Diagnosis(judge, trials);
        long deadline = System.nanoTime() + TIME_TO_SHORTEN.toNanos();
        List<Finding> findings = new ArrayList<>();
        for (Map.Entry<Finding, Trial> found : diagnosis.shortestFindings().entrySet()) {
            if (rules.contains(found.getKey().rule())) {
                progress.accept("Looking for the shortest input that breaks "
                        + found.getKey().rule().id());
                findings.add(refine(
                        found.getKey(),
                        found.getValue(),
                        trials,
                        program,
                        diagnosis,
                        () -> System.nanoTime() < deadline));
            }
        }
        return Report.of(judge.setup(), rules, diagnosis.kept(), findings, diagnosis.needsOurDice());
    }

    /** A program that takes only capitals gets capitals, so that this costs it one rule and not all. */
    private List<Case> casesFor(Program program) throws IOException, InterruptedException {
        List<Case> cases = judge.checks().cases(judge.setup(), new Chance(caseSet));
        wantsCapitals = false;
        Trial tour = run(program, cases.get(0));
        int distance = tour.output().ending() == Output.Ending.HANG ? 0 : judge.distance(tour);
        wantsCapitals = distance > 0;
        wantsCapitals =
                wantsCapitals && 2 * judge.distance(run(program, CommonCases.inOtherCase(cases.get(0)))) < distance;
        List<Case> own = cases.stream()
                .map(each -> wantsCapitals ? CommonCases.inOtherCase(each) : each)
                .toList();
        // The common cases go early, since those that end the input are the likeliest to hang.
        return Stream.of(own.subList(0, 1), CommonCases.of(own.get(0)), own.subList(1, own.size()))
                .flatMap(List::stream)
                .filter(each -> each.aim() != Case.Aim.END_OF_INPUT || rules.contains(Rule.END_OF_INPUT))
                .toList();
    }

    private List<Trial> runAll(Program program, List<Case> cases) throws IOException, InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(cores);
        try {
            List<Future<Optional<Trial>>> running = cases.stream()
                    .map(each -> threads.submit(() -> program.isHopeless() && !each.equals(cases.get(0))
                            ? Optional.<Trial>empty()
                            : Optional.of(run(program, each))))
                    .toList();
            List<Trial> trials = new ArrayList<>();
            for (int i = 0; i < running.size(); i++) {
                progress.accept("Case " + (i + 1) + " of " + cases.size());
                running.get(i).get().ifPresent(trials::add);
            }
            return trials;
        } catch (ExecutionException failure) {
            throw new IOException(failure.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    private Trial run(Program program, Case tried) throws IOException, InterruptedException {
        Setup setup = judge.setup().withSeed(tried.seed());
        List<String> closing = tried.aim() == Case.Aim.END_OF_INPUT
                ? List.of()
                : judge.checks()
                        .closing(Run.ofLines(setup, tried.lines()).lastStep().state());
        List<String> lines = Stream.concat(
                        tried.lines().stream(),
                        closing.stream().map(line -> wantsCapitals ? Text.capitals(line) : line))
                .toList();
        return new Trial(
                tried,
                lines,
                program.run(
                        coursework.arguments(setup),
                        lines,
                        Run.ofLines(setup, lines).transcript(false).length()));
    }

    /** Shortens a finding if the program does the same each time, and names the cause if its dice are not the seed's. */
    private Finding refine(
            Finding finding,
            Trial trial,
            List<Trial> all,
            Program program,
            Diagnosis diagnosis,
            BooleanSupplier hasTime)
            throws IOException, InterruptedException {
        boolean repeats =
                repeats(program, trial) && (finding.kind() != Finding.Kind.DICE || repeatsTheLongest(program, all));
        Finding shortest = repeats
                ? Shortener.shorten(
                        finding, trial.tried(), shorter -> diagnosis.findingsOf(run(program, shorter)), hasTime)
                : finding;
        if (finding.kind() != Finding.Kind.DICE) {
            return shortest;
        }
        if (!repeats) {
            return shortest.saying(
                    "The usual cause: it plays another game each time with the same seed, as with srand(time(NULL)). Start the dice from the seed argument.");
        }
        return ignoresTheSeed(trial, program)
                ? shortest.saying(
                        "The usual cause: the seed argument is never read. It plays this same game whatever the seed.")
                : shortest;
    }

    private boolean repeats(Program program, Trial trial) throws IOException, InterruptedException {
        return trial.output().ending() == Output.Ending.FLOOD
                || run(program, trial.tried())
                        .output()
                        .text()
                        .equals(trial.output().text());
    }

    /** A short game on a small board often comes out the same by chance. Several long ones do not. */
    private boolean repeatsTheLongest(Program program, List<Trial> trials) throws IOException, InterruptedException {
        List<Trial> longest = trials.stream()
                .filter(trial -> trial.output().ending() == Output.Ending.NORMAL)
                .sorted(Comparator.comparingInt(trial -> -trial.output().text().length()))
                .limit(GAMES_TO_REPEAT)
                .toList();
        for (Trial trial : longest) {
            if (!repeats(program, trial)) {
                return false;
            }
        }
        return true;
    }

    private boolean ignoresTheSeed(Trial trial, Program program) throws IOException, InterruptedException {
        Chance chance = new Chance(trial.tried().seed());
        for (int i = 0; i < 4; i++) {
            Output other = program.run(
                    coursework.arguments(judge.setup().withSeed(chance.smallSeed())),
                    trial.lines(),
                    trial.output().text().length());
            if (!other.text().equals(trial.output().text())) {
                return false;
            }
        }
        return true;
    }
}
