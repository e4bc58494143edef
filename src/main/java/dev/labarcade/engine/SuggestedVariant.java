package dev.labarcade.engine;

import java.util.Map;

/**
 * A different set of options for a game. The end screen suggests that the player try them.
 *
 * @param options the options that differ from the current game's
 * @param reason a sentence that says why to try the variant. If the sentence is not empty, the page also shows the
 *     suggestion, with this sentence, during the game.
 */
public record SuggestedVariant(String label, Map<String, String> options, String reason) {}
