/** Identifies who is playing: each browser is a device with a cookie, and a device may be linked to a player. */
@NullMarked
package dev.labarcade.play.player;

import org.jspecify.annotations.NullMarked;
