package dev.labarcade.check.run;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The cases of the rules that all games share. Each is the game's tour, typed in another way. */
final class CommonCases {

    private CommonCases() {}

    static List<Case> of(Case tour) {
        List<String> lines = tour.lines();
        if (lines.isEmpty()) {
            return List.of();
        }
        return List.of(
                new Case(Case.Aim.END_OF_INPUT, tour.seed(), List.of()),
                new Case(Case.Aim.END_OF_INPUT, tour.seed(), lines.subList(0, lines.size() / 2)),
                new Case(Case.Aim.END_OF_INPUT, tour.seed(), lines.subList(0, lines.size() - 1)),
                typed(tour, line -> Stream.of(inOtherCase(line))),
                typed(tour, line -> Stream.of("  " + line)),
                typed(tour, line -> Stream.of(line + " ")),
                typed(tour, line -> Stream.of("\t" + line + "\t")),
                typed(tour, line -> Stream.of("", line)),
                typed(tour, line -> Stream.of("  ", "", line)));
    }

    private static Case typed(Case tour, Function<String, Stream<String>> way) {
        return new Case(
                Case.Aim.INPUT, tour.seed(), tour.lines().stream().flatMap(way).toList());
    }

    /** Capitals for small letters, and small letters for capitals. */
    static String inOtherCase(String line) {
        String capitals = Text.capitals(line);
        return capitals.equals(line) ? line.toLowerCase(Locale.ROOT) : capitals;
    }

    static Case inOtherCase(Case plain) {
        return plain.with(plain.lines().stream().map(CommonCases::inOtherCase).toList());
    }
}
