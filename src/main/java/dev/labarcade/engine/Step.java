package dev.labarcade.engine;

import java.util.List;
import java.util.stream.Collectors;

/** What the opening or one command did, and the run after it. */
public record Step(Run<?> run, List<Printed> printed, List<Draw> draws, List<Note> notes) {

    /** All that a console prints for this step, up to the next prompt. */
    public String output() {
        return printed.stream().map(Printed::text).collect(Collectors.joining());
    }
}
