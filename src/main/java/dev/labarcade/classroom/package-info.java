/**
 * Lets a teacher run the games for a class. This package has the helpers that its sub-packages share, such as access
 * codes and the limit on guessing them.
 */
@NullMarked
package dev.labarcade.classroom;

import org.jspecify.annotations.NullMarked;
