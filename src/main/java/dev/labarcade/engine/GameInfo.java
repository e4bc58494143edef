package dev.labarcade.engine;

import dev.labarcade.engine.screen.Board;

/**
 * How a game introduces itself.
 *
 * @param id its name in addresses and in storage, which never changes
 * @param picture a small drawing for the menu
 */
public record GameInfo(String id, String title, String tagline, Board picture) {}
