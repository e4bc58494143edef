/** Birds in a Tree: birds come and go, until the cat turns up. */
@NullMarked
package dev.labarcade.games.birds;

import org.jspecify.annotations.NullMarked;
