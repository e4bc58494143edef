package dev.labarcade.play.web;

import dev.labarcade.system.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the page shows once a game is won or over.
 *
 * @param outcome null while a game that is won goes on
 * @param score the score against par, in words, or null for a game that has neither
 * @param remarks sentences about the help that the player had
 * @param best the player's best at this kind of game, in a sentence
 * @param harder another way to play, if the game suggests one
 * @param puzzle null unless the game is a day's puzzle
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
