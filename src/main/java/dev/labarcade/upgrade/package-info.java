/** Upgrades the data of earlier releases where SQL alone cannot, because the games' rules are needed. */
@NullMarked
package dev.labarcade.upgrade;

import org.jspecify.annotations.NullMarked;
