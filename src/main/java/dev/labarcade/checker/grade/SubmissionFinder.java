package dev.labarcade.checker.grade;

import dev.labarcade.checker.grade.platforms.LearningPlatform;
import dev.labarcade.checker.grade.platforms.LearningPlatform.HandIn;
import dev.labarcade.checker.grade.platforms.Submitter;
import java.text.Collator;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds whose each file in a download is: by a platform's names, or else by its top folder or its own name. */
final class SubmissionFinder {
    /** A platform's numbers grow with time, so of two names that differ only in those the longer or later is the newer. */
    private static final Comparator<UploadedFile> OLDEST_FIRST = Comparator.comparing(upload -> Pattern.compile("\\d+")
            .matcher(upload.path())
            .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + number.group())
            .replace("LATE_", ""));

    /** A file, and whose it is. */
    private record Entry(UploadedFile upload, HandIn handIn, Optional<LearningPlatform> platform) {}

    private SubmissionFinder() {}

    /**
     * Returns the submissions in the order of the students' names.
     *
     * @param name the download's own name, which is taken for the student's if the download is a single project
     */
    static List<Submission> of(List<UploadedFile> download, String name, String gameId) {
        List<UploadedFile> uploads = new DownloadLayout(gameId).fromTheClassFolder(download, name);
        List<LearningPlatform> platforms =
                LearningPlatform.allFor(uploads.stream().map(UploadedFile::path).toList());
        List<Entry> entries = uploads.stream()
                .sorted(OLDEST_FIRST)
                .map(upload -> entryOf(upload, platforms))
                .toList();
        List<LearningPlatform> seen = entries.stream()
                .flatMap(entry -> entry.platform.stream())
                .distinct()
                .toList();
        return entries.stream()
                .filter(entry -> seen.stream().noneMatch(platform -> platform.isItsOwn(entry.upload.path())))
                .collect(Collectors.groupingBy(entry -> entry.handIn.student()))
                .values()
                .stream()
                .map(SubmissionFinder::submissionOf)
                .sorted(Comparator.comparing(
                        Submission::student,
                        Comparator.comparing(Submitter::name, Collator.getInstance(Locale.ROOT))
                                .thenComparing(Submitter::id)))
                .toList();
    }

    private static Entry entryOf(UploadedFile upload, List<LearningPlatform> platforms) {
        // Moodle may put its folders into one for each group.
        boolean isNested = !upload.topClimbsOut() && upload.belowTop().path().contains("_assignsubmission_");
        for (String path : isNested ? List.of(upload.path(), upload.belowTop().path()) : List.of(upload.path())) {
            for (LearningPlatform platform : platforms) {
                Optional<HandIn> handIn = platform.read(path);
                if (handIn.isPresent()) {
                    return new Entry(upload, handIn.get(), Optional.of(platform));
                }
            }
        }
        boolean isInAFolder = !upload.topClimbsOut() && upload.top().endsWith("/");
        String name = upload.topClimbsOut() ? upload.path() : upload.top().replaceFirst("/$|\\.[^./]*$", "");
        return new Entry(
                upload,
                new HandIn(
                        new Submitter(name, ""), isInAFolder ? upload.belowTop().path() : upload.path(), "", false, ""),
                Optional.empty());
    }

    /** The last attempt counts, and a file takes the place of an earlier one of its name. */
    private static Submission submissionOf(List<Entry> entries) {
        String last = entries.stream()
                .map(entry -> entry.handIn.attempt())
                .max(Comparator.naturalOrder())
                .orElseThrow();
        List<Entry> counted = entries.stream()
                .filter(entry -> entry.handIn.attempt().equals(last))
                .toList();
        List<String> names = counted.stream().map(entry -> entry.handIn.file()).toList();
        Set<String> notes = new LinkedHashSet<>(
                counted.stream().anyMatch(entry -> entry.handIn.isLate()) ? List.of("Late.") : List.of());
        notes.addAll(counted.size() < entries.size() ? List.of("The last attempt counts.") : List.of());
        Map<String, UploadedFile> uploads = new LinkedHashMap<>();
        for (Entry entry : counted) {
            for (String name : entry.platform
                    .map(platform -> platform.namesOf(entry.handIn.file(), names))
                    .orElse(List.of(entry.handIn.file()))) {
                if (uploads.put(name, entry.upload.at(name)) != null && !name.isEmpty()) {
                    notes.add(name + " was handed in more than once, and the last one counts.");
                }
            }
        }
        // Feedback goes with the latest source file, and with a zip only if there is no such file.
        String feedback = "";
        for (Entry entry : counted) {
            String path = entry.handIn.feedback();
            if (path.endsWith(".txt") || (!path.isEmpty() && !feedback.endsWith(".txt"))) {
                feedback = path;
            }
        }
        return new Submission(
                entries.get(0).handIn.student(), List.copyOf(uploads.values()), List.copyOf(notes), feedback);
    }
}
