package dev.labarcade.engine.screen;

/** Says what a character on a board represents. The style sheet chooses a colour for each role. */
public enum ColourRole {
    PLAIN,
    /** Used for titles and for the labels of axes. */
    LABEL,
    /** Used for things that do not matter at the moment, such as undug cells or letters that are ruled out. */
    FAINT,
    PLANT,
    /** Used for wood and soil. */
    EARTH,
    /** Used for the game's main character: a bird, the explorer or the AI. */
    HERO,
    DANGER,
    TREASURE,
    /** Used for places that the player has visited and guesses that the player has tried. */
    TRAIL,
    /** Used for the cells that a hint highlights. */
    LIT,
    /**
     * Used to number places on a board, such as the perches in the birds game. The style sheet hides the text at each
     * place and shows a number instead, counting 1, 2, 3 in reading order.
     */
    NUMBERED
}
