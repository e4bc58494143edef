package dev.labarcade.checker.standards;

import dev.labarcade.coursework.CodingStandard;
import java.util.List;
import java.util.Locale;

/** The result of checking a program against one coding standard, with the source lines that explain the result. */
public record CodingStandardResult(CodingStandard standard, Status status, List<Place> places) {
    public enum Status {
        MET,
        UNMET,
        /** The checker cannot tell, because the source code is unavailable, has syntax errors, or is ambiguous. */
        UNKNOWN;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A line of a source file, with a message about that line. A message that belongs to no one line may have an
     * empty file name and line 0.
     */
    public record Place(String file, int line, String message) {
        public String text() {
            return file.isEmpty() ? message : file + ":" + line + "  " + message;
        }
    }
}
