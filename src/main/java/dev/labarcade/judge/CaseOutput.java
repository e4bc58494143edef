package dev.labarcade.judge;

import dev.labarcade.coursework.checks.TestCase;

/** Holds a test case and the output that a student's program printed for that case. */
public record CaseOutput(TestCase testCase, ProgramOutput output, Origin origin) {
    /** Says how the output was obtained. */
    public enum Origin {
        /** The checker ran the program and captured the output. */
        RUN,
        /** The output was copied from a console, which may have dropped the spaces at the ends of lines. */
        PASTE,
        /** The output was copied from a console and the seed is not known, so the random numbers cannot be checked. */
        PASTE_WITHOUT_SEED
    }

    public CaseOutput(TestCase testCase, ProgramOutput output) {
        this(testCase, output, Origin.RUN);
    }
}
