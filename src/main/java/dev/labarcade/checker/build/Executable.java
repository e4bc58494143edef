package dev.labarcade.checker.build;

import java.nio.file.Path;
import java.util.List;

/**
 * A student's program that has been built and is ready to start.
 *
 * @param where the working folder to start the program in
 * @param sources the files that the program was built from
 * @param leniencies the non-standard features that the program uses and the checker accepted, such as "void main"
 */
public record Executable(List<String> command, Path where, ProgramSources sources, List<String> leniencies) {}
