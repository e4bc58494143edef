package dev.labarcade.engine;

import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that is fixed before the first command: with the commands, it decides the whole game. */
public record Setup(Game<?> game, int seed, Options options, Wording wording) {

    public static final String SEED = "seed";

    /** A setup in the game's own words. */
    public Setup(Game<?> game, int seed, Options options) {
        this(game, seed, options, game.wording());
    }

    /**
     * Reads the seed and the game's options from named values. Other names are passed over.
     *
     * @throws BadInput if a value is not allowed
     */
    public static Setup parse(Game<?> game, Map<String, String> given, IntSupplier defaultSeed) {
        String seed = Text.tidy(given.getOrDefault(SEED, ""));
        return new Setup(game, seed.isEmpty() ? defaultSeed.getAsInt() : readSeed(seed), Options.parse(game, given));
    }

    /**
     * A setup from the seed and the {@link Options#query options} as they are stored.
     *
     * @throws BadInput if a value is not allowed
     */
    public static Setup restore(Game<?> game, int seed, String options) {
        return new Setup(game, readSeed(String.valueOf(seed)), Options.fromQuery(game, options));
    }

    private static int readSeed(String seed) {
        return Text.number(seed, Dice.MIN_SEED, Dice.MAX_SEED)
                .orElseThrow(
                        () -> BadInput.of(SEED, seed, "a whole number from " + Dice.MIN_SEED + " to " + Dice.MAX_SEED));
    }

    public Setup in(Wording other) {
        return new Setup(game, seed, options, other);
    }

    public boolean usesSeed() {
        return game.usesSeed(options);
    }

    /** Returns a copy of this setup with these options changed. */
    public Setup with(Map<String, String> changed) {
        Map<String, String> values = new HashMap<>(options.values());
        values.putAll(changed);
        return new Setup(game, seed, Options.parse(game, values), wording);
    }

    public Setup withSeed(int other) {
        return new Setup(game, other, options, wording);
    }

    /** Every name that {@link #parse} reads for a game. */
    public static List<String> names(Game<?> game) {
        return Stream.concat(Stream.of(SEED), game.options().stream().map(Option::name))
                .toList();
    }

    public Step start() {
        return State.opening(game, this);
    }

    /** The setup that gives a friend the game that this state belongs to. */
    public Setup asPlayed(State<?> state) {
        return with(state.chosen());
    }

    public String gameId() {
        return game.about().id();
    }

    /** The seed and the options as a student's program is given them. */
    public List<String> arguments() {
        return List.of((SEED + "=" + seed + "&" + options.query()).split("&"));
    }

    /** The options that are not the game's defaults, as in "8 by 8, with distances". */
    public String inWords() {
        return inWordsBeside(Options.parse(game, Map.of()));
    }

    /** Describes only the options that differ from {@code usual}. */
    public String inWordsBeside(Options usual) {
        return game.options().stream()
                .filter(option -> !options.get(option).equals(usual.get(option)))
                .map(option -> option.words().apply(options.get(option)))
                .collect(Collectors.joining(", "));
    }

    /** The query string that asks for this very game. */
    public String query() {
        return SEED + "=" + seed + andTheRest();
    }

    /** What follows the seed in that query, from its first {@code &} on. */
    public String andTheRest() {
        return Stream.concat(arguments().stream().skip(1), wording.parameter().stream())
                .map(pair -> "&" + pair)
                .collect(Collectors.joining());
    }
}
