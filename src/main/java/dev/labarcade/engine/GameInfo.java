package dev.labarcade.engine;

import dev.labarcade.engine.screen.Board;

/**
 * A game's id, and the title, tagline and picture that introduce the game on the menu.
 *
 * @param id the game's name in URLs and in the database, which must never change
 * @param picture a small drawing for the menu
 */
public record GameInfo(String id, String title, String tagline, Board picture) {}
