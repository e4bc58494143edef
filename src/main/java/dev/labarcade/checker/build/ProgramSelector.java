package dev.labarcade.checker.build;

import dev.labarcade.checker.process.CannotCheckException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Selects the program from a student's files, which may also include copies, old versions, tests and scripts. */
public final class ProgramSelector {
    static final Comparator<Path> SHALLOWEST_FIRST =
            Comparator.comparingInt(Path::getNameCount).thenComparing(Comparator.naturalOrder());

    private static final Pattern MAIN = Pattern.compile("(?m)(?:\\b(?:int|void)\\s+|^)(?:_t)?main\\s*\\(");

    /** Matches the paths of build output, tests and old versions. */
    private static final Pattern NOT_PART_OF_THE_PROGRAM = Pattern.compile(
            "(?i)(.*/)?(target|build|out|Debug|Release|x64|tests?|backups?|old)/.*|(.*/)?(test_.*|.*_test)\\.py");

    private final Map<Path, byte[]> files;
    private final SourceReferences references;
    private final String gameId;

    private ProgramSelector(Map<Path, byte[]> files, String gameId) {
        this.files = files;
        this.references = new SourceReferences(files);
        this.gameId = gameId;
    }

    /**
     * Finds the program among the given files, and returns its sources.
     *
     * @param offered the subset of {@code files} in which to look for the program. A file outside this subset is used
     *     only if the program refers to it, for example with an include or an import.
     * @throws CannotCheckException if there are several programs, and their file names do not show which one to check
     */
    public static ProgramSources among(Map<Path, byte[]> files, Collection<Path> offered, String gameId) {
        return new ProgramSelector(files, gameId).select(offered);
    }

    private ProgramSources select(Collection<Path> offered) {
        List<Path> candidates = withoutCopies(candidatesAmong(offered));
        Path start = startAmong(candidates);
        List<Path> needed = references.reachedFrom(start);
        List<Path> spare = candidates.stream()
                .filter(file -> !needed.contains(file) && mayBeNeededImplicitly(file, start, needed))
                .toList();
        List<Path> leftOut = candidates.stream()
                .filter(file -> !needed.contains(file) && !spare.contains(file))
                .toList();
        // A C++ project may contain C files, and a C++ compiler accepts both.
        boolean hasCpp = Stream.concat(needed.stream(), spare.stream()).anyMatch(Language.CPP::has);
        Language language = hasCpp ? Language.CPP : Language.of(start).orElseThrow();
        List<String> notes = leftOut.isEmpty()
                ? List.of()
                : List.of("Marked " + nameOf(start) + ", without " + namesOf(leftOut) + ".");
        return new ProgramSources(language, files, start, needed, spare, notes);
    }

    /**
     * Returns the source files that are not build output, tests or old versions. If that leaves none, returns all the
     * source files.
     */
    private List<Path> candidatesAmong(Collection<Path> offered) {
        List<Path> sourceFiles = offered.stream()
                .filter(file -> Language.of(file).isPresent())
                .sorted(SHALLOWEST_FIRST)
                .toList();
        List<Path> programFiles = sourceFiles.stream()
                .filter(file -> !NOT_PART_OF_THE_PROGRAM.matcher(nameOf(file)).matches())
                .filter(file -> !references.code(file).contains("import org.junit"))
                .toList();
        return programFiles.isEmpty() ? sourceFiles : programFiles;
    }

    /**
     * Returns the files without duplicates, keeping the first of any files that have the same code. Duplicates are
     * common, because many students submit a file both on its own and inside a zip.
     */
    private List<Path> withoutCopies(List<Path> files) {
        Set<String> seen = new HashSet<>();
        List<Path> distinct = new ArrayList<>();
        for (Path file : files) {
            String code = references.code(file);
            if (code.isBlank() || seen.add(code)) {
                distinct.add(file);
            }
        }
        return distinct;
    }

    private Path startAmong(List<Path> candidates) {
        List<Path> starts = likeliestStarts(candidates);
        Path shallowest = starts.get(0);
        for (Path other : starts.subList(1, starts.size())) {
            boolean isDeeperCopy = other.getNameCount() != shallowest.getNameCount()
                    && other.getFileName().equals(shallowest.getFileName());
            if (!isDeeperCopy) {
                throw new CannotCheckException(
                        "It has several programs: " + namesOf(starts) + ". Keep one, or call it " + gameId + ".");
            }
        }
        return shallowest;
    }

    /**
     * Returns the files that are most likely to be the program's entry point. The method tries several criteria, from
     * the most reliable to the least. As soon as a criterion matches any files, those files are returned.
     */
    private List<Path> likeliestStarts(List<Path> candidates) {
        Set<Path> referenced = candidates.stream()
                .filter(file -> !Language.JAVA.has(file))
                .flatMap(file -> references.referencedBy(file).stream())
                .collect(Collectors.toSet());
        Predicate<Path> canStart = file -> !referenced.contains(file) && (hasMain(file) || Language.PYTHON.has(file));
        Predicate<Path> hasMainGuard =
                file -> Language.PYTHON.has(file) && references.code(file).contains("__main__");
        Predicate<Path> leadsToTheGame =
                file -> references.reachedFrom(file).stream().anyMatch(other -> isNamed(other, gameId));
        List<Predicate<Path>> criteria = List.of(
                canStart.and(file -> isNamed(file, gameId)),
                canStart.and(file -> isNamed(file, "main")),
                hasMainGuard.and(file -> isNamed(file, gameId)),
                canStart.and(leadsToTheGame),
                canStart.and(this::hasMain),
                // The two criteria below find only Python scripts. They come last because they also match helper
                // scripts that have nothing to do with the game.
                canStart.and(hasMainGuard),
                canStart);
        for (Predicate<Path> criterion : criteria) {
            List<Path> matches = candidates.stream().filter(criterion).toList();
            if (!matches.isEmpty()) {
                return matches;
            }
        }
        return candidates.subList(0, 1);
    }

    /**
     * Returns true if the program may need {@code file} even though it never names that file. For example, main.c can
     * call a function in board.c without an #include of board.c.
     */
    private boolean mayBeNeededImplicitly(Path file, Path start, List<Path> needed) {
        boolean bothAreJava = Language.JAVA.has(start) && Language.JAVA.has(file);
        boolean bothAreC = Language.isCOrCpp(start) && Language.isCOrCpp(file);
        // Only Java, C and C++ need spare files. A Python program names every file that it uses in an import.
        if (!bothAreJava && !bothAreC) {
            return false;
        }
        return !hasMain(file)
                && needed.stream().noneMatch(other -> other.getFileName().equals(file.getFileName()));
    }

    /** Returns whether a file defines a main function or, in C and C++, includes a file that defines one. */
    private boolean hasMain(Path file) {
        if (Language.PYTHON.has(file)) {
            return false;
        }
        if (definesMain(file)) {
            return true;
        }
        return Language.isCOrCpp(file) && references.referencedBy(file).stream().anyMatch(this::definesMain);
    }

    private boolean definesMain(Path file) {
        return MAIN.matcher(references.code(file)).find();
    }

    private static boolean isNamed(Path file, String name) {
        return SourceReferences.stemOf(file).equalsIgnoreCase(name);
    }

    private static String nameOf(Path file) {
        return file.toString().replace('\\', '/');
    }

    private static String namesOf(List<Path> paths) {
        return paths.stream().map(ProgramSelector::nameOf).collect(Collectors.joining(", "));
    }
}
