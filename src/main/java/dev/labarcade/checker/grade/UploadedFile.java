package dev.labarcade.checker.grade;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.TextFiles;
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
 * A file or folder that was handed in. Its path is only text, and nothing is ever written there.
 *
 * @param path with slashes, and with one at its end for a folder
 * @param size as its archive says, which may be a lie
 */
record UploadedFile(String path, long size, Content content) {

    interface Content {
        InputStream open() throws IOException;
    }

    private static final Pattern CLIMBS_OUT = Pattern.compile("^/|^[A-Za-z]:/|(^|/)\\.\\.(/|$)");
    private static final Pattern LITTER = Pattern.compile("(?i)(^|/)(__MACOSX/|\\.[^./]|(Thumbs\\.db|desktop\\.ini)$)");

    /** Java's own reader does not know Deflate64, in which Windows packs large zips. */
    static ZipFile openZip(SeekableByteChannel file) throws IOException {
        return ZipFile.builder().setSeekableByteChannel(file).get();
    }

    static List<UploadedFile> allIn(ZipFile zip) {
        return Collections.list(zip.getEntries()).stream()
                .map(entry -> new UploadedFile(
                        tidy(nameOf(entry).replace('\\', '/')), entry.getSize(), () -> zip.getInputStream(entry)))
                .filter(upload -> !upload.path.isEmpty())
                .toList();
    }

    /** Windows writes names in its own code page, and does not say which. Western Europe's is the best guess, and keeps any name apart from others. */
    private static String nameOf(ZipArchiveEntry entry) {
        return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
                        && TextFiles.isTakenForWindows1252(entry.getRawName())
                ? new String(entry.getRawName(), Charset.forName("IBM850"))
                : entry.getName();
    }

    /** All in a folder but what is under {@code except}. Links are not followed. */
    static List<UploadedFile> allIn(Path folder, Path except) throws IOException {
        List<UploadedFile> uploads = new ArrayList<>();
        // An address keeps a name's accents even where the locale has no letters for them.
        int start = folder.toUri().getPath().length();
        Files.walkFileTree(folder, new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes facts) {
                if (inner.equals(folder)) {
                    return FileVisitResult.CONTINUE;
                }
                return inner.equals(except) ? FileVisitResult.SKIP_SUBTREE : visitFile(inner, facts);
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
                uploads.add(new UploadedFile(
                        tidy(file.toUri().getPath().substring(start)), facts.size(), () -> open(file)));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                uploads.add(new UploadedFile(tidy(file.toUri().getPath().substring(start)), 0, () -> open(file)));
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

    /** A Mac writes an accent as a character of its own. */
    private static String tidy(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC).replaceFirst("^(\\./)+", "");
    }

    UploadedFile at(String otherPath) {
        return new UploadedFile(otherPath, size, content);
    }

    boolean climbsOut() {
        return CLIMBS_OUT.matcher(path).find();
    }

    boolean topClimbsOut() {
        return at(top()).climbsOut();
    }

    /** Whether a system or a tool put it there. */
    boolean isLitter() {
        return !climbsOut() && LITTER.matcher(path).find();
    }

    boolean isFolder() {
        return path.isEmpty() || path.endsWith("/");
    }

    /** The first name in its path, with a slash if that is a folder's. */
    String top() {
        int slash = path.indexOf('/');
        return slash < 0 ? path : path.substring(0, slash + 1);
    }

    /** Returns this upload with the top folder removed from its path. */
    UploadedFile belowTop() {
        return at(path.substring(top().length()));
    }
}
