/**
 * Upgrades data that earlier releases stored. These upgrades need the games' rules, so they are written in Java and not
 * in SQL.
 */
@NullMarked
package dev.labarcade.upgrade;

import org.jspecify.annotations.NullMarked;
