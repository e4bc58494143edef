package dev.labarcade.check.run;

import dev.labarcade.check.build.BuildFailure;
import dev.labarcade.check.build.Builder;
import dev.labarcade.check.build.Built;
import dev.labarcade.check.build.CannotBuild;
import dev.labarcade.check.build.Sources;
import dev.labarcade.check.judge.Report;
import dev.labarcade.check.process.BuildFolder;
import dev.labarcade.check.standards.Standards;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Builds a program, and has its games judged and its source read.
 *
 * @param cores how many cases may run at once
 * @param progress is told what is being done
 */
public record Assessor(Task task, int cores, Consumer<String> progress) {
    public Assessment assess(BuildFolder buildFolder, Sources sources) throws IOException, InterruptedException {
        progress.accept("Building");
        try {
            Built built = Builder.build(buildFolder, sources);
            List<String> notes = built.leniencies().isEmpty()
                    ? List.of()
                    : List.of("Not every compiler takes " + String.join(", ", built.leniencies())
                            + ". That was allowed for, and costs no point.");
            return assess(
                    new ProcessProgram(buildFolder, built.command(), built.where()),
                    Optional.of(built.sources()),
                    notes);
        } catch (BuildFailure failure) {
            return of(
                    Report.ofFailedBuild(
                            task.setup(), task.rules(), String.valueOf(failure.getMessage()), failure.errors()),
                    Optional.empty(),
                    Optional.of(sources),
                    false);
        } catch (CannotBuild lack) {
            return of(unjudged(lack), Optional.empty(), Optional.of(sources), lack.lacksATool());
        }
    }

    /** For a program that is built already. */
    public Assessment assess(Program program) throws IOException, InterruptedException {
        try {
            return assess(program, Optional.empty(), List.of());
        } catch (CannotBuild lack) {
            return of(unjudged(lack), Optional.empty(), Optional.empty(), false);
        }
    }

    private Assessment assess(Program program, Optional<Sources> sources, List<String> notes)
            throws IOException, InterruptedException {
        Checker checker = new Checker(task, cores, progress);
        Report report = checker.check(program).withNotes(notes);
        return of(
                report,
                report.unjudged().isPresent() ? Optional.empty() : checker.highestStage(report),
                sources,
                false);
    }

    private Report unjudged(CannotBuild lack) {
        return Report.ofNothing(task.setup(), task.rules(), Report.Status.UNKNOWN)
                .asUnjudged(String.valueOf(lack.getMessage()), List.of());
    }

    private Assessment of(Report report, Optional<Integer> stage, Optional<Sources> sources, boolean lacksATool) {
        return new Assessment(
                report,
                Standards.of(task.standards(), sources, task.setup(), report.choices()),
                stage,
                sources,
                lacksATool);
    }
}
