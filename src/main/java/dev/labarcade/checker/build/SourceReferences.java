package dev.labarcade.checker.build;

import dev.labarcade.engine.text.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds which of a student's source files name which others: by an include, an import or a class. */
final class SourceReferences {
    static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*#[ \\t]*include[ \\t]*([\"<])([^\">\\n]+)");
    private static final Pattern IMPORT = Pattern.compile("(?m)^[ \\t]*(?:from|import)[ \\t]+([^#\\n]+)");
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

    private final Map<Path, byte[]> files;
    private final Map<Path, String> code = new HashMap<>();

    SourceReferences(Map<Path, byte[]> files) {
        this.files = files;
    }

    /** A file's text, and in the languages with braces without its comments. */
    String code(Path file) {
        return code.computeIfAbsent(file, key -> {
            String text = TextFiles.decodeAnyway(Objects.requireNonNull(files.get(file)));
            return Language.PYTHON.has(file) ? text : COMMENT.matcher(text).replaceAll(" ");
        });
    }

    /** The files that this one includes or imports itself, or whose classes it names. Of two with one name it is the nearer. */
    List<Path> includedBy(Path file) {
        if (Language.PYTHON.has(file) || Language.JAVA.has(file)) {
            String names = Language.JAVA.has(file)
                    ? code(file)
                    : IMPORT.matcher(code(file))
                            .results()
                            .map(line -> line.group(1))
                            .collect(Collectors.joining(" "));
            Set<String> words =
                    WORD.matcher(names).results().map(MatchResult::group).collect(Collectors.toSet());
            return nearest(
                    file, other -> Language.of(other).equals(Language.of(file)) && words.contains(stemOf(other)));
        }
        Set<String> names = INCLUDE.matcher(code(file))
                .results()
                .map(include -> include.group(2).replaceFirst(".*[/\\\\]", "").toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        return nearest(
                file,
                other -> names.contains(String.valueOf(other.getFileName()).toLowerCase(Locale.ROOT)));
    }

    /** The start, and all that it leads to. A header leads to the source file of its name. */
    List<Path> reachedFrom(Path start) {
        List<Path> reached = new ArrayList<>(List.of(start));
        for (int i = 0; i < reached.size(); i++) {
            Path file = reached.get(i);
            List<Path> itsSource = Language.isHeader(file)
                    ? nearest(
                            file,
                            other -> Language.isOfC(other) && stemOf(other).equalsIgnoreCase(stemOf(file)))
                    : List.of();
            Stream.concat(includedBy(file).stream(), itsSource.stream())
                    .filter(other -> reached.stream()
                            .noneMatch(known -> known.getFileName().equals(other.getFileName())))
                    .forEach(reached::add);
        }
        return reached;
    }

    private List<Path> nearest(Path to, Predicate<Path> isMeant) {
        Set<Path> names = new HashSet<>();
        return files.keySet().stream()
                .filter(file -> !file.equals(to) && isMeant.test(file))
                .sorted(Comparator.<Path>comparingInt(
                                file -> to.relativize(file).getNameCount())
                        .thenComparing(ProgramSelector.NEAREST_FIRST))
                .filter(file -> names.add(file.getFileName()))
                .toList();
    }

    static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
