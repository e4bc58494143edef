package dev.labarcade.checker.build;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.process.RunningProcess;
import dev.labarcade.engine.text.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Builds a program from its sources with the tools on the path, in a folder of the checker's own. */
public abstract sealed class ProgramBuilder permits CBuilder, JavaBuilder, PythonBuilder {
    final BuildFolder buildFolder;
    final Path folder;
    final ProgramSources sources;
    final Set<String> leniencies = new LinkedHashSet<>();

    ProgramBuilder(BuildFolder buildFolder, ProgramSources sources) throws IOException {
        this.buildFolder = buildFolder;
        this.folder = buildFolder.subfolder("build");
        this.sources = sources;
    }

    /**
     * Builds the program that these sources make.
     *
     * @throws BuildFailure if it does not compile
     * @throws CannotBuildException if a compiler or a library is missing, or the checker's own code does not compile
     */
    public static Executable build(BuildFolder buildFolder, ProgramSources sources)
            throws IOException, InterruptedException {
        try {
            return buildWithOrWithoutSpareFiles(buildFolder, sources);
        } catch (BuildFailure failure) {
            requireThatTheSampleBuilds(buildFolder, sources.language());
            throw failure;
        }
    }

    /** Before a program is blamed, a right one that uses all of our support code must build in the same way. */
    private static void requireThatTheSampleBuilds(BuildFolder buildFolder, Language language)
            throws IOException, InterruptedException {
        Path file = Path.of("sample." + language.ending());
        byte[] text = Resources.read("checker/" + file).getBytes(StandardCharsets.UTF_8);
        try {
            of(buildFolder, new ProgramSources(language, Map.of(file, text), file, List.of(file), List.of(), List.of()))
                    .build();
        } catch (BuildFailure failure) {
            throw CannotBuildException.withOurOwnCode(failure.errors());
        }
    }

    /** If the program does not compile with the files that nothing refers to, those may be mere scraps. */
    private static Executable buildWithOrWithoutSpareFiles(BuildFolder buildFolder, ProgramSources sources)
            throws IOException, InterruptedException {
        try {
            return of(buildFolder, sources).build();
        } catch (BuildFailure | CannotBuildException withAll) {
            if (sources.spare().isEmpty()) {
                throw withAll;
            }
            try {
                return of(buildFolder, sources.withoutSpare()).build();
            } catch (BuildFailure withFewer) {
                throw withAll;
            }
        }
    }

    private static ProgramBuilder of(BuildFolder buildFolder, ProgramSources sources) throws IOException {
        return switch (sources.language()) {
            case C, CPP -> new CBuilder(buildFolder, sources);
            case JAVA -> new JavaBuilder(buildFolder, sources);
            case PYTHON -> new PythonBuilder(buildFolder, sources);
        };
    }

    /** Returns the command that starts the program. */
    abstract List<String> compile() throws IOException, InterruptedException;

    /** Data files lie where they were, and also where the program starts: editors differ on which folder that is. */
    private Executable build() throws IOException, InterruptedException {
        Path where = buildFolder.subfolder("run");
        Path home = sources.start().resolveSibling("");
        for (Path file : sources.data()) {
            for (Path place : List.of(
                    folder.resolve(file),
                    where.resolve(file.getFileName()),
                    where.resolve(file),
                    where.resolve(file.startsWith(home) ? home.relativize(file) : file))) {
                buildFolder.write(place, sources.bytes(file));
            }
        }
        return new Executable(compile(), where, sources, List.copyOf(leniencies));
    }

    /** The first of these tools that works. A Mac has a gcc that only offers to install the real one. */
    Optional<Path> tool(String probe, String... names) throws IOException, InterruptedException {
        for (Path tool : buildFolder.tools(names)) {
            if (buildFolder.ask(List.of(tool.toString(), probe)).status() == 0) {
                return Optional.of(tool);
            }
        }
        return Optional.empty();
    }

    /** Runs a compiler, and returns its errors if it fails. */
    Optional<String> errorsOf(List<String> command) throws IOException, InterruptedException {
        RunningProcess.Result result = buildFolder.build(command);
        if (result.end() == RunningProcess.End.SLOW || result.end() == RunningProcess.End.SILENT) {
            throw CannotBuildException.inTime();
        }
        if (result.end() != RunningProcess.End.EXITED) {
            throw new BuildFailure(
                    "It does not compile: the compiler took too much memory or printed too much, and was stopped.");
        }
        return Optional.of((result.errors() + result.output()).replaceAll("(?m)^(\\.|\\d+)[/\\\\]", ""))
                .filter(errors -> result.status() != 0);
    }
}
