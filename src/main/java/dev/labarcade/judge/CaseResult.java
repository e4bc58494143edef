package dev.labarcade.judge;

import dev.labarcade.coursework.checks.TestCase;

/** A case, and what a program made of it. */
public record CaseResult(TestCase tried, ProgramOutput output, Origin origin) {
    public enum Origin {
        RUN,
        /** Copied from a console, which may have dropped the spaces at the ends of lines. */
        PASTE,
        PASTE_WITHOUT_SEED
    }

    public CaseResult(TestCase tried, ProgramOutput output) {
        this(tried, output, Origin.RUN);
    }
}
