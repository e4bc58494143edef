/** Hidden Treasure Explorer: walk a small world, one step at a time, and come upon five treasures. */
@NullMarked
package dev.labarcade.games.explorer;

import org.jspecify.annotations.NullMarked;
