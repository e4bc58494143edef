/** Who is playing: devices, their cookie, and the players that they stand for. */
@NullMarked
package dev.labarcade.play.player;

import org.jspecify.annotations.NullMarked;
