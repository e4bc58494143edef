package dev.labarcade.checker.grade;

import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.grade.platforms.LearningPlatform;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.engine.text.TextFileDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the class folder in a download of submissions. The class folder holds one file or subfolder for each student,
 * and may be nested inside other folders.
 */
record SubmissionsRootFinder(String gameId) {
    /**
     * Matches names, such as {@code src/} or {@code main.c}, that occur inside one student's project. A folder that
     * contains a matching name is treated as one project, even if several of its subfolders contain code.
     */
    private static final Pattern PROJECT_MARKERS = Pattern.compile("(?i)(src|code|docs?)/|main\\.\\w+|.*\\.sln");

    /**
     * Matches names, such as {@code Makefile}, that usually occur inside one student's project. A match does not prove
     * that the folder is a project, because a teacher may put a Makefile beside the students' folders.
     */
    private static final Pattern PROJECT_HINTS =
            Pattern.compile("(?i).*\\.(h|hpp|iml)|Makefile|CMakeLists\\.txt|pom\\.xml");

    private static final Pattern MAIN_FUNCTION = Pattern.compile("main\\s*\\(");
    private static final int MAX_BYTES_READ = 500_000;

    /**
     * Returns the files with their paths made relative to the folder that holds all the students' work, so that the
     * first part of each path identifies a student. For example, {@code lab1/Ann/main.c} becomes {@code Ann/main.c}.
     *
     * @param name the name of the zip or folder that the files came from. If the files are just one program, they are
     *     put in a folder of this name.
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
     * Returns whether the download is just one student's program, with its files at the top level and not in a folder
     * named after the student.
     */
    private boolean isSingleProject(List<UploadedFile> uploads) {
        List<String> names = topLevelNames(uploads);
        boolean hasMainFile = names.stream().anyMatch(name -> isNamedAfter(gameId, name) || isNamedAfter("main", name));
        return hasMainFile && programsIn(uploads).size() == 1;
    }

    /**
     * Returns whether the top level is a single folder that contains all the students' submissions, like lab1 in
     * {@code lab1/Ann/} and {@code lab1/Bob/}. Returns false if the single folder is one student's project.
     */
    private boolean isWrapped(List<UploadedFile> uploads) {
        List<String> topLevel = topLevelNames(uploads);
        if (topLevel.size() != 1 || !topLevel.get(0).endsWith("/") || isNamedByPlatform(topLevel.get(0))) {
            return false;
        }
        List<UploadedFile> inside = unwrap(uploads);
        List<String> names = topLevelNames(inside);
        if (names.stream().anyMatch(SubmissionsRootFinder::isNamedByPlatform)) {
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
            // A file such as birds.c suggests that this folder is one student's project and not a whole class. So do
            // not count that file as a sign of several students. Do not count Python files either, because they may be
            // that student's modules.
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
                    .matcher(TextFileDecoder.decodeAnyway(source.readNBytes(MAX_BYTES_READ)))
                    .find();
        } catch (IOException | CannotCheckException unreadable) {
            // Treat this unreadable file as a program, so that its student gets a row in grades.csv that reports the
            // read error.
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
     * Removes junk such as {@code .DS_Store} from the top level of the download. Junk inside a student's folder is
     * kept, so that a student who handed in only junk still appears in the results.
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
