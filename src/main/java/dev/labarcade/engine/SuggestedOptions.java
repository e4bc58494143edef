package dev.labarcade.engine;

import java.util.Map;

/**
 * A variant of the game that the end screen suggests playing next.
 *
 * @param options the options that differ from the current game's
 * @param reason a sentence that says why to try the variant, or an empty string. A variant with a reason is also
 *     suggested during the game.
 */
public record SuggestedOptions(String label, Map<String, String> options, String reason) {}
