package dev.labarcade.check.grade;

import dev.labarcade.check.run.Language;
import dev.labarcade.check.run.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the program out of a submission's sources, which may also hold copies, old versions and helper scripts. */
final class OneProgram {

    private static final Pattern MAIN = Pattern.compile("\\b(?:int|void)\\s+main\\s*\\(");

    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*");

    private final Map<Path, String> files;
    private final List<Path> chosen;

    private OneProgram(Map<Path, String> files) {
        this.files = files;
        this.chosen = new ArrayList<>(Sources.withoutProducts(files.keySet()));
    }

    /**
     * The sources of the program.
     *
     * @param notes is told of files that are left out
     * @throws Unmarkable if there are several, and their names do not say which is meant
     */
    static Sources among(Map<Path, String> files, String gameId, Consumer<String> notes) {
        OneProgram program = new OneProgram(files);
        program.dropCopies();
        List<Path> candidates = List.copyOf(program.chosen);
        Path start = program.start(gameId);
        Language language = Language.of(start).orElseThrow();
        program.chosen.removeIf(file -> !program.goesWith(file, start, language));
        List<Path> leftOut = candidates.stream()
                .filter(file -> !program.chosen.contains(file))
                .toList();
        if (!leftOut.isEmpty()) {
            notes.accept("Marked " + start.getFileName() + ", without " + namesOf(leftOut) + ".");
        }
        boolean hasCpp =
                program.chosen.stream().anyMatch(file -> Language.of(file).equals(Optional.of(Language.CPP)));
        Map<Path, String> sources = new TreeMap<>(files);
        sources.keySet().retainAll(program.chosen);
        return new Sources(hasCpp ? Language.CPP : language, sources, null, isNamed(start, gameId) ? start : null);
    }

    /** Many hand in the same file twice, loose and in a zip. */
    private void dropCopies() {
        Set<String> seen = new HashSet<>();
        chosen.removeIf(file -> Language.of(file).isPresent() && !text(file).isBlank() && !seen.add(text(file)));
    }

    /** The file where the program starts. Any Python file could be that, so a compiled one with a main comes first. */
    private Path start(String gameId) {
        List<Path> units =
                chosen.stream().filter(file -> Language.of(file).isPresent()).toList();
        if (units.isEmpty()) {
            throw new Unmarkable("Its only source files are among its tests or build products.");
        }
        List<Path> starts = Stream.<Predicate<Path>>of(
                        file -> isNamed(file, gameId) && (hasMain(file) || is(file, Language.PYTHON)),
                        file -> isNamed(file, "main") && hasMain(file),
                        this::hasMain)
                .map(test -> units.stream().filter(test).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(units.subList(0, 1));
        // Java's builder chooses among several classes with a main.
        if (starts.size() > 1 && !starts.stream().allMatch(file -> is(file, Language.JAVA))) {
            throw new Unmarkable(
                    "It has several programs: " + namesOf(starts) + ". Keep one, or call it " + gameId + ".");
        }
        return starts.get(0);
    }

    private boolean goesWith(Path file, Path start, Language language) {
        if (language == Language.JAVA || language == Language.PYTHON) {
            return is(file, language) && !text(file).contains("import org.junit");
        }
        return file.equals(start) || !(is(file, Language.JAVA) || is(file, Language.PYTHON) || hasMain(file));
    }

    private boolean hasMain(Path file) {
        return Language.of(file).isPresent()
                && !is(file, Language.PYTHON)
                && MAIN.matcher(COMMENT.matcher(text(file)).replaceAll("")).find();
    }

    private static boolean is(Path file, Language language) {
        return Language.of(file).equals(Optional.of(language));
    }

    private static boolean isNamed(Path file, String name) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).startsWith(name + ".");
    }

    private String text(Path file) {
        return Objects.requireNonNull(files.get(file));
    }

    private static String namesOf(List<Path> files) {
        return files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(", "));
    }
}
