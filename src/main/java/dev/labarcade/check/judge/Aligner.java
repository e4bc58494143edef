package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Difference;
import dev.labarcade.coursework.checks.Reading;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a game beside an output, one command at a time, keeping the states that fit it best so far. */
final class Aligner {

    /** After this many steps, all states counted, the seed's own dice are used. */
    private static final int MAX_WORK = 30_000;

    /** What a program makes of a newline that it takes for a command. */
    private static final Command UNKNOWN = new Command("?");

    /** Those of a command's own line, and of blank lines after it. */
    private static final int MAX_STRAYS_IN_A_ROW = 3;

    /** A way through the game so far, from its latest step back. */
    private record Trail(@Nullable Trail before, Comparison last, int distance) {

        int straysInARow() {
            return last.isStray() && before != null ? 1 + before.straysInARow() : 0;
        }

        State<?> state() {
            return last.step().state();
        }
    }

    private final OutputReader reader;
    private final Reading output;
    private final Luck luck;
    private final boolean allowsStrayCommands;
    private int work;
    private boolean gaveUp;

    Aligner(OutputReader reader, Reading output, Luck luck, boolean allowsStrayCommands) {
        this.reader = reader;
        this.output = output;
        this.luck = luck;
        this.allowsStrayCommands = allowsStrayCommands;
    }

    Alignment align(Run run) {
        List<Trail> trails = closest(extend(null, run.setup()::start));
        for (int i = 0; i < run.commands().size() && trails.stream().anyMatch(this::goesOn); i++) {
            int number = i + 1;
            Command command = run.commands().get(i);
            trails = closest(trails.stream()
                    .flatMap(trail -> after(trail, number, command).stream())
                    .toList());
        }
        return alignmentOf(trails.stream()
                .map(trail -> strayAfter(trail).orElse(trail))
                .max(Comparator.comparingInt(trail -> trail.last().to()))
                .orElseThrow());
    }

    int work() {
        return work;
    }

    /** False once the game has ended, or the output has. */
    private boolean goesOn(Trail trail) {
        Comparison last = trail.last();
        return !trail.state().isOver()
                && (last.differences().isEmpty() || last.from() < output.items().size());
    }

    private List<Trail> after(Trail trail, int number, Command command) {
        if (!goesOn(trail)) {
            return List.of(trail);
        }
        List<Trail> direct = closest(extend(trail, results -> trail.state().apply(number, command, results)));
        Optional<Trail> stray = trail.straysInARow() < MAX_STRAYS_IN_A_ROW ? strayAfter(trail) : Optional.empty();
        return Stream.concat(direct.stream(), stray.stream().flatMap(longer -> after(longer, number, command).stream()))
                .toList();
    }

    /** The trail with one more step, if the program next answers an unknown command. */
    private Optional<Trail> strayAfter(Trail trail) {
        if (!allowsStrayCommands || trail.state().isOver()) {
            return Optional.empty();
        }
        Step step = trail.state().apply(trail.last().step().number(), UNKNOWN);
        Comparison answer =
                Comparison.of(step, reader.itemsOf(step), output, trail.last().to());
        boolean fits = answer.differences().stream().allMatch(Difference::isOfValues);
        return fits ? Optional.of(new Trail(trail, answer.asStray(), trail.distance())) : Optional.empty();
    }

    private List<Trail> extend(@Nullable Trail trail, Function<@Nullable IntUnaryOperator, Step> play) {
        List<Step> outcomes = work < MAX_WORK ? luck.outcomes(play) : List.of();
        gaveUp |= outcomes.isEmpty();
        Set<Object> states = new HashSet<>();
        List<Trail> longer = new ArrayList<>();
        for (Step step : outcomes.isEmpty() ? Luck.OURS.outcomes(play) : outcomes) {
            work++;
            if (states.add(step.state().value())) {
                Comparison last = Comparison.of(
                        step,
                        reader.itemsOf(step),
                        output,
                        trail == null ? 0 : trail.last().to());
                longer.add(new Trail(trail, last, (trail == null ? 0 : trail.distance()) + last.distance()));
            }
        }
        return longer;
    }

    private List<Trail> closest(List<Trail> trails) {
        int least = trails.stream().mapToInt(Trail::distance).min().orElseThrow();
        Set<Object> seen = new HashSet<>();
        return trails.stream()
                .filter(trail -> trail.distance() == least
                        && seen.add(List.of(trail.state().value(), trail.last().to())))
                .limit(work < MAX_WORK ? Luck.MAX_OUTCOMES : 1)
                .toList();
    }

    private Alignment alignmentOf(Trail best) {
        List<Comparison> steps = new ArrayList<>();
        for (Trail trail = best; trail != null; trail = trail.before()) {
            steps.add(trail.last());
        }
        Collections.reverse(steps);
        return new Alignment(output, steps, best.distance(), gaveUp);
    }
}
