package dev.labarcade.checker.build;

import dev.labarcade.checker.process.CannotCheckException;
import java.nio.file.Path;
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

/** Picks the program out of a student's files, which may also hold copies, old versions, tests and helper scripts. */
public final class ProgramSelector {
    static final Comparator<Path> NEAREST_FIRST =
            Comparator.comparingInt(Path::getNameCount).thenComparing(Comparator.naturalOrder());

    private static final Pattern MAIN = Pattern.compile("(?m)(?:\\b(?:int|void)\\s+|^)(?:_t)?main\\s*\\(");

    /** These hold build products, tests or old versions, unless they are all that there is. */
    private static final Pattern BESIDE_THE_PROGRAM = Pattern.compile(
            "(?i)(.*/)?(target|build|out|Debug|Release|x64|tests?|backups?|old)/.*|(.*/)?(test_.*|.*_test)\\.py");

    private final SourceReferences references;
    private final String gameId;

    private ProgramSelector(Map<Path, byte[]> files, String gameId) {
        this.references = new SourceReferences(files);
        this.gameId = gameId;
    }

    /**
     * The program among these files.
     *
     * @param offered those that it may start in, or be built from although nothing refers to them
     * @throws CannotCheckException if there are several programs, and their names do not say which is meant
     */
    public static ProgramSources among(Map<Path, byte[]> files, Collection<Path> offered, String gameId) {
        ProgramSelector program = new ProgramSelector(files, gameId);
        List<Path> units = program.withoutCopies(offered);
        Path start = program.startAmong(units);
        List<Path> needed = program.references.reachedFrom(start);
        List<Path> spare = units.stream()
                .filter(file -> !needed.contains(file) && program.mayGoWith(file, start, needed))
                .toList();
        List<Path> leftOut = units.stream()
                .filter(file -> !needed.contains(file) && !spare.contains(file))
                .toList();
        boolean hasCpp = Stream.concat(needed.stream(), spare.stream()).anyMatch(file -> Language.CPP.has(file));
        return new ProgramSources(
                hasCpp ? Language.CPP : Language.of(start).orElseThrow(),
                files,
                start,
                needed,
                spare,
                leftOut.isEmpty()
                        ? List.of()
                        : List.of("Marked " + nameOf(start) + ", without " + namesOf(leftOut) + "."));
    }

    /** Many hand in the same file twice, loose and in a zip. */
    private List<Path> withoutCopies(Collection<Path> offered) {
        Set<String> seen = new HashSet<>();
        List<Path> units = offered.stream()
                .filter(file -> Language.of(file).isPresent())
                .sorted(NEAREST_FIRST)
                .toList();
        List<Path> own = units.stream()
                .filter(file -> !BESIDE_THE_PROGRAM.matcher(nameOf(file)).matches()
                        && !references.code(file).contains("import org.junit"))
                .toList();
        return (own.isEmpty() ? units : own)
                .stream()
                        .filter(file -> references.code(file).isBlank() || seen.add(references.code(file)))
                        .toList();
    }

    /** The first of these tests that any file passes decides. Any Python file could be the start, so a compiled one with a main comes first. */
    private Path startAmong(List<Path> units) {
        Set<Path> used = units.stream()
                .filter(file -> !Language.JAVA.has(file))
                .flatMap(file -> references.includedBy(file).stream())
                .collect(Collectors.toSet());
        Predicate<Path> canStart = file -> !used.contains(file) && (hasMain(file) || Language.PYTHON.has(file));
        Predicate<Path> isGuarded =
                file -> Language.PYTHON.has(file) && references.code(file).contains("__main__");
        Predicate<Path> leadsToTheGame =
                file -> references.reachedFrom(file).stream().anyMatch(other -> isNamed(other, gameId));
        List<Path> starts = Stream.of(
                        canStart.and(file -> isNamed(file, gameId)),
                        canStart.and(file -> isNamed(file, "main")),
                        isGuarded.and(file -> isNamed(file, gameId)),
                        canStart.and(leadsToTheGame),
                        canStart.and(this::hasMain),
                        canStart.and(isGuarded),
                        canStart)
                .map(test -> units.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(units.subList(0, 1));
        Path nearest = starts.get(0);
        if (starts.stream()
                .skip(1)
                .anyMatch(other -> other.getNameCount() == nearest.getNameCount()
                        || !other.getFileName().equals(nearest.getFileName()))) {
            throw new CannotCheckException(
                    "It has several programs: " + namesOf(starts) + ". Keep one, or call it " + gameId + ".");
        }
        return nearest;
    }

    /** Python runs only what is imported, but a C file can be part of a program that never names it. */
    private boolean mayGoWith(Path file, Path start, List<Path> needed) {
        boolean isAlike =
                Language.JAVA.has(start) ? Language.JAVA.has(file) : Language.isOfC(start) && Language.isOfC(file);
        return isAlike
                && !hasMain(file)
                && needed.stream().noneMatch(other -> other.getFileName().equals(file.getFileName()));
    }

    private boolean hasMain(Path file) {
        return !Language.PYTHON.has(file)
                && Stream.concat(
                                Stream.of(file),
                                Language.isOfC(file) ? references.includedBy(file).stream() : Stream.empty())
                        .anyMatch(each -> MAIN.matcher(references.code(each)).find());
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
