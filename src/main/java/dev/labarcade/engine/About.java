package dev.labarcade.engine;

import java.util.List;

/**
 * How a game introduces itself.
 *
 * @param id its name in addresses and in storage, which never changes
 * @param picture a small drawing for the menu
 * @param rules how to play, in a few sentences
 */
public record About(String id, String title, String tagline, Board picture, List<String> rules) {}
