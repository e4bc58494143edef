package dev.labarcade.checker.grade;

import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.process.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The zip or folder with everybody's work. */
public final class ClassDownload implements AutoCloseable {

    private final List<UploadedFile> uploads;
    private final String name;
    private final @Nullable ZipFile zip;

    private ClassDownload(List<UploadedFile> uploads, Path place, @Nullable ZipFile zip) {
        this.name =
                String.valueOf(place.toAbsolutePath().normalize().getFileName()).replaceFirst("(?i)\\.zip$", "");
        this.uploads = uploads;
        this.zip = zip;
    }

    /**
     * Lists what is in it.
     *
     * @param results a folder that holds no student's work, even if it is inside
     */
    public static ClassDownload open(Path given, Path results) throws IOException {
        if (!Files.exists(given)) {
            throw new CannotCheckException("There is no zip or folder \"" + given + "\" here.");
        }
        if (Files.isDirectory(given)) {
            return new ClassDownload(
                    UploadedFile.allIn(given.toRealPath(), Files.exists(results) ? results.toRealPath() : results),
                    given,
                    null);
        }
        try {
            ZipFile zip = UploadedFile.openZip(Files.newByteChannel(given));
            return new ClassDownload(UploadedFile.allIn(zip), given, zip);
        } catch (IOException notAZip) {
            throw new CannotCheckException(
                    "\"" + given
                            + "\" is damaged, has a password, or is no zip. Download it again, or unpack it and name the folder.");
        }
    }

    List<Submission> byStudent(String gameId) {
        return SubmissionFinder.of(uploads, name, gameId);
    }

    /** All of it as one student's. */
    Submission asOne() {
        return new Submission(new Submitter("", ""), uploads, List.of(), "");
    }

    public List<Submitter> students(String gameId) {
        return byStudent(gameId).stream().map(Submission::student).toList();
    }

    @Override
    public void close() throws IOException {
        if (zip != null) {
            zip.close();
        }
    }
}
