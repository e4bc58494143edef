package dev.labarcade.checker.run;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Explains to a student why their program crashed.
 *
 * @param buildDirectory the temporary directory in which the program was built. Its path is removed from error
 *     messages, so that they show only the student's own file names.
 */
record ProgramCrash(int exitStatus, String errorOutput, Path buildDirectory) {
    private static final int LINES_OF_TRACE = 3;

    private static final Map<Integer, String> SIGNALS = Map.of(
            4, "an illegal instruction, as when a function does not return its value",
            6, "an abort, as after an exception that nothing catches or a write past the end of an array",
            7, "a bus error: it used memory that is not its own",
            8, "a division by zero",
            9, "a kill by the system, as when memory runs out",
            11, "a segmentation fault: it used memory that is not its own, as with an index out of range",
            25, "writing a file that is too large");

    /** Maps the exit codes by which Windows reports a crash to the equivalent Unix signal numbers. */
    private static final Map<Integer, Integer> SIGNAL_OF_WINDOWS_CODE =
            Map.of(0xC0000005, 11, 0xC00000FD, 11, 0xC0000094, 8, 0xC0000409, 6);

    /** A process that is killed by a signal exits with this number plus the number of the signal. */
    private static final int SIGNAL_STATUS_OFFSET = 128;

    /** Returns the end of a sentence for the student, such as "the program dies of a division by zero." */
    String description() {
        String signal = SIGNALS.get(SIGNAL_OF_WINDOWS_CODE.getOrDefault(exitStatus, exitStatus - SIGNAL_STATUS_OFFSET));
        return signal == null
                ? "the program ends with an error, status " + exitStatus + "."
                : "the program dies of " + signal + ".";
    }

    /**
     * Returns the error message that a crashed program wrote, followed by the nearest lines of the stack trace. Java
     * and Python both indent the trace, so the last unindented line is taken as the message.
     */
    String errorExcerpt() {
        List<String> lines = errorOutput
                .replace(buildDirectory + File.separator, "")
                .lines()
                .filter(line -> !line.isBlank() && !line.matches(".*(at java\\.base/|runpy|start\\.py).*"))
                .map(line -> line.substring(0, Math.min(line.length(), 200)))
                .toList();
        int error = lines.size() - 1;
        while (error >= 0 && Character.isWhitespace(lines.get(error).charAt(0))) {
            error--;
        }
        if (error < 0) {
            return "";
        }
        List<String> quoted = new ArrayList<>(lines.subList(error, Math.min(lines.size(), error + 1 + LINES_OF_TRACE)));
        if (quoted.size() == 1) {
            // Python prints the stack trace before the error message. So search upwards from the message for the
            // nearest "File" line, which says where the program failed.
            int place = error;
            while (place > 0
                    && lines.get(place - 1).startsWith(" ")
                    && !lines.get(place).startsWith("  File ")) {
                place--;
            }
            quoted.addAll(lines.subList(Math.max(place, error - LINES_OF_TRACE), error));
        }
        return String.join("\n", quoted);
    }
}
