package dev.labarcade.engine;

import java.util.Map;

/**
 * Another way to play a game, which its end screen offers.
 *
 * @param options those that differ
 * @param reason why it is offered during the game too; empty if it is not
 */
public record SuggestedVariant(String label, Map<String, String> options, String reason) {}
