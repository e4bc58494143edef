package dev.labarcade.play.web;

import dev.labarcade.system.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the page shows once a game is won or over.
 *
 * @param outcome absent while a game that is won goes on
 * @param score against par, in words; absent for a game that has neither
 * @param remarks sentences on help and on practice
 * @param best the player's at this kind of game, in a sentence
 * @param harder another way to play, if the game suggests one
 * @param toShare for the first go at a puzzle of the day, the result as a line that gives nothing away
 */
public record Ending(
        @Nullable String outcome,
        @Nullable String score,
        List<String> remarks,
        @Nullable String best,
        Link again,
        @Nullable Link harder,
        @Nullable String toShare) {}
