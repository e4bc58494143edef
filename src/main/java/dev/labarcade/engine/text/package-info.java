/** A game's messages and their wording, and the handling of what people type. */
@NullMarked
package dev.labarcade.engine.text;

import org.jspecify.annotations.NullMarked;
