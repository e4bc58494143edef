package dev.labarcade.judge;

import dev.labarcade.coursework.checks.ObservedStep;
import java.util.Optional;

/**
 * What a program printed for one case, and how it ended.
 *
 * @param words describes a crash or a failure to stop, in words that follow "After n, "
 * @param errors what the program wrote to standard error about a crash
 */
public record ProgramOutput(String text, Ending ending, String words, String errors) {
    public enum Ending {
        NORMAL,
        CRASH,
        HANG,
        /** The program was stopped because it reached the limit on output. */
        FLOOD,
        /** The program was stopped because the checker's time was up. That breaks no rule. */
        OUT_OF_TIME
    }

    public ProgramOutput(String text, Ending ending, String words) {
        this(text, ending, words, "");
    }

    public static ProgramOutput normal(String text) {
        return new ProgramOutput(text, Ending.NORMAL, "");
    }

    Optional<ObservedStep.Trouble> trouble() {
        return ending == Ending.NORMAL
                ? Optional.empty()
                : Optional.of(new ObservedStep.Trouble(ending == Ending.CRASH, words, errors));
    }
}
