package dev.labarcade.judge;

import dev.labarcade.engine.Setup;
import java.util.Optional;

/**
 * What a paste shows.
 *
 * @param setup the options and the seed that the game was judged with
 * @param hasSeed false if no seed was given, so that any dice will do
 * @param unfinished present if the game did not come to its end
 */
public record PasteVerdict(Report report, Setup setup, boolean hasSeed, Optional<Unfinished> unfinished) {
    /**
     * Where a game broke off.
     *
     * @param hasBegun whether the paste has the game's opening, up to its first prompt
     * @param lastCommand the last command that got its whole reply; empty if none did
     * @param expected what our game prints next; empty if it waits for a command
     * @param got what the paste has next
     */
    public record Unfinished(boolean hasBegun, String lastCommand, String expected, String got) {}

    /** Whether there was anything to judge. */
    public boolean hasGame() {
        return unfinished.map(Unfinished::hasBegun).orElse(true);
    }

    /** Returns {@code fail}, {@code unfinished} or {@code pass}. */
    public String outcome() {
        if (!report.findings().isEmpty()) {
            return "fail";
        }
        return unfinished.isPresent() ? "unfinished" : "pass";
    }
}
