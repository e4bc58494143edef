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

/** Replaces several files in a folder as one operation. If any step fails, the old files are restored. */
final class FileReplacer {
    private record Change(Path file, @Nullable Path replacement) {}

    private record Move(Path from, Path to) {}

    private final Path folder;
    private final List<Change> changes = new ArrayList<>();
    private final Deque<Move> completedMoves = new ArrayDeque<>();

    FileReplacer(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    /**
     * Schedules a file to be overwritten with a copy of the replacement, or to be deleted if the replacement is null.
     */
    void add(Path file, @Nullable Path replacement) {
        changes.add(new Change(file, replacement));
    }

    void run() throws IOException {
        // The staging folder is inside the target folder, so that every move is a rename within one file system.
        Path staging = Files.createTempDirectory(Files.createDirectories(folder), "unfinished");
        try {
            for (Move move : prepare(staging)) {
                PathUtils.createParentDirectories(move.to);
                Files.move(move.from, move.to);
                completedMoves.push(move);
            }
        } catch (IOException failure) {
            undo(staging);
            PathUtils.deleteDirectory(staging);
            throw new CannotCheckException(
                    "The new results could not be put in place, so the old ones are as they were."
                            + " Is the disk full, or is a file open in a spreadsheet? The system said: "
                            + failure.getMessage());
        }
        PathUtils.deleteDirectory(staging);
        changes.forEach(change -> deleteEmptyFoldersAbove(change.file));
    }

    /**
     * Copies the replacements into the staging folder, and returns the moves that will swap them with the old files.
     */
    private List<Move> prepare(Path staging) throws IOException {
        List<Move> moves = new ArrayList<>();
        for (Change change : changes) {
            Path name = folder.relativize(change.file);
            if (Files.exists(change.file)) {
                moves.add(new Move(change.file, staging.resolve("old").resolve(name)));
            }
            if (change.replacement != null) {
                Path copy = staging.resolve("new").resolve(name);
                PathUtils.createParentDirectories(copy);
                moves.add(new Move(Files.copy(change.replacement, copy), change.file));
            }
        }
        return moves;
    }

    private void undo(Path staging) {
        try {
            for (Move move : completedMoves) {
                Files.move(move.to, move.from);
            }
        } catch (IOException failure) {
            throw new CannotCheckException(
                    "The new results could not be put in place, and not all the old ones could be put back."
                            + " The rest of them are in \""
                            + staging.resolve("old") + "\". The system said: " + failure.getMessage());
        }
    }

    private void deleteEmptyFoldersAbove(Path file) {
        Path parent = file.getParent();
        while (parent != null && !parent.equals(folder)) {
            // File.delete fails on a folder that is not empty, so only empty folders are removed.
            if (!Files.isDirectory(parent, LinkOption.NOFOLLOW_LINKS)
                    || !parent.toFile().delete()) {
                return;
            }
            parent = parent.getParent();
        }
    }
}
