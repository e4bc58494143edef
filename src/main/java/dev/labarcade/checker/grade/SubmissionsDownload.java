package dev.labarcade.checker.grade;

import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.process.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The zip file or folder that holds the submissions of a whole class. */
public final class SubmissionsDownload implements AutoCloseable {

    private final List<UploadedFile> uploads;
    private final Path path;
    private final @Nullable ZipFile zip;

    private SubmissionsDownload(List<UploadedFile> uploads, Path path, @Nullable ZipFile zip) {
        this.uploads = uploads;
        this.path = path;
        this.zip = zip;
    }

    /**
     * Opens a zip file or folder and lists the files in it.
     *
     * @param results the results folder, which is left out of the list if it lies inside the given folder
     */
    public static SubmissionsDownload open(Path given, Path results) throws IOException {
        if (!Files.exists(given)) {
            throw new CannotCheckException("There is no zip or folder \"" + given + "\" here.");
        }
        if (Files.isDirectory(given)) {
            Path excluded = Files.exists(results) ? results.toRealPath() : results;
            return new SubmissionsDownload(UploadedFile.allIn(given.toRealPath(), excluded), given, null);
        }
        try {
            ZipFile zip = UploadedFile.openZip(Files.newByteChannel(given));
            return new SubmissionsDownload(UploadedFile.allIn(zip), given, zip);
        } catch (IOException notAZip) {
            throw new CannotCheckException("\"" + given
                    + "\" is damaged, has a password, or is no zip."
                    + " Download it again, or unpack it and name the folder.");
        }
    }

    /**
     * Groups the files into one submission for each student, sorted by name. Refuses a download with no submissions.
     */
    public List<Submission> findSubmissions(String gameId) {
        String name =
                String.valueOf(path.toAbsolutePath().normalize().getFileName()).replaceFirst("(?i)\\.zip$", "");
        List<Submission> submissions = SubmissionFinder.of(uploads, name, gameId);
        if (submissions.isEmpty()) {
            throw new CannotCheckException("There is nothing to mark in \"" + path + "\".");
        }
        return submissions;
    }

    /** Returns all the files as the submission of a single, unnamed student. */
    public Submission asOneSubmission() {
        return new Submission(new Submitter("", ""), uploads, List.of(), "");
    }

    @Override
    public void close() throws IOException {
        if (zip != null) {
            zip.close();
        }
    }
}
