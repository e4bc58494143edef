package dev.labarcade.checker.run;

import dev.labarcade.judge.ProgramOutput;
import java.io.IOException;
import java.util.List;

/** A student's program, ready to be started as often as there are cases. */
public interface StudentProgram {
    /**
     * Gives it all its input at once.
     *
     * @param seed the case's seed, which also seeds any random numbers of the program's own
     * @param maxLength how much it may print
     */
    ProgramOutput run(int seed, List<String> arguments, String input, int maxLength)
            throws IOException, InterruptedException;

    /** Types these lines one at a time, and returns what a console would show, with a last line that says how the game ended. */
    String play(int seed, List<String> arguments, List<String> lines) throws IOException, InterruptedException;
}
