package dev.labarcade.coursework;

import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Describes a game as a programming assignment. The assignment's text is {@code assignment.md} in the game's resource
 * folder.
 */
public interface Coursework {

    Game<?> game();

    /** Returns the option values that the assignment requires, where those values differ from the game's defaults. */
    default Map<String, String> required() {
        return Map.of();
    }

    /**
     * Returns the values for the Mustache tags in {@code assignment.md}. The values include the game's ASCII art, its
     * tables, and flags that say which game features are switched on in {@code setup}.
     */
    default Map<String, Object> insertions(Setup setup) {
        return Map.of();
    }

    /**
     * Returns the ASCII pictures for the source file that students start from. Each key is the name of the constant
     * that holds the picture in that file.
     */
    default Map<String, String> art() {
        return Map.of();
    }

    /** Returns the coding standards that the student's source code must meet. */
    default List<CodingStandard> standards() {
        return List.of();
    }

    /** Returns the rules, test cases and checks for a student's program. */
    GameChecks checks();

    /** Returns the assignment's setup. Any non-blank option in {@code given} overrides the assignment's own value. */
    default Setup setup(Map<String, String> given) {
        Map<String, String> values = new HashMap<>(given);
        required().forEach((name, value) -> {
            if (given.getOrDefault(name, "").isBlank()) {
                values.put(name, value);
            }
        });
        return Setup.parse(game(), values, () -> Dice.MIN_SEED);
    }

    /**
     * Returns the command-line arguments for a student's program. The arguments are the seed, every option that the
     * assignment requires, and any other option that differs from the game's default.
     */
    default List<String> arguments(Setup setup) {
        Map<String, String> defaults = Options.parse(game(), Map.of()).values();
        List<String> arguments = new ArrayList<>();
        arguments.add(Setup.SEED + "=" + setup.seed());
        setup.options().values().forEach((name, value) -> {
            if (required().containsKey(name) || !value.equals(defaults.get(name))) {
                arguments.add(name + "=" + value);
            }
        });
        return List.copyOf(arguments);
    }

    /** Returns each option in which {@code setup} differs from the standard assignment, as {@code name=value}. */
    default List<String> extras(Setup setup) {
        List<String> required = setup(Map.of()).withSeed(setup.seed()).arguments();
        return setup.arguments().stream()
                .filter(argument -> !required.contains(argument))
                .toList();
    }

    /**
     * Returns example runs that students can compare their output with. Each of the game's messages must appear in at
     * least one run. The first run must be short enough to be shown in full.
     */
    List<ExampleRun> examples();

    /**
     * Returns example runs that suit the options of the given setup. The first run is short enough to be shown in full.
     */
    default List<ExampleRun> examplesFor(Setup setup) {
        return extras(setup).isEmpty() ? examples() : examplesOfAnotherForm(setup);
    }

    /**
     * Returns examples for a variant of the assignment that has different game options. Each message that the variant
     * can print must appear in at least one example.
     *
     * <p>The default implementation applies the variant's options to the standard {@link #examples}. It skips examples
     * that show an optional feature or a partly built game.
     */
    default List<ExampleRun> examplesOfAnotherForm(Setup setup) {
        return examples().stream()
                .filter(ExampleRun::isRequired)
                .map(example -> example.with(setup.options().values()))
                .toList();
    }
}
