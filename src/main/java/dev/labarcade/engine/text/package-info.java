/** Holds the text of the games' messages, and helpers for the text that users type or upload. */
@NullMarked
package dev.labarcade.engine.text;

import org.jspecify.annotations.NullMarked;
