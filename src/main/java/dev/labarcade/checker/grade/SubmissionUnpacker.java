package dev.labarcade.checker.grade;

import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.build.StudentProjectReader;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.TextUtils;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/**
 * Reads the source and data files of one submission into memory, unpacking any zips. It enforces limits on size, number
 * of files and nesting, so that one submission cannot exhaust the teacher's computer.
 */
final class SubmissionUnpacker {

    private static final int MAX_ENTRIES = 10_000;
    private static final int MAX_BYTES = 200_000_000;
    private static final int MAX_SOURCE_BYTES = 5_000_000;
    private static final int MAX_ZIP_DEPTH = 3;
    private static final int MAX_FOLDER_DEPTH = 30;
    private static final int MAX_NAMES_LISTED = 3;
    private static final Pattern ILLEGAL_IN_FILE_NAME = Pattern.compile("[<>:\"|?*\\\\\\p{Cc}]");

    private final Map<Path, byte[]> sources = new TreeMap<>();
    private final Map<Path, byte[]> data = new TreeMap<>();
    private final Set<String> otherFileNames = new LinkedHashSet<>();
    private int entries;
    private long bytes;
    private long sourceBytes;

    private SubmissionUnpacker() {}

    /**
     * Returns the content of each source and data file, keyed by its path.
     *
     * @throws CannotCheckException if there is no source file, or if the submission exceeds a limit
     */
    static Map<Path, byte[]> filesOf(List<UploadedFile> uploads) throws IOException {
        SubmissionUnpacker unpacker = new SubmissionUnpacker();
        unpacker.read(uploads, "", 0);
        if (unpacker.sources.keySet().stream()
                .noneMatch(file -> Language.of(file).isPresent())) {
            throw new CannotCheckException(unpacker.noProgramMessage());
        }
        unpacker.sources.putAll(unpacker.data);
        return unpacker.sources;
    }

    private String noProgramMessage() {
        Set<String> names = new LinkedHashSet<>(otherFileNames);
        sources.keySet().forEach(header -> names.add(header.toString()));
        if (names.isEmpty()) {
            return "Nothing was handed in.";
        }
        String listed = names.stream().limit(MAX_NAMES_LISTED).collect(Collectors.joining(", "));
        return "There is no .c, .cpp, .java or .py file, loose or in a zip. It has " + listed
                + (names.size() > MAX_NAMES_LISTED ? " and more." : ".");
    }

    private void read(List<UploadedFile> uploads, String folder, int zipDepth) throws IOException {
        List<UploadedFile> handedIn =
                uploads.stream().filter(upload -> !upload.isJunk()).toList();
        handedIn.forEach(this::countAgainstLimits);
        for (UploadedFile upload : handedIn) {
            if (!upload.isFolder()) {
                readFile(upload, folder + upload.path(), zipDepth);
            }
        }
    }

    private void readFile(UploadedFile upload, String path, int zipDepth) throws IOException {
        if (path.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            readZip(upload, path, zipDepth + 1);
            return;
        }
        Path file = toLocalPath(path);
        if (Language.isSource(file) && StudentProjectReader.isStudentsOwnFile(file)) {
            readSource(upload, file);
            return;
        }
        boolean isData =
                StudentProjectReader.isStudentsOwnFile(file) && !path.matches("(?i).*\\.(pdf|docx?|png|jpe?g)");
        boolean hasRoom = upload.size() <= StudentProjectReader.MAX_DATA_BYTES
                && data.size() < StudentProjectReader.MAX_DATA_FILES;
        if (isData && hasRoom) {
            data.put(file, bytesOf(upload));
        }
        otherFileNames.add(
                TextUtils.excerpt(upload.path().substring(upload.path().lastIndexOf('/') + 1)));
    }

    private void countAgainstLimits(UploadedFile upload) {
        entries++;
        bytes += Math.min(Math.max(upload.size(), 0), MAX_BYTES + 1);
        refuseIf(upload.escapesFolder(), "\"" + TextUtils.excerpt(upload.path()) + "\" climbs out of its folder");
        refuseIf(entries > MAX_ENTRIES, "it has more than 10,000 files and folders");
        refuseIf(bytes > MAX_BYTES, "it is larger than 200 MB unpacked");
        refuseIf(upload.path().split("/", -1).length > MAX_FOLDER_DEPTH, "its folders are more than 30 deep");
    }

    private void readZip(UploadedFile upload, String path, int zipDepth) throws IOException {
        refuseIf(zipDepth > MAX_ZIP_DEPTH, "its zips are more than 3 deep inside each other");
        try (SeekableByteChannel copy = Files.newByteChannel(
                Files.createTempFile("arcade-check", ".zip"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            copy(upload, Channels.newOutputStream(copy));
            read(UploadedFile.allIn(UploadedFile.openZip(copy)), path + "/", zipDepth);
        } catch (IOException | IllegalArgumentException broken) {
            throw new CannotCheckException(
                    "\"" + TextUtils.excerpt(path) + "\" is damaged, has a password, or is no zip.");
        }
    }

    private void readSource(UploadedFile upload, Path file) throws IOException {
        sourceBytes += upload.size();
        refuseIf(sourceBytes > MAX_SOURCE_BYTES, "it has more than 5 MB of source");
        refuseIf(sources.size() == StudentProjectReader.MAX_SOURCES, "it has more than 200 source files");
        sources.put(file, bytesOf(upload));
    }

    private static byte[] bytesOf(UploadedFile upload) throws IOException {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        copy(upload, content);
        return content.toByteArray();
    }

    /**
     * Copies a file's content, and throws if the content is larger than the size that the zip declares for the file.
     * The limits on a submission's size rely on declared sizes, so without this check a zip could evade the limits by
     * lying.
     */
    private static void copy(UploadedFile upload, OutputStream to) throws IOException {
        try (InputStream from = upload.content().open()) {
            IOUtils.copyLarge(from, to, 0, Math.max(upload.size(), 0));
            refuseIf(from.read() >= 0, "\"" + TextUtils.excerpt(upload.path()) + "\" is larger than its zip says");
        }
    }

    /**
     * Converts text to a path that is legal on this system. Each illegal character becomes an underscore and its code
     * point, so {@code a?.c} becomes {@code a_63.c}.
     */
    private static Path toLocalPath(String path) {
        Function<MatchResult, String> number =
                character -> "_" + character.group().codePointAt(0);
        String legal = ILLEGAL_IN_FILE_NAME.matcher(path).replaceAll(number);
        try {
            return Path.of(legal).normalize();
        } catch (InvalidPathException outsideTheLocale) {
            return Path.of(Pattern.compile("[^!-~]").matcher(legal).replaceAll(number))
                    .normalize();
        }
    }

    private static void refuseIf(boolean isPastTheLimit, String reason) {
        if (isPastTheLimit) {
            throw new CannotCheckException("Refused: " + reason + ".");
        }
    }
}
