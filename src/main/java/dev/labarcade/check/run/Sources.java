package dev.labarcade.check.run;

import dev.labarcade.engine.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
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
import org.jspecify.annotations.Nullable;

/**
 * A program's source files, read as their editors saved them.
 *
 * @param files the text of each, by its path from the program's own folder
 * @param home where it lies, if more modules may be found there
 * @param start the file that it starts in, if that is known
 */
public record Sources(
        Language language,
        Map<Path, String> files,
        @Nullable Path home,
        @Nullable Path start) {

    public static final int MAX_FILES = 200;
    public static final int MAX_BYTES = 2_000_000;
    private static final int MAX_DEPTH = 12;
    private static final Pattern NOT_THE_STUDENTS = Pattern.compile(
            "\\..+|__MACOSX|__pycache__|venv|site-packages|node_modules|CMakeFiles|cmake-build-.*|(module|package)-info\\.java");

    /** These hold build products or tests, unless they are all that there is. */
    private static final Pattern BESIDE_THE_PROGRAM = Pattern.compile("target|build|out|tests?");

    /** These files, and the sources in these folders. A file brings along the headers beside it. */
    public static Sources read(List<Path> given) throws IOException {
        Map<Path, String> files = new LinkedHashMap<>();
        for (Path path : given) {
            if (!Files.exists(path)) {
                throw new CannotCheck("There is no file or folder \"" + path + "\" here.");
            }
            Path root = folderOf(path);
            for (Path file : Files.isDirectory(path) ? filesIn(root, MAX_DEPTH) : List.of(path.toAbsolutePath())) {
                files.put(root.relativize(file), textOf(file));
            }
            for (Path header : Files.isDirectory(path) ? List.<Path>of() : filesIn(root, 1)) {
                if (Language.isHeader(header)) {
                    files.putIfAbsent(root.relativize(header), textOf(header));
                }
            }
        }
        return new Sources(languageOf(files.keySet(), given), files, folderOf(given.get(0)), null);
    }

    private static Path folderOf(Path given) {
        Path path = given.toAbsolutePath();
        return Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent());
    }

    /** Whether the file at this path in a project is source that its student wrote. */
    public static boolean isSource(Path file) {
        return (Language.of(file).isPresent() || Language.isHeader(file)) && !passes(file, NOT_THE_STUDENTS);
    }

    /** Those of a project's sources that belong to the program itself. */
    public static List<Path> withoutProducts(Collection<Path> files) {
        List<Path> own =
                files.stream().filter(file -> !passes(file, BESIDE_THE_PROGRAM)).toList();
        return own.isEmpty() ? List.copyOf(files) : own;
    }

    private static boolean passes(Path file, Pattern name) {
        return StreamSupport.stream(file.spliterator(), false)
                .anyMatch(part -> name.matcher(part.toString()).matches());
    }

    private static List<Path> filesIn(Path folder, int depth) throws IOException {
        try (Stream<Path> all = Files.walk(folder, depth)) {
            return withoutProducts(all.filter(Files::isRegularFile)
                            .map(folder::relativize)
                            .filter(Sources::isSource)
                            .sorted()
                            .toList())
                    .stream()
                    .limit(MAX_FILES)
                    .map(folder::resolve)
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
