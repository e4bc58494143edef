package dev.labarcade.engine;

import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.engine.text.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Everything that is fixed before a game's first command. A setup and a list of commands determine the whole game. */
public record Setup(Game<?> game, int seed, Options options, Wording wording) {

    public static final String SEED = "seed";

    /** Creates a setup that uses the game's default wording. */
    public Setup(Game<?> game, int seed, Options options) {
        this(game, seed, options, game.wording());
    }

    /**
     * Reads the seed and the game's options from a map of names to values. Any other names are ignored.
     *
     * @throws BadInputException if a value is not allowed
     */
    public static Setup parse(Game<?> game, Map<String, String> given, IntSupplier defaultSeed) {
        String seed = TextUtils.tidy(given.getOrDefault(SEED, ""));
        return new Setup(game, seed.isEmpty() ? defaultSeed.getAsInt() : readSeed(seed), Options.parse(game, given));
    }

    /**
     * Creates a setup from a stored seed and stored options, which are in the format of {@link Options#query}.
     *
     * @throws BadInputException if a value is not allowed
     */
    public static Setup restore(Game<?> game, int seed, String options) {
        return new Setup(game, readSeed(String.valueOf(seed)), Options.fromQuery(game, options));
    }

    private static int readSeed(String seed) {
        return TextUtils.number(seed, Dice.MIN_SEED, Dice.MAX_SEED)
                .orElseThrow(() -> BadInputException.of(
                        SEED, seed, "a whole number from " + Dice.MIN_SEED + " to " + Dice.MAX_SEED));
    }

    public Setup withWording(Wording other) {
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

    /** Returns the names that {@link #parse} reads for a game: {@code seed} and the name of each option. */
    public static List<String> names(Game<?> game) {
        return Stream.concat(Stream.of(SEED), game.options().stream().map(Option::name))
                .toList();
    }

    public Step start() {
        return State.opening(game, this);
    }

    /**
     * Returns this setup plus any options that the player chose at a prompt, such as the size of the board. Another
     * player can use the returned setup to play under the same conditions.
     */
    public Setup asPlayed(State<?> state) {
        Map<String, String> chosen = state.chosen();
        // Calling with() parses all the options again. This method runs on every move, so skip that work if nothing has
        // changed.
        return options.values().entrySet().containsAll(chosen.entrySet()) ? this : with(chosen);
    }

    public String gameId() {
        return game.about().id();
    }

    /** Returns the seed and the options as the {@code name=value} arguments that a student's program receives. */
    public List<String> arguments() {
        return List.of((SEED + "=" + seed + "&" + options.query()).split("&"));
    }

    /** Describes the options that differ from the game's defaults, as in "8 by 8, with distances". */
    public String inWords() {
        return inWordsBeside(Options.parse(game, Map.of()));
    }

    /** Describes the options whose values differ from those in {@code usual}, as in "8 by 8, with distances". */
    public String inWordsBeside(Options usual) {
        return game.options().stream()
                .filter(option -> !options.get(option).equals(usual.get(option)))
                .map(option -> option.words().apply(options.get(option)))
                .collect(Collectors.joining(", "));
    }

    /** Returns the URL query string that specifies this setup's seed, options and wording. */
    public String query() {
        return SEED + "=" + seed + queryWithoutSeed();
    }

    /** Returns the part of {@link #query} after the seed. Each parameter in the result has a leading {@code &}. */
    public String queryWithoutSeed() {
        return Stream.concat(arguments().stream().skip(1), wording.parameter().stream())
                .map(pair -> "&" + pair)
                .collect(Collectors.joining());
    }
}
