package dev.labarcade.check.run;

import dev.labarcade.check.judge.Judge;
import dev.labarcade.check.judge.Output;
import dev.labarcade.check.judge.Trial;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Case;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Types cases into one program.
 *
 * @param wantsCapitals a program that takes only capitals gets capitals, so that this costs it one rule and not all
 */
record Tester(Program program, Coursework coursework, Judge judge, boolean wantsCapitals) {

    /** Finds out, on a short tour of the game, which letters the program wants. */
    static Tester of(Program program, Coursework coursework, Judge judge, Case tour)
            throws IOException, InterruptedException {
        Tester plain = new Tester(program, coursework, judge, false);
        Trial asItIs = plain.run(tour);
        int distance = asItIs.output().ending() == Output.Ending.HANG ? 0 : judge.distance(asItIs);
        if (distance == 0) {
            return plain;
        }
        Tester inCapitals = new Tester(program, coursework, judge, true);
        return 2 * judge.distance(inCapitals.run(inCapitals.asItLikes(tour))) < distance ? inCapitals : plain;
    }

    Case asItLikes(Case tried) {
        return wantsCapitals ? CommonCases.inOtherCase(tried) : tried;
    }

    /** Types the case, and then what ends the game. */
    Trial run(Case tried) throws IOException, InterruptedException {
        Setup setup = judge.setup().withSeed(tried.seed());
        List<String> closing = tried.aim() == Case.Aim.END_OF_INPUT
                ? List.of()
                : judge.checks()
                        .closing(Run.ofLines(setup, tried.lines()).lastStep().state());
        List<String> lines = Stream.concat(
                        tried.lines().stream(),
                        closing.stream().map(line -> wantsCapitals ? Text.capitals(line) : line))
                .toList();
        int expectedLength = Run.ofLines(setup, lines).transcript(false).length();
        return new Trial(tried, lines, program.run(coursework.arguments(setup), lines, expectedLength));
    }

    /** Whether the program prints the same again when it is given a trial's lines and this seed. */
    boolean repeats(Trial trial, int seed) throws IOException, InterruptedException {
        Setup setup = judge.setup().withSeed(seed);
        String before = trial.output().text();
        return program.run(coursework.arguments(setup), trial.lines(), before.length())
                .text()
                .equals(before);
    }
}
