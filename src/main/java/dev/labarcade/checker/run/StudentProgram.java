package dev.labarcade.checker.run;

import dev.labarcade.judge.ProgramOutput;
import java.io.IOException;
import java.util.List;

/** Represents a student's program that is ready to run, and can be started once for each test case. */
public interface StudentProgram {
    /**
     * Runs the program with all of its input piped in at once, and returns the output.
     *
     * @param seed the seed for the program's random number generator
     * @param maxLength how much output the program may print before it is stopped
     */
    ProgramOutput run(int seed, List<String> arguments, String input, int maxLength)
            throws IOException, InterruptedException;

    /**
     * Runs the program and types the lines one at a time. Returns what a console would show, followed by a line that
     * says how the program ended.
     */
    String play(int seed, List<String> arguments, List<String> lines) throws IOException, InterruptedException;
}
