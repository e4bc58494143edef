package dev.labarcade.coursework;

import dev.labarcade.engine.text.Message;
import java.util.List;
import java.util.Locale;

/**
 * Describes a requirement on how a student's program is written, such as having no global variables.
 *
 * @param id the standard's identifier. It must never change, because saved marks and {@code --skip} refer to it.
 * @param number for {@code SHORT_FUNCTIONS}, the maximum number of lines in a function. For {@code FUNCTIONS}, the
 *     minimum number of functions. Otherwise 0.
 * @param words for {@code HEADER}, the labels that the student must fill in, such as "Name". For {@code OWN_WORDS}, the
 *     {@link Message#key} of the game message that the student must rewrite. Otherwise empty.
 */
public record CodingStandard(Kind kind, String id, String title, int number, List<String> words) {
    public enum Kind {
        NO_GLOBALS,
        SHORT_FUNCTIONS,
        FUNCTIONS,
        FUNCTION_COMMENTS,
        GRID,
        STRUCT,
        STANDARD_LIBRARIES,
        HEADER,
        PSEUDOCODE,
        OWN_WORDS
    }

    /** A label in the starter file's opening comment. Students fill it in to declare that the work is their own. */
    public static final String DECLARATION = "This program is all my own work";

    public static final String PSEUDOCODE_START = "Pseudocode";
    public static final String PSEUDOCODE_END = "End of the pseudocode";

    public static final CodingStandard NO_GLOBALS =
            plain(Kind.NO_GLOBALS, "No variable is global. Constants and types may be.");
    public static final CodingStandard FUNCTION_COMMENTS =
            plain(Kind.FUNCTION_COMMENTS, "Each function has a comment of its own.");
    public static final CodingStandard GRID =
            plain(Kind.GRID, "It has a two-dimensional array, or a vector or list of such.");
    public static final CodingStandard STRUCT =
            plain(Kind.STRUCT, "It keeps coordinates in a struct, class or record.");
    public static final CodingStandard STANDARD_LIBRARIES =
            plain(Kind.STANDARD_LIBRARIES, "It uses only the language's own library.");
    public static final CodingStandard PSEUDOCODE =
            plain(Kind.PSEUDOCODE, "The starter's place for the pseudocode is filled in.");
    public static final CodingStandard HEADER_WITH_NAME = new CodingStandard(
            Kind.HEADER, "header", "The starter's opening comment has your name.", 0, List.of("Name"));

    /**
     * Requires the program's opening comment to give the student's id, their start and end times, and a declaration
     * that the work is their own.
     */
    public static final CodingStandard HEADER_WITH_DECLARATION = new CodingStandard(
            Kind.HEADER,
            "header",
            "The starter's opening comment has your id, your times and your declaration.",
            0,
            // The lines of the comment at the top of the student's starter file. "" is a blank line.
            List.of("Student id", "", "Start time", "End time", DECLARATION));

    private static CodingStandard plain(Kind kind, String title) {
        return new CodingStandard(kind, kind.name().toLowerCase(Locale.ROOT).replace('_', '-'), title, 0, List.of());
    }

    public static CodingStandard functionsOfAtMost(int lines) {
        return new CodingStandard(
                Kind.SHORT_FUNCTIONS,
                "short-functions",
                "No function has more than " + lines + " lines, without blank lines and comments.",
                lines,
                List.of());
    }

    public static CodingStandard functionsBesideMain(int count) {
        return new CodingStandard(
                Kind.FUNCTIONS, "functions", "It has at least " + count + " functions beside main.", count, List.of());
    }

    /**
     * Returns a standard that requires the student to replace the given message with words of their own. This standard
     * is checked in the program's output, not in its source code.
     */
    public static CodingStandard ownWords(String id, String title, Message example) {
        return new CodingStandard(Kind.OWN_WORDS, id, title, 0, List.of(example.key()));
    }
}
