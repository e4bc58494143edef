package dev.labarcade.checker.build;

import dev.labarcade.engine.text.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One program among a student's files.
 *
 * @param files all that may be needed, as the bytes that they are, by their paths from the program's own folder
 * @param start the file that it starts in
 * @param needed the source files that the start leads to, with the start first
 * @param spare others in its language that may belong to it
 * @param notes what a teacher should know of the choice
 */
public record ProgramSources(
        Language language,
        Map<Path, byte[]> files,
        Path start,
        List<Path> needed,
        List<Path> spare,
        List<String> notes) {
    /** A file as text, to be read. It is never built from that. */
    public String text(Path file) {
        return TextFiles.decodeAnyway(bytes(file));
    }

    byte[] bytes(Path file) {
        return Objects.requireNonNull(files.get(file));
    }

    /** All of its source files, headers too. */
    public List<Path> all() {
        return Stream.concat(needed.stream(), spare.stream()).toList();
    }

    ProgramSources withoutSpare() {
        return new ProgramSources(language, files, start, needed, List.of(), notes);
    }

    boolean mentions(Pattern pattern) {
        return all().stream().anyMatch(file -> pattern.matcher(text(file)).find());
    }

    /** The files that are no source, and that the source may open: it has their name, or at least their ending. */
    List<Path> data() {
        String all = all().stream().map(this::text).collect(Collectors.joining());
        return files.keySet().stream()
                .filter(file -> !Language.isSource(file)
                        && all.contains(String.valueOf(file.getFileName()).replaceFirst(".+(?=\\.)", "")))
                .toList();
    }
}
