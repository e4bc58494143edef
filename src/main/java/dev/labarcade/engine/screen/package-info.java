/** What a page shows of a game: its board, its buttons, and the same in words. */
@NullMarked
package dev.labarcade.engine.screen;

import org.jspecify.annotations.NullMarked;
