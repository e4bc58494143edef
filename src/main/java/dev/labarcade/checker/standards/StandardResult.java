package dev.labarcade.checker.standards;

import dev.labarcade.coursework.CodingStandard;
import java.util.List;
import java.util.Locale;

/** How a program stands with one standard. */
public record StandardResult(CodingStandard standard, Status status, List<Place> places) {
    public enum Status {
        MET,
        UNMET,
        /** The source is not at hand, does not parse, or leaves it open. */
        UNKNOWN;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A line of a source file, and what was found there. A remark on the whole program has no file, and line 0. */
    public record Place(String file, int line, String message) {
        public String text() {
            return file.isEmpty() ? message : file + ":" + line + "  " + message;
        }
    }
}
