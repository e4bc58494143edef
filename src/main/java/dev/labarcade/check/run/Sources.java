package dev.labarcade.check.run;

import dev.labarcade.engine.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * A program's source files, read as their editors saved them.
 *
 * @param files the text of each, by its path from the program's own folder
 */
record Sources(Language language, Map<Path, String> files) {

    private static final int MAX_FILES = 200;
    private static final int MAX_BYTES = 2_000_000;
    private static final int MAX_DEPTH = 12;
    private static final Set<String> HEADERS = Set.of("h", "hpp", "hh");
    private static final Pattern NOT_THE_STUDENTS =
            Pattern.compile("\\..+|__MACOSX|__pycache__|venv|node_modules|CMakeFiles|cmake-build-.*|target|build|out");

    /** These files, and the sources in these folders. A file brings along the headers beside it. */
    static Sources read(List<Path> given) throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        for (Path path : given) {
            if (!Files.exists(path)) {
                throw new CannotCheck("There is no file or folder \"" + path + "\" here.");
            }
            Path root = Files.isDirectory(path)
                    ? path
                    : Objects.requireNonNull(path.toAbsolutePath().getParent());
            for (Path file : Files.isDirectory(path) ? filesIn(path, MAX_DEPTH) : List.of(path.toAbsolutePath())) {
                files.put(root.relativize(file), textOf(file));
            }
            for (Path header : Files.isDirectory(path) ? List.<Path>of() : filesIn(root, 1)) {
                if (HEADERS.contains(Language.endingOf(header))) {
                    files.putIfAbsent(root.relativize(header), textOf(header));
                }
            }
        }
        return new Sources(languageOf(files.keySet(), given), files);
    }

    private static List<Path> filesIn(Path folder, int depth) throws IOException {
        try (Stream<Path> all = Files.walk(folder, depth)) {
            return all.filter(file -> Files.isRegularFile(file)
                            && (Language.of(file).isPresent() || HEADERS.contains(Language.endingOf(file))))
                    .filter(file -> StreamSupport.stream(folder.relativize(file).spliterator(), false)
                            .noneMatch(part ->
                                    NOT_THE_STUDENTS.matcher(part.toString()).matches()))
                    .sorted()
                    .limit(MAX_FILES)
                    .toList();
        }
    }

    private static String textOf(Path file) throws IOException {
        if (Files.size(file) > MAX_BYTES) {
            throw new CannotCheck(
                    "\"" + file
                            + "\" is too large to be a source file. To check a program that is built already, put it after --.");
        }
        return TextFiles.decodeAnyway(Files.readAllBytes(file));
    }

    private static Language languageOf(Set<Path> files, List<Path> given) {
        Set<Language> languages = files.stream()
                .flatMap(file -> Language.of(file).stream())
                .collect(Collectors.toCollection(TreeSet::new));
        if (languages.isEmpty()) {
            throw new CannotCheck("There is no .c, .cpp, .java or .py file in " + given
                    + ". To check any other program, put its command after --.");
        }
        if (languages.size() > 1 && !languages.equals(Set.of(Language.CPP, Language.C))) {
            throw new CannotCheck("There are files of several languages in " + given + ". Name those of one program.");
        }
        return languages.iterator().next();
    }

    /** The files to compile, without the headers. */
    List<Path> units() {
        return files.keySet().stream()
                .filter(file -> Language.of(file).isPresent())
                .toList();
    }

    String text(Path file) {
        return Objects.requireNonNull(files.get(file));
    }

    /** Writes all the files as UTF-8, so that nothing is ever built in the student's own folder. */
    void copyTo(Path folder) throws IOException {
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Path copy = folder.resolve(file.getKey());
            Files.createDirectories(Objects.requireNonNull(copy.getParent()));
            Files.writeString(copy, file.getValue());
        }
    }
}
