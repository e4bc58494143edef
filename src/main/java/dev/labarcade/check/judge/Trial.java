package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Case;
import java.util.List;

/**
 * A case, and what a program made of it.
 *
 * @param lines all its input: the case's own lines, and then any that close the game
 */
public record Trial(Case tried, List<String> lines, Output output) {}
