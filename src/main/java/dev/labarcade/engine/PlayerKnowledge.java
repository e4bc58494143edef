package dev.labarcade.engine;

import java.util.Set;

/**
 * What a player can deduce from the game's replies so far about a hidden answer, such as a letter or a treasure's
 * place.
 *
 * @param subject a description of the possibilities, such as "letters that the AI could have picked"
 * @param possibilities the answers that are consistent with every reply so far
 * @param found how many hidden answers the player has found; a game with five treasures has five answers
 * @param stepsAway how many steps the player is from the nearest hidden treasure, or 0 in a game without walking
 */
public record PlayerKnowledge(String subject, Set<?> possibilities, int found, int stepsAway) {}
