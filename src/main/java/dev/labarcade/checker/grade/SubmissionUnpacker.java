package dev.labarcade.checker.grade;

import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.build.ProjectFiles;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.Text;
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

/** Reads the source and data files of one submission into memory, out of any zips, and within limits. */
final class SubmissionUnpacker {

    private static final int MAX_ENTRIES = 10_000;
    private static final int MAX_BYTES = 200_000_000;
    private static final int MAX_SOURCE_BYTES = 5_000_000;
    private static final int MAX_ZIPS_DEEP = 3;
    private static final int MAX_FOLDERS_DEEP = 30;
    private static final String TOO_MANY = "it has more than 10,000 files and folders";
    private static final int MAX_NAMED = 3;
    private static final Pattern UNFIT_FOR_A_NAME = Pattern.compile("[<>:\"|?*\\\\\\p{Cc}]");

    private final Map<Path, byte[]> sources = new TreeMap<>();
    private final Map<Path, byte[]> data = new TreeMap<>();
    private final Set<String> others = new LinkedHashSet<>();
    private int entries;
    private long bytes;
    private long sourceBytes;

    private SubmissionUnpacker() {}

    /**
     * Each file, by its path.
     *
     * @throws CannotCheckException if there is none, or the submission is past a limit
     */
    static Map<Path, byte[]> filesOf(List<UploadedFile> uploads) throws IOException {
        SubmissionUnpacker unpacker = new SubmissionUnpacker();
        unpacker.read(uploads, "", 0);
        if (unpacker.sources.keySet().stream()
                .anyMatch(file -> Language.of(file).isPresent())) {
            unpacker.sources.putAll(unpacker.data);
            return unpacker.sources;
        }
        unpacker.sources.keySet().forEach(header -> unpacker.others.add(header.toString()));
        throw new CannotCheckException(
                unpacker.others.isEmpty()
                        ? "Nothing was handed in."
                        : "There is no .c, .cpp, .java or .py file, loose or in a zip. It has "
                                + unpacker.others.stream().limit(MAX_NAMED).collect(Collectors.joining(", "))
                                + (unpacker.others.size() > MAX_NAMED ? " and more." : "."));
    }

    private void read(List<UploadedFile> uploads, String folder, int zipsDeep) throws IOException {
        List<UploadedFile> handedIn =
                uploads.stream().filter(upload -> !upload.isLitter()).toList();
        handedIn.forEach(this::admit);
        for (UploadedFile upload :
                handedIn.stream().filter(each -> !each.isFolder()).toList()) {
            String path = folder + upload.path();
            if (path.toLowerCase(Locale.ROOT).endsWith(".zip")) {
                readZip(upload, path, zipsDeep + 1);
            } else if (Language.isSource(onThisSystem(path)) && ProjectFiles.isTheStudents(onThisSystem(path))) {
                readSource(upload, onThisSystem(path));
            } else {
                if (upload.size() <= ProjectFiles.MAX_DATA_BYTES
                        && data.size() < ProjectFiles.MAX_DATA_FILES
                        && ProjectFiles.isTheStudents(onThisSystem(path))
                        && !path.matches("(?i).*\\.(pdf|docx?|png|jpe?g)")) {
                    data.put(onThisSystem(path), bytesOf(upload));
                }
                others.add(Text.excerpt(upload.path().substring(upload.path().lastIndexOf('/') + 1)));
            }
        }
    }

    private void admit(UploadedFile upload) {
        bytes += Math.min(Math.max(upload.size(), 0), MAX_BYTES + 1);
        refuseIf(upload.climbsOut(), "\"" + Text.excerpt(upload.path()) + "\" climbs out of its folder");
        refuseIf(++entries > MAX_ENTRIES, TOO_MANY);
        refuseIf(bytes > MAX_BYTES, "it is larger than 200 MB unpacked");
        refuseIf(upload.path().split("/", -1).length > MAX_FOLDERS_DEEP, "its folders are more than 30 deep");
    }

    private void readZip(UploadedFile upload, String path, int zipsDeep) throws IOException {
        refuseIf(zipsDeep > MAX_ZIPS_DEEP, "its zips are more than 3 deep inside each other");
        try (SeekableByteChannel copy = Files.newByteChannel(
                Files.createTempFile("arcade-check", ".zip"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            copy(upload, Channels.newOutputStream(copy));
            read(UploadedFile.allIn(UploadedFile.openZip(copy)), path + "/", zipsDeep);
        } catch (IOException | IllegalArgumentException broken) {
            throw new CannotCheckException("\"" + Text.excerpt(path) + "\" is damaged, has a password, or is no zip.");
        }
    }

    private void readSource(UploadedFile upload, Path file) throws IOException {
        sourceBytes += upload.size();
        refuseIf(sourceBytes > MAX_SOURCE_BYTES, "it has more than 5 MB of source");
        refuseIf(sources.size() == ProjectFiles.MAX_SOURCES, "it has more than 200 source files");
        sources.put(file, bytesOf(upload));
    }

    private static byte[] bytesOf(UploadedFile upload) throws IOException {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        copy(upload, content);
        return content.toByteArray();
    }

    /** The limits go by the size that a file claims, so it may not be larger. */
    private static void copy(UploadedFile upload, OutputStream to) throws IOException {
        try (InputStream from = upload.content().open()) {
            IOUtils.copyLarge(from, to, 0, Math.max(upload.size(), 0));
            refuseIf(from.read() >= 0, "\"" + Text.excerpt(upload.path()) + "\" is larger than its zip says");
        }
    }

    /** The path, with a number for each character that a file's name cannot have here. */
    private static Path onThisSystem(String path) {
        Function<MatchResult, String> number =
                character -> "_" + character.group().codePointAt(0);
        String fit = UNFIT_FOR_A_NAME.matcher(path).replaceAll(number);
        try {
            return Path.of(fit).normalize();
        } catch (InvalidPathException outsideTheLocale) {
            return Path.of(Pattern.compile("[^!-~]").matcher(fit).replaceAll(number))
                    .normalize();
        }
    }

    private static void refuseIf(boolean isPastTheLimit, String reason) {
        if (isPastTheLimit) {
            throw new CannotCheckException("Refused: " + reason + ".");
        }
    }
}
