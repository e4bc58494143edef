package dev.labarcade.judge;

import dev.labarcade.engine.Setup;
import java.util.Optional;

/**
 * Holds the result of judging a game that a student has pasted from a console.
 *
 * @param setup the options and the seed with which the game was judged
 * @param hasSeed false if no seed was given, in which case any random numbers are accepted
 * @param unfinished present if the pasted game did not reach its end
 */
public record PasteVerdict(Report report, Setup setup, boolean hasSeed, Optional<Unfinished> unfinished) {
    /**
     * Describes a pasted game in which the checker found no ending. The checker judges such a paste only up to the last
     * complete reply.
     *
     * @param hasBegun whether the paste contains the game's opening, up to the first prompt
     * @param lastCommand the last command that received a complete reply, or an empty string if there is none
     * @param expected the reference implementation's reply to the next command in the paste, or an empty string if
     *     there is no next command. If {@code hasBegun} is false, this is the expected opening.
     * @param got the start of the pasted text that was not judged
     */
    public record Unfinished(boolean hasBegun, String lastCommand, String expected, String got) {}

    /** Returns whether the paste contains at least the opening of a game. */
    public boolean hasGame() {
        return unfinished.isEmpty() || unfinished.get().hasBegun();
    }

    /** Returns "fail" if a rule is broken, otherwise "unfinished" if the game did not end, and otherwise "pass". */
    public String outcome() {
        if (!report.findings().isEmpty()) {
            return "fail";
        }
        return unfinished.isPresent() ? "unfinished" : "pass";
    }
}
