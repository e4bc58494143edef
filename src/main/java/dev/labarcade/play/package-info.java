/** Lets people play the games in a browser. This package has the URL paths and seeds that its subpackages share. */
@NullMarked
package dev.labarcade.play;

import org.jspecify.annotations.NullMarked;
