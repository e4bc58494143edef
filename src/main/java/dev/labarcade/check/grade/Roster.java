package dev.labarcade.check.grade;

import java.text.Collator;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds whose each file in a download is: by Moodle's or Canvas's names, or else by its top folder or its own name. */
final class Roster {

    private static final Pattern MOODLE =
            Pattern.compile("(?<name>[^/]+?)_(?<id>\\d+)_assignsubmission_[a-z]+(?:_?/|_)(?<file>.*)", Pattern.DOTALL);

    /** A text or a link that was handed in has no attachment's number. */
    private static final Pattern CANVAS = Pattern.compile(
            "(?<name>[^/]*?)_(?<late>(?i:LATE)_)?(?<id>\\d+)_(?:(?<number>\\d{1,18})_|(?=(?:text|link)\\.html))(?<file>[^/]+)");

    private static final Pattern HANDED_IN_AGAIN = Pattern.compile("-\\d+(?=\\.[^.]+$)");

    /** What the folder of one program has, and that of a class does not. */
    private static final Pattern OF_A_PROJECT =
            Pattern.compile("(?i)src/|main\\.\\w+|.*\\.(h|hpp|iml|sln)|Makefile|CMakeLists\\.txt|pom\\.xml");

    private final Map<Student, Submission> submissions = new HashMap<>();

    private Roster() {}

    /** In the order of the students' names. */
    static List<Submission> of(List<Upload> download) {
        List<Upload> uploads = withoutLitter(download.stream());
        while (isWrapped(uploads)) {
            uploads = insideTheWrapper(uploads);
        }
        Roster roster = new Roster();
        uploads.stream()
                .sorted(Comparator.comparingLong(Roster::attachmentNumber).thenComparing(Upload::path))
                .forEach(roster::add);
        return roster.submissions.values().stream()
                .sorted(Comparator.comparing(
                        Submission::student,
                        Comparator.comparing(Student::name, Collator.getInstance(Locale.ROOT))
                                .thenComparing(Student::id)))
                .toList();
    }

    /** Whether all is in one folder that holds a class, and not one student's work. */
    private static boolean isWrapped(List<Upload> uploads) {
        List<String> tops = topsOf(uploads);
        if (tops.size() != 1 || !tops.get(0).endsWith("/") || hasPlatformsName(tops.get(0))) {
            return false;
        }
        List<Upload> inside = insideTheWrapper(uploads);
        List<String> names = topsOf(inside);
        boolean hasStudentsFolders =
                names.stream().filter(name -> name.endsWith("/")).count() > 1
                        && names.stream().noneMatch(name -> name.matches("(?i)src/|main\\.\\w+"));
        return names.stream().anyMatch(Roster::hasPlatformsName)
                || hasStudentsFolders
                || (names.stream().noneMatch(OF_A_PROJECT.asMatchPredicate())
                        && (names.size() > 1 || isWrapped(inside)));
    }

    private static List<String> topsOf(List<Upload> uploads) {
        return uploads.stream()
                .filter(upload -> !upload.topClimbsOut())
                .map(Upload::top)
                .distinct()
                .toList();
    }

    private static List<Upload> insideTheWrapper(List<Upload> uploads) {
        return withoutLitter(uploads.stream().map(upload -> upload.topClimbsOut() ? upload : upload.belowTop()));
    }

    /** Litter inside a student's folder stays, since it may be the only sign of that student. */
    private static List<Upload> withoutLitter(Stream<Upload> uploads) {
        return uploads.filter(upload ->
                        !upload.path().isEmpty() && !upload.at(upload.top()).isLitter())
                .toList();
    }

    private static boolean hasPlatformsName(String top) {
        return MOODLE.matcher(top).matches() || CANVAS.matcher(top).matches();
    }

    private static long attachmentNumber(Upload upload) {
        Matcher canvas = CANVAS.matcher(upload.path());
        return canvas.matches() && canvas.group("number") != null ? Long.parseLong(canvas.group("number")) : 0;
    }

    private void add(Upload upload) {
        Matcher moodle = MOODLE.matcher(upload.path());
        Matcher canvas = CANVAS.matcher(upload.path());
        if (moodle.matches()) {
            of(moodle.group("name"), moodle.group("id")).uploads().add(upload.at(moodle.group("file")));
        } else if (canvas.matches()) {
            addFromCanvas(upload, canvas);
        } else if (!upload.topClimbsOut()
                && MOODLE.matcher(upload.belowTop().path()).matches()) {
            add(upload.belowTop());
        } else if (upload.topClimbsOut()) {
            of(upload.path(), "").uploads().add(upload);
        } else if (upload.top().endsWith("/")) {
            of(upload.top().replace("/", ""), "").uploads().add(upload.belowTop());
        } else {
            of(upload.path().replaceFirst("\\.[^.]*$", ""), "").uploads().add(upload);
        }
    }

    /** A file gets back the name by which other files include it, and takes the place of an earlier one of that name. */
    private void addFromCanvas(Upload upload, Matcher name) {
        Submission submission = of(name.group("name"), name.group("id"));
        String file = HANDED_IN_AGAIN.matcher(name.group("file")).replaceFirst("");
        if (name.group("late") != null) {
            submission.notes().add("Late.");
        }
        if (submission.uploads().removeIf(earlier -> earlier.path().equals(file))) {
            submission.notes().add(file + " was handed in more than once, and the last one counts.");
        }
        submission.uploads().add(upload.at(file));
    }

    private Submission of(String name, String id) {
        return submissions.computeIfAbsent(new Student(name, id), Submission::new);
    }
}
