/** Defines what the web page shows of a game: the board, the buttons, and a description for screen readers. */
@NullMarked
package dev.labarcade.engine.screen;

import org.jspecify.annotations.NullMarked;
