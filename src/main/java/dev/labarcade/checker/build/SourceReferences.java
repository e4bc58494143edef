package dev.labarcade.checker.build;

import dev.labarcade.engine.text.TextFileDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the references between a student's source files: includes, imports and uses of class names. */
final class SourceReferences {
    static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*include[ \\t]*([\"<])([^\">\\n]+)");
    private static final Pattern IMPORT = Pattern.compile("(?m)^[ \\t]*(?:from|import)[ \\t]+([^#\\n]+)");
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    private final Map<Path, byte[]> files;
    private final Map<Path, String> codeByFile = new HashMap<>();

    SourceReferences(Map<Path, byte[]> files) {
        this.files = files;
    }

    /** Returns the text of a file. Comments are removed, except from Python files. */
    String code(Path file) {
        return codeByFile.computeIfAbsent(file, key -> {
            String text = TextFileDecoder.decodeAnyway(Objects.requireNonNull(files.get(file)));
            return Language.PYTHON.has(file) ? text : COMMENT.matcher(text).replaceAll(" ");
        });
    }

    /**
     * Returns the files that {@code file} refers to directly: through an include, an import or a Java class name. If
     * several matching files have the same name, only the one closest to {@code file} in the folder tree is returned.
     */
    List<Path> referencedBy(Path file) {
        if (Language.JAVA.has(file)) {
            return filesNamedIn(code(file), file);
        }
        if (Language.PYTHON.has(file)) {
            String imports = IMPORT.matcher(code(file))
                    .results()
                    .map(line -> line.group(1))
                    .collect(Collectors.joining(" "));
            return filesNamedIn(imports, file);
        }
        Set<String> included = INCLUDE.matcher(code(file))
                .results()
                .map(include -> include.group(2).replaceFirst(".*[/\\\\]", "").toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        return nearestMatches(
                file,
                other -> included.contains(String.valueOf(other.getFileName()).toLowerCase(Locale.ROOT)));
    }

    private List<Path> filesNamedIn(String text, Path origin) {
        Set<String> words = WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
        return nearestMatches(
                origin, other -> Language.of(other).equals(Language.of(origin)) && words.contains(stemOf(other)));
    }

    /**
     * Returns the start file and all the files that it refers to, directly or indirectly. A header counts as referring
     * to the source file of the same name, so tree.h leads to tree.c.
     */
    List<Path> reachedFrom(Path start) {
        List<Path> reached = new ArrayList<>(List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            Path file = reached.get(i);
            referencedBy(file).forEach(other -> addIfNameIsNew(other, reached));
            if (Language.isHeader(file)) {
                implementationsOf(file).forEach(other -> addIfNameIsNew(other, reached));
            }
        }
        return reached;
    }

    private List<Path> implementationsOf(Path header) {
        return nearestMatches(
                header, file -> Language.isCOrCpp(file) && stemOf(file).equalsIgnoreCase(stemOf(header)));
    }

    /**
     * Returns the files that meet the condition, apart from {@code origin} itself. If several have the same name,
     * returns only the one that is closest to {@code origin} in the folder tree.
     */
    private List<Path> nearestMatches(Path origin, Predicate<Path> condition) {
        Comparator<Path> nearestFirst =
                Comparator.comparingInt(file -> origin.relativize(file).getNameCount());
        List<Path> matches = new ArrayList<>();
        files.keySet().stream()
                .filter(file -> !file.equals(origin) && condition.test(file))
                .sorted(nearestFirst.thenComparing(ProgramSelector.SHALLOWEST_FIRST))
                .forEachOrdered(file -> addIfNameIsNew(file, matches));
        return matches;
    }

    private static void addIfNameIsNew(Path file, List<Path> list) {
        if (list.stream().noneMatch(known -> known.getFileName().equals(file.getFileName()))) {
            list.add(file);
        }
    }

    static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
