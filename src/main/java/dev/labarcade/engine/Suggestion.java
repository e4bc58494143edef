package dev.labarcade.engine;

import java.util.Map;

/**
 * Another way to play a game, which its end screen offers.
 *
 * @param options those that differ
 */
public record Suggestion(String label, Map<String, String> options) {}
