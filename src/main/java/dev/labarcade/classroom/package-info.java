/** Running the games for a class. The codes that people type, and the limit on guessing them, are here for all its parts. */
@NullMarked
package dev.labarcade.classroom;

import org.jspecify.annotations.NullMarked;
