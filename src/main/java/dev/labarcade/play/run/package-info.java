/** Stored runs and their moves. A move works from the copy in the session, and is answered only once it is in the log. */
@NullMarked
package dev.labarcade.play.run;

import org.jspecify.annotations.NullMarked;
