/** Keeps copies of recent runs in the HTTP session, so that most moves need no database read. */
@NullMarked
package dev.labarcade.play.session;

import org.jspecify.annotations.NullMarked;
