package dev.labarcade.support;

import dev.labarcade.engine.Assignment;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Games;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Transcript;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** Makes runs of any of the games, with any seed and options, from commands both sensible and not. */
public final class AnyRuns {

    private AnyRuns() {}

    public static Arbitrary<Transcript> of(Games games) {
        return Arbitraries.of(games.all())
                .flatMap(game -> Combinators.combine(
                                setups(game), commands(game).list().ofMaxSize(50))
                        .as((setup, commands) -> new Transcript(setup, commands, true)));
    }

    private static Arbitrary<Setup> setups(Game<?> game) {
        Arbitrary<Map<String, String>> options =
                Arbitraries.of(game.assignment().examples()).map(Assignment.Example::options);
        return Combinators.combine(Arbitraries.integers().between(Dice.MIN_SEED, Dice.MAX_SEED), options)
                .as((seed, chosen) -> new Setup(game, seed, Options.parse(game, chosen)));
    }

    private static Arbitrary<Command> commands(Game<?> game) {
        List<String> sensible = game.assignment().examples().stream()
                .flatMap(example -> example.commands().stream())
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
