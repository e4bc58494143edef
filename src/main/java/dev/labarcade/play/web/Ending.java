package dev.labarcade.play.web;

import dev.labarcade.system.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The end screen.
 *
 * @param remarks sentences on par and on help
 * @param best the player's at this kind of game, in a sentence
 * @param harder another way to play, if the game suggests one
 * @param toShare for a puzzle of the day, the result as a line that gives nothing away
 */
public record Ending(
        String outcome,
        List<String> remarks,
        @Nullable String best,
        String anotherPath,
        @Nullable Link harder,
        @Nullable String toShare) {}
