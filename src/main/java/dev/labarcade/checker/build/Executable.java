package dev.labarcade.checker.build;

import java.nio.file.Path;
import java.util.List;

/**
 * A program that is ready to start.
 *
 * @param where the folder to start it in
 * @param sources those that it was built from
 * @param leniencies what it does that its language does not allow, or allows only on some systems
 */
public record Executable(List<String> command, Path where, ProgramSources sources, List<String> leniencies) {}
