package dev.labarcade.checker.run;

import dev.labarcade.checker.build.CannotBuildException;
import dev.labarcade.checker.build.CompileErrorException;
import dev.labarcade.checker.build.Executable;
import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.build.ProgramBuilder;
import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.standards.CodingStandardResult;
import dev.labarcade.checker.standards.ParserLoader;
import dev.labarcade.checker.standards.StandardsChecker;
import dev.labarcade.judge.Report;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Assesses a student's program: builds it, checks it against the game's rules, and checks its source against the coding
 * standards.
 *
 * @param cores how many test cases may run at once
 * @param playsSamples whether to record transcripts of some games, so that a person can judge any rules that the
 *     checker could not decide
 * @param progress receives a short description of each step of the work, such as "Building"
 */
public record ProgramAssessor(CheckSpec spec, int cores, boolean playsSamples, Consumer<String> progress) {
    public Assessment assess(BuildFolder buildFolder, ProgramSources sources) throws IOException, InterruptedException {
        Language asked = spec.language().orElse(sources.language());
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
                    new ProcessBackedProgram(buildFolder, built.command(), built.where()),
                    Optional.of(built.sources()),
                    notes);
        } catch (CompileErrorException failure) {
            return withoutRunning(
                    Report.ofFailedBuild(
                            spec.setup(), spec.rules(), String.valueOf(failure.getMessage()), failure.errors()),
                    Optional.of(sources),
                    false);
        } catch (CannotBuildException cannotBuild) {
            return withoutRunning(
                    unjudged(String.valueOf(cannotBuild.getMessage())),
                    Optional.of(sources),
                    cannotBuild.affectsEveryProgram());
        }
    }

    /**
     * Assesses a program that is already built. Its source is not available, so the coding standards cannot be checked.
     */
    public Assessment assess(StudentProgram program) throws IOException, InterruptedException {
        try {
            return assess(program, Optional.empty(), List.of());
        } catch (CannotBuildException cannotBuild) {
            return withoutRunning(unjudged(String.valueOf(cannotBuild.getMessage())), Optional.empty(), false);
        }
    }

    private Assessment assess(StudentProgram program, Optional<ProgramSources> sources, List<String> notes)
            throws IOException, InterruptedException {
        RuleChecker.Outcome outcome = new RuleChecker(spec, cores, progress).check(program);
        Report report = outcome.report().withNotes(notes).withNotes(notesOnStandards(sources));
        List<CodingStandardResult> standards = standardsOf(sources, report);
        Optional<Integer> stage = Optional.empty();
        if (report.unjudged().isEmpty()) {
            stage = new HighestStageFinder(spec, outcome.runner()).highestStage(report);
        }
        List<String> games = List.of();
        if (playsSamples && outcome.runner().isPresent()) {
            games = new SampleTranscriptRecorder(spec, outcome.runner().get()).forUnknownRules(report);
        }
        return new Assessment(report, standards, stage, sources, games, false);
    }

    private Report unjudged(String reason) {
        return spec.unknownReport().asUnjudged(reason, List.of());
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

    /** Returns a note that says why this computer cannot check the coding standards, or an empty list if it can. */
    public List<String> notesOnStandards(Optional<ProgramSources> sources) {
        if (sources.isEmpty() || spec.standards().isEmpty()) {
            return List.of();
        }
        return ParserLoader.problemWith(sources.get().language()).stream().toList();
    }

    private List<CodingStandardResult> standardsOf(Optional<ProgramSources> sources, Report report) {
        return StandardsChecker.of(spec.standards(), sources, spec.setup(), report.choices());
    }
}
