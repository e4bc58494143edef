/**
 * Provides the types that the checks of every game share: rules, test cases, a program's parsed output, assertions
 * about that output, and the evidence that the assertions collect.
 */
@NullMarked
package dev.labarcade.coursework.checks;

import org.jspecify.annotations.NullMarked;
