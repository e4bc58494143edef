package dev.labarcade.check.build;

import dev.labarcade.engine.text.Text;

/** The program may be right, but this computer lacks a compiler, a library or the time to build it. */
public final class CannotBuild extends RuntimeException {
    private final boolean lacksATool;

    private CannotBuild(String message, boolean lacksATool) {
        super(message);
        this.lacksATool = lacksATool;
    }

    static CannotBuild withoutTool(String what) {
        return new CannotBuild(
                "Building it needs " + what
                        + " on the path. Install that, or build the program yourself and put its command after --.",
                true);
    }

    static CannotBuild inTime() {
        return new CannotBuild("The compiler ran out of time. If this computer is busy, try again later.", false);
    }

    public static CannotBuild withoutLibrary(String name) {
        return new CannotBuild("It needs " + Text.excerpt(name) + ", which is not installed here.", false);
    }

    public boolean lacksATool() {
        return lacksATool;
    }
}
