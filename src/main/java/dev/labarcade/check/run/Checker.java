package dev.labarcade.check.run;

import dev.labarcade.check.judge.Diagnosis;
import dev.labarcade.check.judge.Finding;
import dev.labarcade.check.judge.Judge;
import dev.labarcade.check.judge.Report;
import dev.labarcade.check.judge.Trial;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.coursework.checks.Rule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Checks one program: runs it on a set of cases, judges them together, and shortens what it finds. */
public final class Checker {

    private static final int MAX_CORES = 8;

    private final Coursework coursework;
    private final Judge judge;
    private final List<Rule> rules;
    private final int caseSet;
    private final int cores;
    private final Consumer<String> progress;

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
    public Report check(BuildFolder buildFolder, Sources sources) throws IOException, InterruptedException {
        progress.accept("Building");
        try {
            return check(Builder.build(buildFolder, sources));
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
        List<Case> cases = judge.checks().cases(judge.setup(), new Chance(caseSet));
        Tester tester = Tester.of(program, coursework, judge, cases.get(0));
        List<Trial> trials = runAll(
                tester, withCommonCases(cases.stream().map(tester::asItLikes).toList()));
        progress.accept("Judging");
        Diagnosis diagnosis = new Diagnosis(judge, trials);
        Map<Finding, Trial> shortest = diagnosis.shortestFindings();
        Refiner refiner = Refiner.of(tester, diagnosis, trials, shortest.keySet());
        List<Finding> findings = new ArrayList<>();
        for (Map.Entry<Finding, Trial> found : shortest.entrySet()) {
            if (rules.contains(found.getKey().rule())) {
                progress.accept("Looking for the shortest input that breaks "
                        + found.getKey().rule().id());
                findings.add(refiner.refine(found.getKey(), found.getValue()));
            }
        }
        return Report.of(judge.setup(), rules, diagnosis.kept(), findings, diagnosis.needsOurDice());
    }

    /** The common cases go early, since those that end the input are the likeliest to hang. */
    private List<Case> withCommonCases(List<Case> own) {
        return Stream.of(own.subList(0, 1), CommonCases.of(own.get(0)), own.subList(1, own.size()))
                .flatMap(List::stream)
                .filter(each -> each.aim() != Case.Aim.END_OF_INPUT || rules.contains(Rule.END_OF_INPUT))
                .toList();
    }

    private List<Trial> runAll(Tester tester, List<Case> cases) throws IOException, InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(cores);
        try {
            List<Future<Optional<Trial>>> running = cases.stream()
                    .map(each -> threads.submit(() -> tester.program().isHopeless() && !each.equals(cases.get(0))
                            ? Optional.<Trial>empty()
                            : Optional.of(tester.run(each))))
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
}
