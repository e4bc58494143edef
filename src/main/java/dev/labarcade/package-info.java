/** Starts the application and registers its games. */
@NullMarked
package dev.labarcade;

import org.jspecify.annotations.NullMarked;
