package dev.labarcade.checker.build;

import dev.labarcade.engine.text.TextFileDecoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files that make up one program, selected from all of a student's files.
 *
 * @param files the content of every file that the build may need, keyed by its path relative to the project's folder
 * @param start the file that holds the program's entry point
 * @param needed the start file, followed by the source files that it refers to directly or indirectly
 * @param spare other source files in the same language. The needed files do not refer to them, but they may still be
 *     part of the program.
 * @param notes messages for the teacher about which files were selected
 */
public record ProgramSources(
        Language language,
        Map<Path, byte[]> files,
        Path start,
        List<Path> needed,
        List<Path> spare,
        List<String> notes) {
    /** Returns the content of a file as text, guessing its encoding if necessary. */
    public String text(Path file) {
        return TextFileDecoder.decodeAnyway(bytes(file));
    }

    byte[] bytes(Path file) {
        return Objects.requireNonNull(files.get(file));
    }

    /** Returns all of the program's source files, including its headers. */
    public List<Path> all() {
        return Stream.concat(needed.stream(), spare.stream()).toList();
    }

    ProgramSources withoutSpare() {
        return new ProgramSources(language, files, start, needed, List.of(), notes);
    }

    boolean mentions(Pattern pattern) {
        return all().stream().anyMatch(file -> pattern.matcher(text(file)).find());
    }

    /**
     * Returns the data files that the program may open. A file is included if its extension, such as ".txt", appears
     * anywhere in the source code.
     */
    List<Path> dataFiles() {
        String code = all().stream().map(this::text).collect(Collectors.joining());
        return files.keySet().stream()
                .filter(file -> !Language.isSource(file) && code.contains(endingOrNameOf(file)))
                .toList();
    }

    /** Returns a file's extension with its dot, such as ".txt", or the whole name if there is no extension. */
    private static String endingOrNameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst(".+(?=\\.)", "");
    }
}
