/** The copy of a run that the HTTP session holds. */
@NullMarked
package dev.labarcade.play.session;

import org.jspecify.annotations.NullMarked;
