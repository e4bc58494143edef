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

/** Reads a student's project from the disk, leaving out hidden files and files that tools have generated. */
public final class StudentProjectReader {
    public static final int MAX_SOURCES = 200;

    /** The size limit for a data file that a program may open. Larger files are ignored unless they are source code. */
    public static final int MAX_DATA_BYTES = 200_000;

    public static final int MAX_DATA_FILES = 100;
    private static final int MAX_SOURCE_BYTES = 2_000_000;
    private static final int MAX_DEPTH = 12;

    private static final Pattern GENERATED_OR_HIDDEN = Pattern.compile(
            "\\..+|__MACOSX|__pycache__|venv|site-packages|node_modules|CMakeFiles|cmake-build-.*|(module|package)-info\\.java|tempCodeRunnerFile\\..*|.*\\.(?i:exe|o|obj|class|pdb|ilk|tlog)");

    private StudentProjectReader() {}

    /**
     * Reads a student's program from the given files or folders. When a file is given, the other files in its folder
     * are read too, because it may include or import them.
     *
     * @throws CannotCheckException if there is no program, or if there are several and it is unclear which one to check
     */
    public static ProgramSources read(List<Path> given, String gameId) throws IOException {
        for (Path path : given) {
            if (!Files.exists(path)) {
                throw new CannotCheckException("There is no file or folder \"" + path + "\" here.");
            }
        }
        List<Path> paths =
                given.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        Path root = paths.stream()
                .map(path -> Files.isDirectory(path) ? path : folderOf(path))
                .reduce(StudentProjectReader::commonFolder)
                .orElseThrow();
        Map<Path, byte[]> files = new LinkedHashMap<>();
        List<Path> offered = new ArrayList<>();
        for (Path path : paths) {
            boolean isFolder = Files.isDirectory(path);
            List<Path> named = isFolder ? filesIn(path, MAX_DEPTH) : List.of(path);
            List<Path> neighbours = isFolder ? List.of() : filesIn(folderOf(path), 2);
            for (Path file : Stream.concat(named.stream(), neighbours.stream()).toList()) {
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

    /**
     * Returns whether a file is the student's own work, rather than a hidden file or one that a tool generated. The
     * path must be relative to the project's folder.
     */
    public static boolean isStudentsOwnFile(Path file) {
        return StreamSupport.stream(file.spliterator(), false)
                .noneMatch(part -> GENERATED_OR_HIDDEN.matcher(part.toString()).matches());
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    private static Path commonFolder(Path one, Path other) {
        return other.startsWith(one) ? one : commonFolder(folderOf(one), other);
    }

    /**
     * Returns the source files in a folder, followed by its data files. Within each group, the files nearest to the top
     * of the folder come first. Files that cannot be read are skipped.
     */
    private static List<Path> filesIn(Path folder, int depth) throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(), depth, new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path subfolder, BasicFileAttributes attributes) {
                return isStudentsOwnFile(folder.relativize(subfolder))
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                boolean isReadable = Files.isRegularFile(file) && Files.isReadable(file);
                boolean isSourceOrData = Language.isSource(file) || attributes.size() <= MAX_DATA_BYTES;
                if (isReadable && isSourceOrData && isStudentsOwnFile(folder.relativize(file))) {
                    found.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE;
            }
        });
        found.sort(ProgramSelector.SHALLOWEST_FIRST);
        return Stream.concat(
                        found.stream().filter(Language::isSource).limit(MAX_SOURCES),
                        found.stream().filter(file -> !Language.isSource(file)).limit(MAX_DATA_FILES))
                .toList();
    }
}
