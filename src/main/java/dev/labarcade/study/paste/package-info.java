/** The page that judges pasted output. */
@NullMarked
package dev.labarcade.study.paste;

import org.jspecify.annotations.NullMarked;
