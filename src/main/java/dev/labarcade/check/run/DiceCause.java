package dev.labarcade.check.run;

import dev.labarcade.coursework.checks.Case;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/** Plays the tour a few more times, to say why a program's random numbers are not the seed's. */
final class DiceCause {
    private static final int GAMES = 4;

    private DiceCause() {}

    static String of(Typist typist, Case tour) throws IOException, InterruptedException {
        if (differentGames(typist, tour, 0) > 1) {
            return "The usual cause: it plays another game each time with the same seed, as with srand(time(NULL)). Start the dice from the seed argument.";
        }
        return differentGames(typist, tour, 1) == 1
                ? "The usual cause: the seed argument is never read. It plays this same game whatever the seed."
                : "The usual causes: other dice than the assignment's, such as rand(); a draw too many or too few; or dice that overflow 32 bits. Keep their state in a long long in C and C++, or a long in Java.";
    }

    private static int differentGames(Typist typist, Case tour, int seedStep) throws IOException, InterruptedException {
        Set<String> outputs = new HashSet<>();
        for (int i = 0; i < GAMES; i++) {
            outputs.add(typist.run(new Case(tour.aim(), tour.seed() + i * seedStep, tour.lines()))
                    .output()
                    .text());
        }
        return outputs.size();
    }
}
