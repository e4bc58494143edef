package dev.labarcade.coursework.checks;

/**
 * The rule that a difference breaks.
 *
 * @param words what is wrong, to follow "After n, "
 */
public record Fault(Rule rule, String words) {}
