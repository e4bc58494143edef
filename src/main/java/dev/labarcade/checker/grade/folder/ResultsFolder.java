package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.process.CannotCheckException;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;

/**
 * The folder into which {@code grade} writes its results. New files are first written to a temporary draft folder.
 * {@link #finish} then moves either all of them into place or none.
 *
 * <p>A checksum is stored for each file that {@code grade} writes, to detect files that someone else has created or
 * edited. Those files are never replaced or deleted, unless {@link #takeOver} is called on them first.
 *
 * <p>Methods identify a file by its path within the folder, with forward slashes.
 */
public final class ResultsFolder implements AutoCloseable {
    public static final String GRADES = "grades.csv";
    public static final String UPLOAD = "upload.csv";
    public static final String FEEDBACK = "feedback/";
    public static final String FEEDBACK_ZIP = "feedback.zip";
    public static final String SOURCES = "sources/";
    public static final String SETTINGS = "marking.properties";
    public static final String RECORDS = "checker-records/";
    private static final String CHECKSUMS = RECORDS + "checksums.json";

    private final Path folder;
    private final Path draft;
    private final Map<String, String> checksums = new TreeMap<>();

    /** The checksum of each file that this run has written to the temporary draft folder, keyed by file name. */
    private final Map<String, String> drafted = new TreeMap<>();

    private final Set<String> deleted = new TreeSet<>();
    private final Set<String> takenOver = new HashSet<>();
    private final Thread shutdownHook = new Thread(this::discard);
    private boolean isDiscarded;

    public ResultsFolder(Path folder) throws IOException {
        this.folder = folder;
        Path existing = folder.toAbsolutePath();
        while (Files.notExists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new CannotCheckException("The results cannot be written into \"" + folder
                    + "\". Give --out a folder that you may write in.");
        }
        Optional<byte[]> saved = takeOver(CHECKSUMS);
        if (saved.isPresent()) {
            checksums.putAll(JsonSerializer.readMap(saved.get(), pathOf(CHECKSUMS)));
        }
        this.draft = Files.createTempDirectory("arcade-marks");
        Runtime.getRuntime().addShutdownHook(shutdownHook);
    }

    /** Returns a file's path for use in messages, starting with the folder's name as the teacher typed it. */
    public Path pathOf(String name) {
        return folder.resolve(name);
    }

    public boolean has(String name) {
        return Files.exists(inside(folder, name));
    }

    /**
     * Returns a file's content, or an empty result if there is no such file. Writes and deletions do not reach the
     * results folder until {@link #finish} is called, but this method already takes them into account.
     */
    public Optional<byte[]> read(String name) throws IOException {
        Path file = inside(drafted.containsKey(name) ? draft : folder, name);
        return deleted.contains(name) || !Files.isRegularFile(file)
                ? Optional.empty()
                : Optional.of(Files.readAllBytes(file));
    }

    /**
     * Reads a file, and allows the {@code grade} command to overwrite it even if the teacher has edited it. The caller
     * must carry those edits over into the new results. If the file changes again after this call, it is not
     * overwritten.
     */
    public Optional<byte[]> takeOver(String name) throws IOException {
        Optional<byte[]> content = read(name);
        if (content.isPresent()) {
            checksums.put(name, DigestUtils.sha256Hex(content.get()));
            takenOver.add(name);
        }
        return content;
    }

    /**
     * Lets the {@code grade} command overwrite the copies of a student's source files in {@code subfolder}, even copies
     * that the teacher has edited.
     */
    void takeOverSourcesIn(String subfolder) throws IOException {
        if (!has(subfolder)) {
            return;
        }
        try (Stream<Path> files = Files.walk(inside(folder, subfolder))) {
            for (Path file : files.filter(Language::isSource).toList()) {
                takeOver(folder.toUri().relativize(file.toUri()).getPath());
            }
        }
    }

    /**
     * Writes a file into the draft folder. Fails if the draft has been discarded because the checker is shutting down.
     */
    public synchronized void write(String name, byte[] content) throws IOException {
        if (isDiscarded) {
            throw new CannotCheckException("The marking was stopped, and the folder is as it was.");
        }
        Path file = inside(draft, name);
        PathUtils.createParentDirectories(file);
        Files.write(file, content);
        drafted.put(name, DigestUtils.sha256Hex(content));
        deleted.remove(name);
    }

    /**
     * Schedules the deletion of old output files whose paths start with {@code prefix}. A file is kept if the current
     * {@code grade} command writes it again.
     */
    public void deleteAllIn(String prefix) {
        for (String name : checksums.keySet()) {
            if (name.startsWith(prefix) && !drafted.containsKey(name)) {
                deleted.add(name);
            }
        }
    }

    /**
     * Throws if someone has edited a feedback page or one of the named files, because edits must not be overwritten.
     * Call this method early, so that the command fails before it spends time checking the students' programs.
     */
    public void requireReplaceable(List<String> names) throws IOException {
        for (String name : names) {
            requireReplaceable(name);
        }
        for (String name : checksums.keySet()) {
            if (name.startsWith(FEEDBACK)) {
                requireReplaceable(name);
            }
        }
    }

    private void requireReplaceable(String name) throws IOException {
        if (!has(name) || checksumOf(name).equals(checksums.get(name))) {
            return;
        }
        String file = "\"" + folder + File.separator + name + "\"";
        String reason;
        if (takenOver.contains(name)) {
            reason = file + " was saved while grade was running, by you or by another run. Run the command again.";
        } else if (!checksums.containsKey(name)) {
            reason = file + " is in the way, and grade did not write it. Give --out another folder, or move that file.";
        } else if (name.startsWith(SOURCES) || name.startsWith(RECORDS)) {
            reason = file + " has been edited, and would be replaced. Move it elsewhere, and run the command again.";
        } else {
            reason = file + " has been edited, but it is generated from grades.csv. Marks and comments belong in \""
                    + pathOf(GRADES) + "\". Type them there, delete the edited file, and run the command again.";
        }
        throw new CannotCheckException(reason + " Nothing has been changed.");
    }

    private String checksumOf(String name) throws IOException {
        Path file = inside(folder, name);
        return Files.isRegularFile(file) ? DigestUtils.sha256Hex(Files.readAllBytes(file)) : "";
    }

    /**
     * Applies all the requested writes and deletions to the results folder. Until this call, new files wait in a
     * temporary folder.
     *
     * <p>A shutdown hook deletes the temporary folder. This method is synchronized so that the hook cannot do so while
     * the files are being moved.
     */
    public synchronized void finish() throws IOException {
        Map<String, String> next = new TreeMap<>(checksums);
        next.keySet().removeAll(deleted);
        next.putAll(drafted);
        next.remove(CHECKSUMS);
        write(CHECKSUMS, JsonSerializer.write(next));

        Set<String> changed = new TreeSet<>(deleted);
        for (Map.Entry<String, String> file : drafted.entrySet()) {
            if (!checksumOf(file.getKey()).equals(file.getValue())) {
                changed.add(file.getKey());
            }
        }
        for (String name : changed) {
            requireReplaceable(name);
        }
        FileReplacer replacer = new FileReplacer(folder);
        for (String name : changed) {
            replacer.add(inside(folder, name), deleted.contains(name) ? null : inside(draft, name));
        }
        replacer.run();
    }

    /**
     * Returns the path of a file inside a folder. The path is built from a URI, because {@code Path.resolve} cannot
     * handle accented letters in an ASCII-only locale.
     */
    private static Path inside(Path folder, String name) {
        String encoded = URLEncoder.encode(name, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return Path.of(URI.create(folder.toUri().toString().replaceFirst("/$", "") + "/" + encoded));
    }

    private synchronized void discard() {
        isDiscarded = true;
        try {
            PathUtils.deleteDirectory(draft);
        } catch (IOException inUse) {
            // The failure is ignored, because the draft is in the temporary folder, which the operating system clears.
        }
    }

    @Override
    public void close() {
        discard();
    }
}
