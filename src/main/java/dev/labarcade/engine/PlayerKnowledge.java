package dev.labarcade.engine;

import java.util.Set;

/**
 * What a player can deduce from the game's replies so far about a hidden answer, such as a letter or a treasure's
 * place.
 *
 * @param subject a description of the possibilities, such as "letters that the AI could have picked"
 * @param possibilities the candidates that are consistent with every reply so far. In a game with several treasures,
 *     they are the possible places of the nearest one.
 * @param found how many letters or treasures the player has found
 * @param stepsAway how many steps the player is from the nearest hidden treasure, or 0 in a game without walking
 */
public record PlayerKnowledge(String subject, Set<?> possibilities, int found, int stepsAway) {}
