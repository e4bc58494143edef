/** Serves the menu and the play page. */
@NullMarked
package dev.labarcade.play.web;

import org.jspecify.annotations.NullMarked;
