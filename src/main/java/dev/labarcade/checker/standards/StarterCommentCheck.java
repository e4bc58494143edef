package dev.labarcade.checker.standards;

import dev.labarcade.checker.standards.CodingStandardResult.Place;
import dev.labarcade.checker.standards.CodingStandardResult.Status;
import dev.labarcade.checker.standards.SourceFile.CommentLine;
import dev.labarcade.coursework.CodingStandard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The starter code that students are given begins with a comment for them to fill in. This class checks whether a
 * student has filled it in. If the student's program does not contain that comment, the result has the status UNKNOWN.
 */
final class StarterCommentCheck {
    private static final Pattern TICKED_BOX = Pattern.compile("\\[\\s*[^\\s\\]]+\\s*]");

    private static final Pattern REMINDER = Pattern.compile("(?i)^\\W*(to[ -]?do|tbd|fixme)\\b");

    private StarterCommentCheck() {}

    static CodingStandardResult header(CodingStandard standard, List<SourceFile> files) {
        List<String> labels =
                standard.words().stream().filter(label -> !label.isEmpty()).toList();
        for (SourceFile file : files) {
            if (labels.stream().allMatch(label -> fieldOf(label, file).isPresent())) {
                return headerOf(standard, file, labels);
            }
        }
        return new CodingStandardResult(standard, Status.UNKNOWN, List.of());
    }

    private static CodingStandardResult headerOf(CodingStandard standard, SourceFile file, List<String> labels) {
        List<Place> places = new ArrayList<>();
        for (String label : labels) {
            CommentLine field = fieldOf(label, file).orElseThrow();
            if (label.equals(CodingStandard.DECLARATION)) {
                if (!isAnswered(field.text())) {
                    places.add(new Place(
                            file.name(), field.number(), "The declaration needs a mark in one of its two boxes."));
                }
            } else if (!hasWords(field.text())) {
                places.add(new Place(file.name(), field.number(), "\"" + label + "\" is not filled in."));
            }
        }
        return new CodingStandardResult(standard, places.isEmpty() ? Status.MET : Status.UNMET, places);
    }

    private static boolean isAnswered(String declaration) {
        return TICKED_BOX.matcher(declaration).results().count() == 1 || declaration.matches("(?i)yes|no");
    }

    static CodingStandardResult pseudocode(CodingStandard standard, List<SourceFile> files) {
        for (SourceFile file : files) {
            Optional<CommentLine> start = fieldOf(CodingStandard.PSEUDOCODE_START, file);
            Optional<CommentLine> end = lineStartingWith(CodingStandard.PSEUDOCODE_END, file);
            if (start.isPresent() && end.isPresent()) {
                return pseudocodeBetween(standard, file, start.get(), end.get().number());
            }
        }
        return new CodingStandardResult(standard, Status.UNKNOWN, List.of());
    }

    private static CodingStandardResult pseudocodeBetween(
            CodingStandard standard, SourceFile file, CommentLine start, int end) {
        int from = start.number();
        List<String> lines = new ArrayList<>(List.of(start.text()));
        for (CommentLine comment : file.comments()) {
            if (comment.number() > from && comment.number() < end) {
                lines.add(comment.text());
            }
        }
        lines.removeIf(line -> !hasWords(line));
        // Students write their pseudocode between the comments "Pseudocode:" and "End of the pseudocode". Python
        // students often write it in a string, which the parser sees as code. So accept any code there as pseudocode.
        boolean hasCode = file.codeLines().stream().anyMatch(line -> line > from && line < end);
        if (hasCode || lines.stream().anyMatch(line -> !REMINDER.matcher(line).lookingAt())) {
            return new CodingStandardResult(standard, Status.MET, List.of());
        }
        if (lines.isEmpty()) {
            return new CodingStandardResult(
                    standard, Status.UNMET, List.of(new Place(file.name(), from, "The pseudocode is not filled in.")));
        }
        return new CodingStandardResult(
                standard,
                Status.UNKNOWN,
                List.of(new Place(file.name(), from, "The pseudocode may be only a reminder to write it.")));
    }

    /** Returns the first comment line of the form "label: value", with only the value as its text. */
    private static Optional<CommentLine> fieldOf(String label, SourceFile file) {
        return lineStartingWith(label + ":", file)
                .map(line -> new CommentLine(
                        line.number(), line.text().substring(label.length() + 1).strip()));
    }

    private static Optional<CommentLine> lineStartingWith(String prefix, SourceFile file) {
        return file.comments().stream()
                .filter(line -> line.text().startsWith(prefix))
                .findFirst();
    }

    /** Returns whether the text contains any letters or digits, apart from a leading reminder such as "TODO". */
    private static boolean hasWords(String text) {
        return REMINDER.matcher(text).replaceFirst("").codePoints().anyMatch(Character::isLetterOrDigit);
    }
}
