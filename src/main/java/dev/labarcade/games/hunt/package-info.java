/**
 * The Troll's Treasure, a game in which the player digs for treasure and is told the distance of each miss.
 *
 * <p>Every method in this package has a comment, because the game's assignment asks the same of students.
 */
@NullMarked
package dev.labarcade.games.hunt;

import org.jspecify.annotations.NullMarked;
