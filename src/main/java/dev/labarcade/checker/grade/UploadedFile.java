package dev.labarcade.checker.grade;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.TextFileDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * A file or folder that a student handed in. Its path is untrusted text, and nothing is ever written to that path.
 *
 * @param path the path with forward slashes; a folder's path ends with a slash
 * @param size the size in bytes that the archive declares, which may be false
 */
public record UploadedFile(String path, long size, Content content) {

    public interface Content {
        InputStream open() throws IOException;
    }

    private static final Pattern ESCAPES_FOLDER = Pattern.compile("^/|^[A-Za-z]:/|(^|/)\\.\\.(/|$)");
    private static final Pattern JUNK = Pattern.compile("(?i)(^|/)(__MACOSX/|\\.[^./]|(Thumbs\\.db|desktop\\.ini)$)");

    /**
     * Opens a zip with Commons Compress. Java's own zip reader cannot read Deflate64, the compression method that
     * Windows uses for large zips.
     */
    static ZipFile openZip(SeekableByteChannel file) throws IOException {
        return ZipFile.builder().setSeekableByteChannel(file).get();
    }

    static List<UploadedFile> allIn(ZipFile zip) {
        return Collections.list(zip.getEntries()).stream()
                .map(entry -> new UploadedFile(
                        normalize(nameOf(entry).replace('\\', '/')), entry.getSize(), () -> zip.getInputStream(entry)))
                .filter(upload -> !upload.path.isEmpty())
                .toList();
    }

    /**
     * Returns the name of a zip entry. Windows writes these names in the computer's local code page, without recording
     * which code page that is. A name that is not valid UTF-8 is therefore decoded as IBM850, the Western European code
     * page, as a best guess. Even if the guess is wrong, two different names stay different.
     */
    private static String nameOf(ZipArchiveEntry entry) {
        boolean isInACodePage = entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
                && TextFileDecoder.isTakenForWindows1252(entry.getRawName());
        return isInACodePage ? new String(entry.getRawName(), Charset.forName("IBM850")) : entry.getName();
    }

    /** Lists all files and subfolders of a folder, except the excluded subfolder. Symbolic links are not followed. */
    static List<UploadedFile> allIn(Path folder, Path excluded) throws IOException {
        List<UploadedFile> uploads = new ArrayList<>();
        // File names are read from URIs, because Path.toString garbles accented letters in an ASCII-only locale.
        int start = folder.toUri().getPath().length();
        Files.walkFileTree(folder, new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                if (inner.equals(folder)) {
                    return FileVisitResult.CONTINUE;
                }
                return inner.equals(excluded) ? FileVisitResult.SKIP_SUBTREE : visitFile(inner, attributes);
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                uploads.add(new UploadedFile(
                        normalize(file.toUri().getPath().substring(start)), attributes.size(), () -> open(file)));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                uploads.add(new UploadedFile(normalize(file.toUri().getPath().substring(start)), 0, () -> open(file)));
                return FileVisitResult.CONTINUE;
            }
        });
        return uploads;
    }

    private static InputStream open(Path file) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new CannotCheckException("\"" + file.getFileName() + "\" is a link, and links are not followed.");
        }
        return Files.newInputStream(file);
    }

    /**
     * Removes a leading {@code ./}, and converts the path to Unicode's composed form (NFC). That is needed because
     * macOS stores an accented letter as two characters: the letter and the accent.
     */
    private static String normalize(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC).replaceFirst("^(\\./)+", "");
    }

    UploadedFile withPath(String otherPath) {
        return new UploadedFile(otherPath, size, content);
    }

    /** Returns whether the path is absolute or contains {@code ..}, so that it could point outside the download. */
    boolean escapesFolder() {
        return ESCAPES_FOLDER.matcher(path).find();
    }

    boolean firstSegmentEscapes() {
        return withPath(firstSegment()).escapesFolder();
    }

    /**
     * Returns whether an operating system or a tool created this file, as with {@code .DS_Store} or {@code Thumbs.db}.
     */
    boolean isJunk() {
        return !escapesFolder() && JUNK.matcher(path).find();
    }

    boolean isFolder() {
        return path.isEmpty() || path.endsWith("/");
    }

    /** Returns the first part of the path: "src/" for "src/Main.java", or "Main.java" for "Main.java". */
    String firstSegment() {
        int slash = path.indexOf('/');
        return slash < 0 ? path : path.substring(0, slash + 1);
    }

    UploadedFile withoutFirstSegment() {
        return withPath(path.substring(firstSegment().length()));
    }
}
