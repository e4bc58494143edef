/** What a student works from, in three parts. */
@NullMarked
package dev.labarcade.study;

import org.jspecify.annotations.NullMarked;
