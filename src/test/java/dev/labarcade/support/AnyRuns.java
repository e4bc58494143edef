package dev.labarcade.support;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** Generates random runs for property tests, with any game, seed and options, and both valid and invalid commands. */
public final class AnyRuns {

    private AnyRuns() {}

    public static Arbitrary<Run> of(Courseworks courseworks) {
        return Arbitraries.of(courseworks.all())
                .flatMap(coursework -> Combinators.combine(
                                setups(coursework), commands(coursework).list().ofMaxSize(50))
                        .as((setup, commands) -> new Run(setup, commands)));
    }

    private static Arbitrary<Setup> setups(Coursework coursework) {
        Arbitrary<Map<String, String>> options =
                Arbitraries.of(coursework.examples()).map(ExampleRun::options);
        return Combinators.combine(Arbitraries.integers().between(Dice.MIN_SEED, Dice.MAX_SEED), options)
                .as((seed, chosen) -> Setup.parse(coursework.game(), chosen, () -> seed));
    }

    private static Arbitrary<Command> commands(Coursework coursework) {
        List<String> sensible = coursework.examples().stream()
                .flatMap(example -> example.lines().stream())
                .toList();
        Arbitrary<String> anyText =
                Arbitraries.strings().ofMaxLength(3).filter(text -> text.chars().noneMatch(Character::isISOControl));
        Arbitrary<String> lines = Arbitraries.frequencyOf(
                Tuple.of(6, Arbitraries.of(sensible)),
                Tuple.of(
                        3,
                        Arbitraries.strings()
                                .withCharRange('a', 'f')
                                .ofMinLength(1)
                                .ofMaxLength(2)),
                Tuple.of(1, Arbitraries.of("😀", "e\u0301", "<b>", "c,d", "\"", "a&b=c", "+", "%")),
                Tuple.of(1, anyText));
        return lines.map(Command::parse).filter(Optional::isPresent).map(Optional::get);
    }
}
