package dev.labarcade.check.build;

import dev.labarcade.check.process.BuildFolder;
import dev.labarcade.check.process.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Builds a program from its sources with the tools on the path, in a folder of the checker's own. */
public abstract sealed class Builder permits CBuilder, JavaBuilder, PythonBuilder {
    private static final int LINES_OF_ERRORS = 12;

    final BuildFolder buildFolder;
    final Path folder;
    final Sources sources;
    final Set<String> leniencies = new LinkedHashSet<>();

    Builder(BuildFolder buildFolder, Sources sources) throws IOException {
        this.buildFolder = buildFolder;
        this.folder = buildFolder.subfolder("build");
        this.sources = sources;
    }

    /**
     * The program that these sources make. If it does not compile with the files that nothing refers to, those may be mere scraps.
     *
     * @throws BuildFailure if it does not compile
     * @throws CannotBuild if a compiler or a library is missing
     */
    public static Built build(BuildFolder buildFolder, Sources sources) throws IOException, InterruptedException {
        try {
            return of(buildFolder, sources).build();
        } catch (BuildFailure | CannotBuild withAll) {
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

    private static Builder of(BuildFolder buildFolder, Sources sources) throws IOException {
        return switch (sources.language()) {
            case C, CPP -> new CBuilder(buildFolder, sources);
            case JAVA -> new JavaBuilder(buildFolder, sources);
            case PYTHON -> new PythonBuilder(buildFolder, sources);
        };
    }

    /** Returns the command that starts the program. */
    abstract List<String> compile() throws IOException, InterruptedException;

    /** Data files lie where they were, and also where the program starts: editors differ on which folder that is. */
    private Built build() throws IOException, InterruptedException {
        Path where = buildFolder.subfolder("run");
        Path home = sources.start().resolveSibling("");
        for (Path file : sources.data()) {
            for (Path place : List.of(
                    folder.resolve(file),
                    where.resolve(file.getFileName()),
                    where.resolve(file),
                    where.resolve(file.startsWith(home) ? home.relativize(file) : file))) {
                write(place, sources.bytes(file));
            }
        }
        return new Built(compile(), where, sources, List.copyOf(leniencies));
    }

    static Path write(Path file, byte[] content) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return Files.write(file, content);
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
        Launch.Result result = buildFolder.build(command);
        if (result.end() == Launch.End.SLOW || result.end() == Launch.End.SILENT) {
            throw CannotBuild.inTime();
        }
        if (result.end() != Launch.End.EXITED) {
            throw new BuildFailure(
                    "It does not compile: the compiler took too much memory or printed too much, and was stopped.");
        }
        return Optional.of((result.errors() + result.output()).replaceAll("(?m)^(\\.|\\d+)[/\\\\]", ""))
                .filter(errors -> result.status() != 0);
    }

    /** What these errors come to. The pattern's first group names a library that is missing. */
    static RuntimeException failure(String errors, Pattern missingLibrary) {
        Matcher library = missingLibrary.matcher(errors);
        return library.find()
                ? CannotBuild.withoutLibrary(library.group(1))
                : new BuildFailure(
                        "It does not compile.",
                        errors.lines().limit(LINES_OF_ERRORS).collect(Collectors.joining("\n")));
    }
}
