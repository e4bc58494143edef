package dev.labarcade.checker.process;

import static dev.labarcade.checker.process.BuildFolder.ON_WINDOWS;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Finds programs in the folders that the PATH environment variable lists. */
public final class SearchPath {

    private SearchPath() {}

    /** Returns the first of the named programs that is on the PATH. */
    public static Optional<Path> findFirst(String... names) {
        return findAll(names).stream().findFirst();
    }

    /** Returns every program on the PATH that has one of the names, in the order of the names. */
    static List<Path> findAll(String... names) {
        List<String> folders =
                List.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator));
        List<Path> programs = new ArrayList<>();
        for (String name : names) {
            for (String folder : folders) {
                File file = new File(folder, ON_WINDOWS ? name + ".exe" : name);
                if (isExecutable(file)) {
                    programs.add(file.getAbsoluteFile().toPath());
                }
            }
        }
        return programs;
    }

    private static boolean isExecutable(File file) {
        if (!ON_WINDOWS) {
            return file.isFile() && file.canExecute();
        }
        if (file.isDirectory() || file.getPath().contains("\"")) {
            return false;
        }
        // Check only that the file exists, because a program from the Windows Store is an alias, not a regular file.
        return Files.exists(file.toPath(), LinkOption.NOFOLLOW_LINKS);
    }
}
