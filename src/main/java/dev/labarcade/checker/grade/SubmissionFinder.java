package dev.labarcade.checker.grade;

import dev.labarcade.checker.grade.platforms.LearningPlatform;
import dev.labarcade.checker.grade.platforms.LearningPlatform.HandIn;
import dev.labarcade.checker.grade.platforms.Submitter;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Works out which student each file in a download belongs to. If a learning platform such as Moodle named the file, the
 * student is read from that name. Otherwise the top-level folder or file is taken to be named after the student, as in
 * {@code Ann/main.c} or {@code Ann.c}.
 */
final class SubmissionFinder {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int PADDED_DIGITS = 20;

    private static final Comparator<Submitter> BY_NAME = Comparator.comparing(
                    Submitter::name, Collator.getInstance(Locale.ROOT))
            .thenComparing(Submitter::id);

    /**
     * A file from the download, with the student and attempt that were read from its path. {@code platform} is empty if
     * the path follows no learning platform's naming scheme.
     */
    private record Entry(UploadedFile upload, HandIn handIn, Optional<LearningPlatform> platform) {}

    private SubmissionFinder() {}

    /**
     * Returns one submission for each student, sorted by name.
     *
     * @param name the name of the download, which is used as the student's name if the download is a single project
     */
    static List<Submission> of(List<UploadedFile> download, String name, String gameId) {
        List<UploadedFile> uploads = new SubmissionsRootFinder(gameId).relativeToClassFolder(download, name);
        List<LearningPlatform> platforms =
                LearningPlatform.allFor(uploads.stream().map(UploadedFile::path).toList());
        List<Entry> entries = uploads.stream()
                .sorted(Comparator.comparing(SubmissionFinder::uploadOrderKey))
                .map(upload -> entryOf(upload, platforms))
                .toList();
        List<LearningPlatform> recognised = entries.stream()
                .flatMap(entry -> entry.platform.stream())
                .distinct()
                .toList();
        Map<Submitter, List<Entry>> byStudent = new HashMap<>();
        for (Entry entry : entries) {
            if (recognised.stream().noneMatch(platform -> platform.isGeneratedFile(entry.upload.path()))) {
                byStudent
                        .computeIfAbsent(entry.handIn.student(), student -> new ArrayList<>())
                        .add(entry);
            }
        }
        return byStudent.values().stream()
                .map(SubmissionFinder::submissionOf)
                .sorted(Comparator.comparing(Submission::student, BY_NAME))
                .toList();
    }

    /**
     * Returns a key that sorts a student's files from oldest to newest. Learning platforms put higher numbers in the
     * paths of later uploads. So the key is the path, with its numbers zero-padded so that 9 sorts before 10. Canvas's
     * {@code LATE_} marker is removed, so that it does not affect the order.
     */
    private static String uploadOrderKey(UploadedFile upload) {
        return NUMBER.matcher(upload.path())
                .replaceAll(number -> StringUtils.leftPad(number.group(), PADDED_DIGITS, '0'))
                .replace("LATE_", "");
    }

    private static Entry entryOf(UploadedFile upload, List<LearningPlatform> platforms) {
        List<String> paths = new ArrayList<>(List.of(upload.path()));
        String innerPath = upload.withoutFirstSegment().path();
        // Moodle may put the students' folders inside a folder for each group, so also try the path without its first
        // folder.
        if (!upload.firstSegmentEscapes() && innerPath.contains("_assignsubmission_")) {
            paths.add(innerPath);
        }
        for (String path : paths) {
            for (LearningPlatform platform : platforms) {
                Optional<HandIn> handIn = platform.parse(path);
                if (handIn.isPresent()) {
                    return new Entry(upload, handIn.get(), Optional.of(platform));
                }
            }
        }
        boolean isInAFolder =
                !upload.firstSegmentEscapes() && upload.firstSegment().endsWith("/");
        String name = upload.firstSegmentEscapes()
                ? upload.path()
                : upload.firstSegment().replaceFirst("/$|\\.[^./]*$", "");
        HandIn handIn = new HandIn(new Submitter(name, ""), isInAFolder ? innerPath : upload.path(), "", false, "");
        return new Entry(upload, handIn, Optional.empty());
    }

    /**
     * Combines one student's files, which are given oldest first. Only the student's last attempt is kept, and a newer
     * file replaces an older file with the same name.
     */
    private static Submission submissionOf(List<Entry> entries) {
        String last = entries.stream()
                .map(entry -> entry.handIn.attempt())
                .max(Comparator.naturalOrder())
                .orElseThrow();
        List<Entry> counted = entries.stream()
                .filter(entry -> entry.handIn.attempt().equals(last))
                .toList();
        List<String> names = counted.stream().map(entry -> entry.handIn.file()).toList();
        Set<String> notes = new LinkedHashSet<>();
        if (counted.stream().anyMatch(entry -> entry.handIn.isLate())) {
            notes.add("Late.");
        }
        if (counted.size() < entries.size()) {
            notes.add("The last attempt counts.");
        }
        Map<String, UploadedFile> uploads = new LinkedHashMap<>();
        for (Entry entry : counted) {
            String file = entry.handIn.file();
            List<String> originalNames =
                    entry.platform.isPresent() ? entry.platform.get().originalNames(file, names) : List.of(file);
            for (String name : originalNames) {
                UploadedFile replaced = uploads.put(name, entry.upload.withPath(name));
                if (replaced != null && !name.isEmpty()) {
                    notes.add(name + " was handed in more than once, and the last one counts.");
                }
            }
        }
        Submitter student = entries.get(0).handIn.student();
        return new Submission(student, List.copyOf(uploads.values()), List.copyOf(notes), feedbackPathOf(counted));
    }

    /**
     * Returns the path of the student's feedback file inside feedback.zip, which the teacher uploads to the learning
     * platform. Returns an empty string if the platform cannot accept feedback for this submission.
     */
    private static String feedbackPathOf(List<Entry> oldestFirst) {
        // Canvas attaches feedback to one of the student's files. Choose the newest source file, whose feedback is a
        // plain .txt file. Failing that, choose the newest zip, whose feedback has to be zipped too.
        String chosen = "";
        for (Entry entry : oldestFirst) {
            String path = entry.handIn.feedbackPath();
            if (path.endsWith(".txt") || (!path.isEmpty() && !chosen.endsWith(".txt"))) {
                chosen = path;
            }
        }
        return chosen;
    }
}
