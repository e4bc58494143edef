package dev.labarcade.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** All that is fixed before the first command: with the commands, it decides the whole game. */
public record Setup(Game<?> game, int seed, Options options) {

    public static final String SEED = "seed";

    /**
     * Reads the seed and the game's options from named values. Other names are passed over.
     *
     * @throws BadInput if a value is not allowed
     */
    public static Setup parse(Game<?> game, Map<String, String> given, IntSupplier defaultSeed) {
        String seed = Text.tidy(given.getOrDefault(SEED, ""));
        return new Setup(game, seed.isEmpty() ? defaultSeed.getAsInt() : parseSeed(seed), Options.parse(game, given));
    }

    private static int parseSeed(String seed) {
        return Text.number(seed, Dice.MIN_SEED, Dice.MAX_SEED)
                .orElseThrow(
                        () -> BadInput.of(SEED, seed, "a whole number from " + Dice.MIN_SEED + " to " + Dice.MAX_SEED));
    }

    /** Every name that {@link #parse} reads for a game. */
    public static List<String> names(Game<?> game) {
        return Stream.concat(Stream.of(SEED), game.options().stream().map(Option::name))
                .toList();
    }

    public Step start() {
        return Run.start(game, seed, options);
    }

    /** The setup that gives a friend the game that this run has become. */
    public Setup asPlayed(Run<?> run) {
        Map<String, String> values = new HashMap<>(options.values());
        values.putAll(run.chosen());
        return new Setup(game, seed, Options.parse(game, values));
    }

    public String gameId() {
        return game.about().id();
    }

    /** The query string that asks for this very game. */
    public String query() {
        String rest = options.query();
        return SEED + "=" + seed + (rest.isEmpty() ? "" : "&" + rest);
    }
}
