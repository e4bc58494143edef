package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.SeenStep;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a program mistakes the newline after a command for another, as {@code scanf("%c")} does.
 *
 * @param leftAt the prompts at which it leaves the newline unread
 * @param takenAt those at which it then takes it for a command
 */
record Newlines(Set<String> leftAt, Set<String> takenAt) {
    static final Newlines READ_RIGHTLY = new Newlines(Set.of(), Set.of());

    /** Each way to go wrong: at all of these prompts, or at one. */
    static List<Newlines> mistakesAt(Set<String> prompts) {
        List<Set<String>> choices = Stream.concat(
                        Stream.of(prompts), prompts.stream().map(Set::of))
                .distinct()
                .toList();
        return choices.stream()
                .flatMap(left -> choices.stream().map(taken -> new Newlines(left, taken)))
                .toList();
    }

    boolean areMistakenAfter(SeenStep.Given given, String nextPrompt) {
        return !given.command().isEmpty() && leftAt.contains(given.prompt()) && takenAt.contains(nextPrompt);
    }
}
