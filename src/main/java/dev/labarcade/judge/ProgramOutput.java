package dev.labarcade.judge;

import dev.labarcade.coursework.checks.ObservedStep;
import java.util.Optional;

/**
 * Holds what a student's program printed for one test case, and how the program ended.
 *
 * @param description how the program crashed or failed to stop, worded to complete a sentence such as "After the second
 *     command, ..."
 * @param errors what the program wrote to standard error about a crash
 */
public record ProgramOutput(String text, Ending ending, String description, String errors) {
    public enum Ending {
        NORMAL,
        CRASH,
        HANG,
        /** The program was stopped because it reached the limit on output. */
        FLOOD,
        /** The program was stopped because the checker's time was up. That breaks no rule. */
        OUT_OF_TIME
    }

    public ProgramOutput(String text, Ending ending, String description) {
        this(text, ending, description, "");
    }

    public static ProgramOutput normal(String text) {
        return new ProgramOutput(text, Ending.NORMAL, "");
    }

    Optional<ObservedStep.Trouble> trouble() {
        return ending == Ending.NORMAL
                ? Optional.empty()
                : Optional.of(new ObservedStep.Trouble(ending == Ending.CRASH, description, errors));
    }
}
