package dev.labarcade.checker.run;

import dev.labarcade.checker.build.BuildFailure;
import dev.labarcade.checker.build.CannotBuildException;
import dev.labarcade.checker.build.Executable;
import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.build.ProgramBuilder;
import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.standards.Parsers;
import dev.labarcade.checker.standards.StandardResult;
import dev.labarcade.checker.standards.StandardsChecker;
import dev.labarcade.judge.Report;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Builds a program, and has its games judged and its source read.
 *
 * @param cores how many cases may run at once
 * @param playsSamples whether a program with unknown rules also plays some games for a person to read
 * @param progress is told what is being done
 */
public record ProgramAssessor(CheckTask task, int cores, boolean playsSamples, Consumer<String> progress) {
    public Assessment assess(BuildFolder buildFolder, ProgramSources sources) throws IOException, InterruptedException {
        Language asked = task.language().orElse(sources.language());
        if (sources.language() != asked) {
            String reason = "It is written in %s, and the task is to write it in %s."
                    .formatted(sources.language().title(), asked.title());
            return withoutRunning(unjudged(reason), Optional.of(sources), false);
        }
        progress.accept("Building");
        try {
            Executable built = ProgramBuilder.build(buildFolder, sources);
            List<String> notes = built.leniencies().isEmpty()
                    ? List.of()
                    : List.of("Not every compiler takes " + String.join(", ", built.leniencies())
                            + ". That was allowed for, and costs no point.");
            return assess(
                    new ProgramAsProcess(buildFolder, built.command(), built.where()),
                    Optional.of(built.sources()),
                    notes);
        } catch (BuildFailure failure) {
            return withoutRunning(
                    Report.ofFailedBuild(
                            task.setup(), task.rules(), String.valueOf(failure.getMessage()), failure.errors()),
                    Optional.of(sources),
                    false);
        } catch (CannotBuildException lack) {
            return withoutRunning(
                    unjudged(String.valueOf(lack.getMessage())), Optional.of(sources), lack.affectsEveryProgram());
        }
    }

    /** For a program that is built already. */
    public Assessment assess(StudentProgram program) throws IOException, InterruptedException {
        try {
            return assess(program, Optional.empty(), List.of());
        } catch (CannotBuildException lack) {
            return withoutRunning(unjudged(String.valueOf(lack.getMessage())), Optional.empty(), false);
        }
    }

    private Assessment assess(StudentProgram program, Optional<ProgramSources> sources, List<String> notes)
            throws IOException, InterruptedException {
        RuleChecker checker = new RuleChecker(task, cores, progress);
        Report report = checker.check(program).withNotes(notes).withNotes(notesOnStandards(sources));
        return new Assessment(
                report,
                standardsOf(sources, report),
                report.unjudged().isPresent() ? Optional.empty() : checker.highestStage(report),
                sources,
                playsSamples ? checker.gamesToLookAt(report) : List.of(),
                false);
    }

    private Report unjudged(String reason) {
        return Report.ofNothing(task.setup(), task.rules(), Report.Status.UNKNOWN)
                .asUnjudged(reason, List.of());
    }

    private Assessment withoutRunning(Report report, Optional<ProgramSources> sources, boolean checkerFailed) {
        return new Assessment(
                report.withNotes(notesOnStandards(sources)),
                standardsOf(sources, report),
                Optional.empty(),
                sources,
                List.of(),
                checkerFailed);
    }

    /** Returns the reason why no standard can be checked on this computer, if there is one. */
    public List<String> notesOnStandards(Optional<ProgramSources> sources) {
        if (sources.isEmpty() || task.standards().isEmpty()) {
            return List.of();
        }
        return Parsers.problemWith(sources.get().language()).stream().toList();
    }

    private List<StandardResult> standardsOf(Optional<ProgramSources> sources, Report report) {
        return StandardsChecker.of(task.standards(), sources, task.setup(), report.choices());
    }
}
