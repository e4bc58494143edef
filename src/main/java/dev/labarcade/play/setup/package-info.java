/** Reads the setup of a game from a request: which game it is, the seed, the options and the wording. */
@NullMarked
package dev.labarcade.play.setup;

import org.jspecify.annotations.NullMarked;
