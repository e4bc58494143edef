package dev.labarcade.checker.build;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.process.RunningProcess;
import dev.labarcade.engine.text.ClasspathResources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Builds a student's program in a temporary folder, with the compilers that are on the PATH. */
public abstract sealed class ProgramBuilder permits CBuilder, JavaBuilder, PythonBuilder {
    final BuildFolder buildFolder;
    final Path sourceFolder;
    final ProgramSources sources;

    /** The non-standard features that the program uses and the checker accepts, such as "void main". */
    final Set<String> leniencies = new LinkedHashSet<>();

    ProgramBuilder(BuildFolder buildFolder, ProgramSources sources) throws IOException {
        this.buildFolder = buildFolder;
        this.sourceFolder = buildFolder.subfolder("build");
        this.sources = sources;
    }

    /**
     * Builds a program from the given sources.
     *
     * @throws CompileErrorException if the program does not compile
     * @throws CannotBuildException if a compiler or a library is missing, or if the code that the checker adds to the
     *     program does not compile
     */
    public static Executable build(BuildFolder buildFolder, ProgramSources sources)
            throws IOException, InterruptedException {
        try {
            return buildWithOrWithoutSpareFiles(buildFolder, sources);
        } catch (CompileErrorException failure) {
            requireSampleToBuild(buildFolder, sources.language());
            throw failure;
        }
    }

    /**
     * Checks that this computer can build programs in the language, by building a sample that is known to be correct.
     * If even the sample fails, throws {@link CannotBuildException}, so that the student is not blamed for a fault of
     * the computer or the checker.
     */
    private static void requireSampleToBuild(BuildFolder buildFolder, Language language)
            throws IOException, InterruptedException {
        Path file = Path.of("sample." + language.ending());
        byte[] text = ClasspathResources.read("checker/" + file).getBytes(StandardCharsets.UTF_8);
        ProgramSources sample =
                new ProgramSources(language, Map.of(file, text), file, List.of(file), List.of(), List.of());
        try {
            of(buildFolder, sample).build();
        } catch (CompileErrorException failure) {
            throw CannotBuildException.inSupportCode(failure.errors());
        }
    }

    /**
     * Builds the program with all of its source files. If that fails, tries again without the spare files. A spare file
     * is a source file that the program does not refer to, so it may be only the student's notes or a draft.
     */
    private static Executable buildWithOrWithoutSpareFiles(BuildFolder buildFolder, ProgramSources sources)
            throws IOException, InterruptedException {
        try {
            return of(buildFolder, sources).build();
        } catch (CompileErrorException | CannotBuildException firstFailure) {
            if (sources.spare().isEmpty()) {
                throw firstFailure;
            }
            try {
                return of(buildFolder, sources.withoutSpare()).build();
            } catch (CompileErrorException secondFailure) {
                throw firstFailure;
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

    /** Compiles the program, and returns the command that starts it. */
    abstract List<String> compile() throws IOException, InterruptedException;

    /**
     * Copies the data files that the program may open, and compiles the program. Each data file is copied to several
     * places, because the student's IDE may have run the program from any folder. For example, the program may open
     * data/map.txt as "data/map.txt" or as "map.txt".
     */
    private Executable build() throws IOException, InterruptedException {
        Path runFolder = buildFolder.subfolder("run");
        Path startFolder = sources.start().resolveSibling("");
        for (Path file : sources.dataFiles()) {
            Path fromStartFolder = file.startsWith(startFolder) ? startFolder.relativize(file) : file;
            List<Path> places = List.of(
                    sourceFolder.resolve(file),
                    runFolder.resolve(file.getFileName()),
                    runFolder.resolve(file),
                    runFolder.resolve(fromStartFolder));
            for (Path place : places) {
                buildFolder.write(place, sources.bytes(file));
            }
        }
        return new Executable(compile(), runFolder, sources, List.copyOf(leniencies));
    }

    /**
     * Returns the first of the named tools that runs successfully with the version flag. Finding a tool on the PATH is
     * not enough, because the gcc on a Mac may be a stub that only offers to install the compiler.
     */
    Optional<Path> firstWorkingTool(String versionFlag, String... names) throws IOException, InterruptedException {
        for (Path tool : buildFolder.usableTools(names)) {
            if (buildFolder.queryTool(List.of(tool.toString(), versionFlag)).status() == 0) {
                return Optional.of(tool);
            }
        }
        return Optional.empty();
    }

    /** Runs a compiler, and returns its error messages, or empty if it succeeded. */
    Optional<String> runCompiler(List<String> command) throws IOException, InterruptedException {
        RunningProcess.Result result = buildFolder.runBuildTool(command);
        if (result.end() == RunningProcess.End.SLOW || result.end() == RunningProcess.End.SILENT) {
            throw CannotBuildException.timedOut();
        }
        if (result.end() != RunningProcess.End.EXITED) {
            throw new CompileErrorException(
                    "It does not compile: the compiler took too much memory or printed too much, and was stopped.");
        }
        if (result.status() == 0) {
            return Optional.empty();
        }
        // The compiler was given paths such as "./main.c" or "12/Main.java", and repeats them in its errors. Remove
        // those prefixes, so that the student sees only the file names.
        return Optional.of((result.errors() + result.output()).replaceAll("(?m)^(\\.|\\d+)[/\\\\]", ""));
    }
}
