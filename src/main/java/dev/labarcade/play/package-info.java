/** Playing in a browser. The addresses and seeds that all its parts share are here. */
@NullMarked
package dev.labarcade.play;

import org.jspecify.annotations.NullMarked;
