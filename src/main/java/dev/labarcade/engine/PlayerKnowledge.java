package dev.labarcade.engine;

import java.util.Set;

/**
 * What a player can deduce about the answer from the game's replies so far.
 *
 * @param subject a description of the possibilities, such as "letters that the AI could have picked"
 * @param possibilities the answers that are consistent with every reply so far
 * @param found how many answers the player has found
 * @param stepsAway how far the player still has to walk to the next answer, or 0 in a game without walking
 */
public record PlayerKnowledge(String subject, Set<?> possibilities, int found, int stepsAway) {}
