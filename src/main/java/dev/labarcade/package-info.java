/** Starts the application. */
@NullMarked
package dev.labarcade;

import org.jspecify.annotations.NullMarked;
