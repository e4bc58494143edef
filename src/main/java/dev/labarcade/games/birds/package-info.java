/** Birds in a Tree, a game in which birds land and leave at random until the player calls the cat. */
@NullMarked
package dev.labarcade.games.birds;

import org.jspecify.annotations.NullMarked;
