package dev.labarcade.checker.grade;

import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.grade.platforms.LearningPlatform;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the level of a download at which each file or subfolder belongs to one student. To do so, it distinguishes a
 * folder that holds a class from a folder that holds one student's project.
 */
record DownloadLayout(String gameId) {
    /**
     * Matches the names that prove a folder to be one project, even if several of its subfolders contain source code.
     */
    private static final Pattern PROJECT_MARKERS = Pattern.compile("(?i)(src|code|docs?)/|main\\.\\w+|.*\\.sln");

    /** Matches the names that suggest a project, but that a teacher may also have put beside the students' folders. */
    private static final Pattern PROJECT_HINTS =
            Pattern.compile("(?i).*\\.(h|hpp|iml)|Makefile|CMakeLists\\.txt|pom\\.xml");

    private static final Pattern MAIN_FUNCTION = Pattern.compile("main\\s*\\(");
    private static final int MAX_BYTES_READ = 500_000;

    /**
     * Returns the files with paths that are relative to the class folder, in which each entry belongs to one student.
     *
     * @param name the name of the download, which becomes the student's folder if the download is a single project
     */
    List<UploadedFile> relativeToClassFolder(List<UploadedFile> download, String name) {
        List<UploadedFile> uploads = withoutTopLevelJunk(download);
        if (isSingleProject(uploads)) {
            return uploads.stream()
                    .map(upload -> upload.withPath(name + "/" + upload.path()))
                    .toList();
        }
        while (isWrapped(uploads)) {
            uploads = unwrap(uploads);
        }
        return uploads;
    }

    /**
     * Returns whether the download holds the files of a single program, with no enclosing folder to name the student.
     */
    private boolean isSingleProject(List<UploadedFile> uploads) {
        List<String> names = topLevelNames(uploads);
        boolean hasMainFile = names.stream().anyMatch(name -> isNamedAfter(gameId, name) || isNamedAfter("main", name));
        return hasMainFile && programsIn(uploads).size() == 1;
    }

    /** Returns whether all the files are inside a single folder that holds a class, and not one student's project. */
    private boolean isWrapped(List<UploadedFile> uploads) {
        List<String> topLevel = topLevelNames(uploads);
        if (topLevel.size() != 1 || !topLevel.get(0).endsWith("/") || isNamedByPlatform(topLevel.get(0))) {
            return false;
        }
        List<UploadedFile> inside = unwrap(uploads);
        List<String> names = topLevelNames(inside);
        if (names.stream().anyMatch(DownloadLayout::isNamedByPlatform)) {
            return true;
        }
        if (names.stream().anyMatch(PROJECT_MARKERS.asMatchPredicate())) {
            return false;
        }
        if (names.size() == 1) {
            return isWrapped(inside);
        }
        Set<String> programs = programsIn(inside);
        if (names.stream().anyMatch(PROJECT_HINTS.asMatchPredicate())) {
            return programs.stream().filter(name -> name.endsWith("/")).count() > 1;
        }
        if (names.stream().anyMatch(name -> isNamedAfter(gameId, name))) {
            // A file named after the game suggests one student's project, in which any other Python files are modules
            // and not separate programs.
            programs.removeIf(name -> isNamedAfter(gameId, name) || name.endsWith(".py"));
        }
        return programs.size() > 1 || names.stream().allMatch(name -> name.endsWith("/"));
    }

    private static boolean isNamedAfter(String word, String file) {
        return Language.isSource(file)
                && StringUtils.substringBeforeLast(file, ".").equalsIgnoreCase(word);
    }

    /** Returns the names of the top-level files and folders that could each hold a complete program. */
    private static Set<String> programsIn(List<UploadedFile> uploads) {
        Set<String> programs = new HashSet<>();
        for (UploadedFile upload : uploads) {
            if (!programs.contains(upload.firstSegment()) && !upload.isJunk() && canStartAProgram(upload)) {
                programs.add(upload.firstSegment());
            }
        }
        return programs;
    }

    private static boolean canStartAProgram(UploadedFile upload) {
        if (upload.path().matches("(?is).*\\.(zip|py)")) {
            return true;
        }
        if (upload.isFolder() || !Language.isSource(upload.path())) {
            return false;
        }
        try (InputStream source = upload.content().open()) {
            return MAIN_FUNCTION
                    .matcher(TextFiles.decodeAnyway(source.readNBytes(MAX_BYTES_READ)))
                    .find();
        } catch (IOException | CannotCheckException unreadable) {
            // An unreadable file counts as a program, so that the error is reported later in its student's row.
            return true;
        }
    }

    private static List<String> topLevelNames(List<UploadedFile> uploads) {
        return uploads.stream()
                .filter(upload -> !upload.firstSegmentEscapes())
                .map(UploadedFile::firstSegment)
                .distinct()
                .toList();
    }

    private static List<UploadedFile> unwrap(List<UploadedFile> uploads) {
        return withoutTopLevelJunk(uploads.stream()
                .map(upload -> upload.firstSegmentEscapes() ? upload : upload.withoutFirstSegment())
                .toList());
    }

    /**
     * Removes junk such as {@code .DS_Store} from the top level only. Junk inside a student's folder is kept, because
     * it may be the only evidence that the student exists.
     */
    private static List<UploadedFile> withoutTopLevelJunk(List<UploadedFile> uploads) {
        return uploads.stream()
                .filter(upload -> !upload.path().isEmpty()
                        && !upload.withPath(upload.firstSegment()).isJunk())
                .toList();
    }

    private static boolean isNamedByPlatform(String firstSegment) {
        return LearningPlatform.allFor(List.of(firstSegment)).stream()
                .anyMatch(platform -> platform.parse(firstSegment).isPresent());
    }
}
