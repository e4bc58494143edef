package dev.labarcade.engine.screen;

/** What a piece of a board is. The style sheet picks the colours. */
public enum ColourRole {
    PLAIN,
    /** Titles and the labels of axes. */
    LABEL,
    /** What is there but does not matter yet, or any more. */
    FAINT,
    PLANT,
    /** Wood and soil. */
    EARTH,
    /** Who the game is about: a bird, the explorer, the AI. */
    HERO,
    DANGER,
    TREASURE,
    /** Where the player has been, and what they have tried. */
    TRAIL,
    /** What a hint points at. */
    LIT,
    /** A character that the page covers with a number, counting from 1 in reading order. The board's text has no number. */
    NUMBERED
}
