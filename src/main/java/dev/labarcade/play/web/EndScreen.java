package dev.labarcade.play.web;

import dev.labarcade.system.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the play page shows once a game is won or over.
 *
 * @param outcome how the game ended, or null if the game is won but can still be continued
 * @param score text that gives the player's score, the game's target score, or both. Null if there is neither.
 * @param remarks sentences about the help that the player had
 * @param best a sentence that gives the player's best score with these options, or null if there is no best score
 * @param harder a link to a harder variant of the game, or null if the game suggests none
 * @param puzzle the extra details for a daily puzzle, or null if the game is not a daily puzzle
 */
public record EndScreen(
        @Nullable String outcome,
        @Nullable String score,
        List<String> remarks,
        @Nullable String best,
        Link again,
        @Nullable Link harder,
        boolean hasReview,
        PuzzleNotes.@Nullable Finish puzzle) {}
