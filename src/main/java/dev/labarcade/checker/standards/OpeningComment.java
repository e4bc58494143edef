package dev.labarcade.checker.standards;

import dev.labarcade.checker.standards.StandardResult.Place;
import dev.labarcade.checker.standards.StandardResult.Status;
import dev.labarcade.coursework.CodingStandard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads whether the starter's opening comment is filled in. Of a student who did not use it, nothing is known. */
final class OpeningComment {
    private static final Pattern TICKED_BOX = Pattern.compile("\\[\\s*[^\\s\\]]+\\s*]");

    private static final Pattern REMINDER = Pattern.compile("(?i)^\\W*(to[ -]?do|tbd|fixme)\\b");

    private OpeningComment() {}

    static StandardResult header(CodingStandard standard, List<SourceFile> files) {
        List<String> labels =
                standard.words().stream().filter(label -> !label.isEmpty()).toList();
        for (SourceFile file : files) {
            List<Optional<Map.Entry<Integer, String>>> fields =
                    labels.stream().map(label -> valueOf(label, file)).toList();
            if (fields.stream().allMatch(Optional::isPresent)) {
                List<Place> places = IntStream.range(0, labels.size())
                        .boxed()
                        .flatMap(i -> fields.get(i).stream()
                                .flatMap(field -> faultOf(labels.get(i), field.getValue())
                                        .map(fault -> new Place(file.name(), field.getKey(), fault))
                                        .stream()))
                        .toList();
                return new StandardResult(standard, places.isEmpty() ? Status.MET : Status.UNMET, places);
            }
        }
        return new StandardResult(standard, Status.UNKNOWN, List.of());
    }

    private static Optional<String> faultOf(String label, String value) {
        if (!label.equals(CodingStandard.DECLARATION)) {
            return Optional.of("\"" + label + "\" is not filled in.").filter(fault -> !hasWords(value));
        }
        boolean isAnswered = TICKED_BOX.matcher(value).results().count() == 1 || value.matches("(?i)yes|no");
        return Optional.of("The declaration needs a mark in one of its two boxes.")
                .filter(fault -> !isAnswered);
    }

    static StandardResult pseudocode(CodingStandard standard, List<SourceFile> files) {
        for (SourceFile file : files) {
            Optional<Map.Entry<Integer, String>> start = valueOf(CodingStandard.PSEUDOCODE_START, file);
            Optional<Integer> end = file.comments()
                    .filter(line -> line.getValue().startsWith(CodingStandard.PSEUDOCODE_END))
                    .map(Map.Entry::getKey)
                    .findFirst();
            if (start.isPresent() && end.isPresent()) {
                return pseudocodeBetween(standard, file, start.get(), end.get());
            }
        }
        return new StandardResult(standard, Status.UNKNOWN, List.of());
    }

    private static StandardResult pseudocodeBetween(
            CodingStandard standard, SourceFile file, Map.Entry<Integer, String> start, int end) {
        int from = start.getKey();
        List<String> lines = new ArrayList<>(List.of(start.getValue()));
        for (Map.Entry<Integer, String> comment : file.comments().toList()) {
            if (comment.getKey() > from && comment.getKey() < end) {
                lines.add(comment.getValue());
            }
        }
        lines.removeIf(line -> !hasWords(line));
        // Pseudocode that was written as a Python string is code to the parser.
        boolean hasCode = file.codeLines().stream().anyMatch(line -> line > from && line < end);
        if (hasCode || lines.stream().anyMatch(line -> !REMINDER.matcher(line).lookingAt())) {
            return new StandardResult(standard, Status.MET, List.of());
        }
        if (lines.isEmpty()) {
            return new StandardResult(
                    standard, Status.UNMET, List.of(new Place(file.name(), from, "The pseudocode is not filled in.")));
        }
        return new StandardResult(
                standard,
                Status.UNKNOWN,
                List.of(new Place(file.name(), from, "The pseudocode may be only a reminder to write it.")));
    }

    /** The line of a label, and what follows its colon. */
    private static Optional<Map.Entry<Integer, String>> valueOf(String label, SourceFile file) {
        return file.comments()
                .filter(line -> line.getValue().startsWith(label + ":"))
                .findFirst()
                .map(line -> Map.entry(
                        line.getKey(),
                        line.getValue().substring(label.length() + 1).strip()));
    }

    /** Returns whether the text has more than signs and a reminder such as "TODO". */
    private static boolean hasWords(String text) {
        return REMINDER.matcher(text).replaceFirst("").codePoints().anyMatch(Character::isLetterOrDigit);
    }
}
