package dev.labarcade.engine;

import java.util.Map;

/**
 * A different set of options for a game, which the end screen suggests to the player.
 *
 * @param options the options that differ from the current game's
 * @param reason a sentence to show with the suggestion during the game, or an empty string to suggest the variant only
 *     on the end screen
 */
public record SuggestedVariant(String label, Map<String, String> options, String reason) {}
