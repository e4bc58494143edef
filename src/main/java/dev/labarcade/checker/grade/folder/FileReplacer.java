package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.process.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Replaces several files in a folder. If any step fails, the old files are put back. */
final class FileReplacer {
    private record Change(Path file, @Nullable Path replacement) {}

    private record Move(Path from, Path to) {}

    private final Path folder;
    private final List<Change> changes = new ArrayList<>();
    private final Deque<Move> done = new ArrayDeque<>();

    FileReplacer(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    /** Plans to put a copy of the replacement in a file's place, or to delete the file if there is no replacement. */
    void add(Path file, @Nullable Path replacement) {
        changes.add(new Change(file, replacement));
    }

    void run() throws IOException {
        // The files wait inside the folder, so that every move is a rename within one file system.
        Path waiting = Files.createTempDirectory(Files.createDirectories(folder), "unfinished");
        try {
            for (Move move : prepare(waiting)) {
                PathUtils.createParentDirectories(move.to);
                Files.move(move.from, move.to);
                done.push(move);
            }
        } catch (IOException failure) {
            undo(waiting);
            PathUtils.deleteDirectory(waiting);
            throw new CannotCheckException(
                    "The new results could not be put in place, so the old ones are as they were. Is the disk full, or is a file open in a spreadsheet? The system said: "
                            + failure.getMessage());
        }
        PathUtils.deleteDirectory(waiting);
        changes.forEach(change -> deleteEmptyFoldersAbove(change.file));
    }

    /** Copies the replacements into the waiting folder, and returns the moves that remain. */
    private List<Move> prepare(Path waiting) throws IOException {
        List<Move> moves = new ArrayList<>();
        for (Change change : changes) {
            Path name = folder.relativize(change.file);
            if (Files.exists(change.file)) {
                moves.add(new Move(change.file, waiting.resolve("old").resolve(name)));
            }
            if (change.replacement != null) {
                Path copy = waiting.resolve("new").resolve(name);
                PathUtils.createParentDirectories(copy);
                moves.add(new Move(Files.copy(change.replacement, copy), change.file));
            }
        }
        return moves;
    }

    private void undo(Path waiting) {
        try {
            for (Move move : done) {
                Files.move(move.to, move.from);
            }
        } catch (IOException failure) {
            throw new CannotCheckException(
                    "The new results could not be put in place, and not all the old ones could be put back. The rest of them are in \""
                            + waiting.resolve("old") + "\". The system said: " + failure.getMessage());
        }
    }

    private void deleteEmptyFoldersAbove(Path file) {
        // Deleting a folder fails unless it is empty.
        Path parent = file.getParent();
        while (parent != null
                && !parent.equals(folder)
                && Files.isDirectory(parent, LinkOption.NOFOLLOW_LINKS)
                && parent.toFile().delete()) {
            parent = parent.getParent();
        }
    }
}
