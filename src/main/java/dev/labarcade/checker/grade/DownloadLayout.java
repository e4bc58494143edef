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

/** Tells a folder that holds a class from a folder that holds one student's project. */
record DownloadLayout(String gameId) {
    /** Names that show a folder to be a project, even if it has several subfolders with source in them. */
    private static final Pattern PROJECT_MARKERS = Pattern.compile("(?i)(src|code|docs?)/|main\\.\\w+|.*\\.sln");

    /** Names that suggest a project, but that a teacher may also have put beside the students' folders. */
    private static final Pattern PROJECT_HINTS =
            Pattern.compile("(?i).*\\.(h|hpp|iml)|Makefile|CMakeLists\\.txt|pom\\.xml");

    private static final Pattern MAIN_FUNCTION = Pattern.compile("main\\s*\\(");
    private static final int MAX_BYTES_READ = 500_000;

    /**
     * Returns the files as seen from the folder in which each entry is one student's.
     *
     * @param name the download's own name
     */
    List<UploadedFile> fromTheClassFolder(List<UploadedFile> download, String name) {
        List<UploadedFile> uploads = withoutLitter(download);
        if (isABareProject(uploads)) {
            return uploads.stream()
                    .map(upload -> upload.at(name + "/" + upload.path()))
                    .toList();
        }
        while (isWrapped(uploads)) {
            uploads = insideTheWrapper(uploads);
        }
        return uploads;
    }

    /** Returns whether the download is one program and any other files of it, with no folder to name the student. */
    private boolean isABareProject(List<UploadedFile> uploads) {
        List<String> names = topsOf(uploads);
        boolean hasAProjectsName =
                names.stream().anyMatch(name -> isNamedAfter(gameId, name) || isNamedAfter("main", name));
        return hasAProjectsName && programsIn(uploads).size() == 1;
    }

    /** Returns whether everything is inside one folder, and that folder holds a class. */
    private boolean isWrapped(List<UploadedFile> uploads) {
        List<String> tops = topsOf(uploads);
        if (tops.size() != 1 || !tops.get(0).endsWith("/") || hasPlatformsName(tops.get(0))) {
            return false;
        }
        List<UploadedFile> inside = insideTheWrapper(uploads);
        List<String> names = topsOf(inside);
        if (names.stream().anyMatch(DownloadLayout::hasPlatformsName)) {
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
            // The Python files beside such a program are its modules.
            programs.removeIf(name -> isNamedAfter(gameId, name) || name.endsWith(".py"));
        }
        return programs.size() > 1 || names.stream().allMatch(name -> name.endsWith("/"));
    }

    private static boolean isNamedAfter(String word, String file) {
        return Language.isSource(file)
                && StringUtils.substringBeforeLast(file, ".").equalsIgnoreCase(word);
    }

    /** Returns the entries of a folder that could each be a whole program. */
    private static Set<String> programsIn(List<UploadedFile> uploads) {
        Set<String> programs = new HashSet<>();
        for (UploadedFile upload : uploads) {
            if (!programs.contains(upload.top()) && !upload.isLitter() && canStartAProgram(upload)) {
                programs.add(upload.top());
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
            // The cause is reported in that student's row.
            return true;
        }
    }

    private static List<String> topsOf(List<UploadedFile> uploads) {
        return uploads.stream()
                .filter(upload -> !upload.topClimbsOut())
                .map(UploadedFile::top)
                .distinct()
                .toList();
    }

    private static List<UploadedFile> insideTheWrapper(List<UploadedFile> uploads) {
        return withoutLitter(uploads.stream()
                .map(upload -> upload.topClimbsOut() ? upload : upload.belowTop())
                .toList());
    }

    /** Litter inside a student's folder stays, since it may be the only sign of that student. */
    private static List<UploadedFile> withoutLitter(List<UploadedFile> uploads) {
        return uploads.stream()
                .filter(upload ->
                        !upload.path().isEmpty() && !upload.at(upload.top()).isLitter())
                .toList();
    }

    private static boolean hasPlatformsName(String top) {
        return LearningPlatform.allFor(List.of(top)).stream()
                .anyMatch(platform -> platform.read(top).isPresent());
    }
}
