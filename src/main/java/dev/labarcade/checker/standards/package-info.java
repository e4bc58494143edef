/**
 * Checks a program's source code against the coding standards of its assignment, using syntax trees. This package is
 * only in the checker's jar, and not in the server's.
 */
@NullMarked
package dev.labarcade.checker.standards;

import org.jspecify.annotations.NullMarked;
