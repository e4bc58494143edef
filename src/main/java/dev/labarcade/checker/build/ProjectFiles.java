package dev.labarcade.checker.build;

import dev.labarcade.checker.process.CannotCheckException;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Knows which of the files around a program are its student's work, and reads them from the disk. */
public final class ProjectFiles {
    public static final int MAX_SOURCES = 200;

    /** A larger file that is no source is not the program's data. */
    public static final int MAX_DATA_BYTES = 200_000;

    public static final int MAX_DATA_FILES = 100;
    private static final int MAX_SOURCE_BYTES = 2_000_000;
    private static final int MAX_DEPTH = 12;

    private static final Pattern NOT_THE_STUDENTS = Pattern.compile(
            "\\..+|__MACOSX|__pycache__|venv|site-packages|node_modules|CMakeFiles|cmake-build-.*|(module|package)-info\\.java|tempCodeRunnerFile\\..*|.*\\.(?i:exe|o|obj|class|pdb|ilk|tlog)");

    private ProjectFiles() {}

    /**
     * The program of these files, or the one in these folders. A file brings along what it needs of those beside it.
     *
     * @throws CannotCheckException if there is none, or no telling which is meant
     */
    public static ProgramSources read(List<Path> given, String gameId) throws IOException {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        List<Path> offered = new ArrayList<>();
        for (Path path : given) {
            if (!Files.exists(path)) {
                throw new CannotCheckException("There is no file or folder \"" + path + "\" here.");
            }
        }
        Path root = given.stream()
                .map(path -> Files.isDirectory(path)
                        ? path.toAbsolutePath().normalize()
                        : folderOf(path.toAbsolutePath().normalize()))
                .reduce(ProjectFiles::commonFolder)
                .orElseThrow();
        for (Path path :
                given.stream().map(each -> each.toAbsolutePath().normalize()).toList()) {
            List<Path> named = Files.isDirectory(path) ? filesIn(path, MAX_DEPTH) : List.of(path);
            for (Path file : Stream.concat(
                            named.stream(),
                            Files.isDirectory(path) ? Stream.empty() : filesIn(folderOf(path), 2).stream())
                    .toList()) {
                if (Files.size(file) <= MAX_SOURCE_BYTES) {
                    files.put(root.relativize(file), Files.readAllBytes(file));
                }
            }
            named.stream().map(root::relativize).filter(files::containsKey).forEach(offered::add);
        }
        if (offered.stream().allMatch(file -> Language.of(file).isEmpty())) {
            throw new CannotCheckException("There is no .c, .cpp, .java or .py file in " + given
                    + ". To check any other program, put its command after --.");
        }
        return ProgramSelector.among(files, offered, gameId);
    }

    /** Whether the file at this path in a project is not one that a tool put there. */
    public static boolean isTheStudents(Path file) {
        return StreamSupport.stream(file.spliterator(), false)
                .noneMatch(part -> NOT_THE_STUDENTS.matcher(part.toString()).matches());
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    private static Path commonFolder(Path one, Path other) {
        return other.startsWith(one) ? one : commonFolder(folderOf(one), other);
    }

    /** The sources and the small files in a folder, nearest first. What cannot be read is passed over. */
    private static List<Path> filesIn(Path folder, int depth) throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(), depth, new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes facts) {
                return isTheStudents(folder.relativize(inner))
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
                if (Files.isRegularFile(file)
                        && Files.isReadable(file)
                        && isTheStudents(folder.relativize(file))
                        && (Language.isSource(file) || facts.size() <= MAX_DATA_BYTES)) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE;
            }
        });
        found.sort(ProgramSelector.NEAREST_FIRST);
        return Stream.concat(
                        found.stream().filter(Language::isSource).limit(MAX_SOURCES),
                        found.stream().filter(file -> !Language.isSource(file)).limit(MAX_DATA_FILES))
                .toList();
    }
}
