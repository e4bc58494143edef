package dev.labarcade.check.grade;

import dev.labarcade.check.process.CannotCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;

/** The folder of a marking. The new results are made elsewhere, and take the place of the old ones all at once or not at all. */
public final class ResultsFolder implements AutoCloseable {
    public static final String GRADES = "grades.csv";
    public static final String UPLOAD = "upload.csv";
    public static final String FEEDBACK = "feedback";
    public static final String FEEDBACK_ZIP = "feedback.zip";
    public static final String SOURCES = "sources";
    public static final String SETTINGS = "marking.properties";
    private static final List<String> ALL = List.of(GRADES, UPLOAD, FEEDBACK, FEEDBACK_ZIP, SOURCES, SETTINGS);

    /** Writes into the folder of the new results. */
    public interface Writing {
        void into(Path draft) throws IOException;
    }

    private final Path folder;
    private final Path draft;
    private final Thread onInterrupt = new Thread(this::discard);
    private boolean isDiscarded;

    /**
     * Starts new results for a folder.
     *
     * @param keepsTheOld whether they start as a copy of those that are there
     */
    public ResultsFolder(Path folder, Path download, boolean keepsTheOld) throws IOException {
        this.folder = folder;
        refuseIfUnfit(download);
        this.draft = Files.createTempDirectory("arcade-marks");
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        if (keepsTheOld) {
            write(into -> copy(folder, into));
        }
    }

    private void refuseIfUnfit(Path download) {
        Path existing = Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new CannotCheck("The results cannot be written into \"" + folder
                    + "\". Give --out a folder that you may write in.");
        }
        for (String name : List.of(SOURCES, FEEDBACK)) {
            Path entry = folder.resolve(name).toAbsolutePath().normalize();
            if ((Files.exists(entry) && Files.notExists(folder.resolve(name.equals(SOURCES) ? SETTINGS : GRADES)))
                    || download.toAbsolutePath().normalize().startsWith(entry)) {
                throw new CannotCheck("Marking would replace \"" + folder.resolve(name)
                        + "\", which is not an earlier marking's or holds the submissions. Give --out another folder.");
            }
        }
    }

    /** Once the checker has been stopped, nothing more is written. */
    public synchronized void write(Writing writing) throws IOException {
        if (isDiscarded) {
            throw new CannotCheck("The marking was stopped, and the folder is as it was.");
        }
        writing.into(draft);
    }

    /** Puts the new results in place. A stop waits for that, since it takes only a moment. */
    public void finish() throws IOException {
        write(from -> {
            Path swap = Files.createTempDirectory(Files.createDirectories(folder), "unfinished");
            try {
                Path fresh = Files.createDirectory(swap.resolve("new"));
                Path old = Files.createDirectory(swap.resolve("old"));
                copy(from, fresh);
                try {
                    move(folder, old);
                } catch (IOException inUse) {
                    move(old, folder);
                    throw new CannotCheck("The old results in \"" + folder
                            + "\" cannot be replaced, and are as they were. Is one open in a spreadsheet?");
                }
                move(fresh, folder);
            } finally {
                PathUtils.deleteDirectory(swap);
            }
        });
    }

    private static void copy(Path from, Path to) throws IOException {
        for (String name : ALL) {
            if (Files.exists(from.resolve(name))) {
                try (Stream<Path> files = Files.walk(from.resolve(name))) {
                    for (Path file : files.toList()) {
                        Files.copy(file, to.resolve(from.relativize(file)));
                    }
                }
            }
        }
    }

    private static void move(Path from, Path to) throws IOException {
        for (String name : ALL) {
            if (Files.exists(from.resolve(name))) {
                Files.move(from.resolve(name), to.resolve(name));
            }
        }
    }

    private synchronized void discard() {
        isDiscarded = true;
        FileUtils.deleteQuietly(draft.toFile());
    }

    @Override
    public void close() {
        discard();
    }
}
