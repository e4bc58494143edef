package dev.labarcade.check.judge;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Reading;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.Variant;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Judges trials of one game with one set of options. It names no game: all that it knows comes from the coursework. */
public final class Judge {

    private final Checks checks;
    private final Setup setup;
    private final List<Rule> rules;
    private final OutputReader reader;
    private final Map<String, Reading> readings = new HashMap<>();
    private int steps;

    /** The seed of the setup does not count: each case has its own. */
    public Judge(Coursework coursework, Setup setup) {
        this.checks = coursework.checks();
        this.setup = setup;
        this.reader = new OutputReader(coursework, setup.wording());
        Step opening = setup.start();
        boolean draws = checks.cases(setup, new Chance(1)).stream()
                .limit(1)
                .flatMap(tour -> Run.ofLines(setup, tour.lines()).steps().stream())
                .anyMatch(step -> !step.draws().isEmpty());
        this.rules = Stream.of(
                        checks.rules(setup.options()),
                        opening.state().isOver() ? List.<Rule>of() : List.of(Rule.INPUT, Rule.END_OF_INPUT),
                        draws ? List.of(Rule.DICE) : List.<Rule>of(),
                        List.of(Rule.TEXT))
                .flatMap(List::stream)
                .toList();
    }

    /** The game's own rules, and then those of the common ones that apply to it. */
    public List<Rule> rules() {
        return rules;
    }

    public Setup setup() {
        return setup;
    }

    public Checks checks() {
        return checks;
    }

    /** The work done so far, as the length of a transcript that would take as long. */
    public long work() {
        return 400L * steps + 2 * reader.work();
    }

    /** How far a trial is from our game with the seed's own dice; 0 if it differs at most in its text. */
    public int distance(Trial trial) {
        return verdict(trial, trial.tried().seed(), Luck.OURS, false)
                .alignment()
                .distance();
    }

    Reading read(String output) {
        return readings.computeIfAbsent(output, reader::read);
    }

    /** Judges a trial as if it had this seed and luck, by whichever of the game's variants fits it best. */
    Verdict verdict(Trial trial, int seed, Luck luck, boolean allowsStrayCommands) {
        Setup seeded = setup.withSeed(seed);
        Alignment best = null;
        for (Variant variant :
                checks.variants(seeded, read(OutputReader.tidy(trial.output().text())))) {
            Aligner aligner = new Aligner(reader, read(variant.output()), luck, allowsStrayCommands);
            Alignment alignment = aligner.align(
                    Run.ofLines(new Setup(variant.game(), seed, setup.options(), setup.wording()), trial.lines()));
            steps += aligner.work();
            best = best == null || alignment.distance() < best.distance() ? alignment : best;
        }
        return new Verdict(checks, setup.withSeed(trial.tried().seed()), trial, Objects.requireNonNull(best));
    }
}
