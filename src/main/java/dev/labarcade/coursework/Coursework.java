package dev.labarcade.coursework;

import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A game as a task for students. The task's text is {@code assignment.md} in the game's resource folder. */
public interface Coursework {

    Game<?> game();

    /** The options of the game that the task requires, where they are not the defaults. */
    default Map<String, String> required() {
        return Map.of();
    }

    /** Returns the values for the Mustache tags in the text: what this form of the game has, and its art and tables. */
    default Map<String, Object> insertions(Setup task) {
        return Map.of();
    }

    /** The pictures that a starter file has as constants, by their names there. */
    default Map<String, String> art() {
        return Map.of();
    }

    /** How the task says that the program must be written. */
    default List<CodingStandard> standards() {
        return List.of();
    }

    /** How a student's program is checked. */
    GameChecks checks();

    /** The game that the task requires, with these options changed. */
    default Setup setup(Map<String, String> given) {
        Map<String, String> values = new HashMap<>(required());
        given.forEach(
                (name, value) -> values.merge(name, value, (required, chosen) -> chosen.isBlank() ? required : chosen));
        return Setup.parse(game(), values, () -> Dice.MIN_SEED);
    }

    /** What a student's program is started with: the seed, and the options that it could not take for granted. */
    default List<String> arguments(Setup setup) {
        Map<String, String> defaults = Options.parse(game(), Map.of()).values();
        return Stream.concat(
                        Stream.of(Setup.SEED + "=" + setup.seed()),
                        setup.options().values().entrySet().stream()
                                .filter(option -> required().containsKey(option.getKey())
                                        || !option.getValue().equals(defaults.get(option.getKey())))
                                .map(option -> option.getKey() + "=" + option.getValue()))
                .toList();
    }

    /** The options that a student must name, because they are not the required ones. */
    default List<String> extras(Setup setup) {
        List<String> required = setup(Map.of()).withSeed(setup.seed()).arguments();
        return setup.arguments().stream()
                .filter(argument -> !required.contains(argument))
                .toList();
    }

    /** Runs to compare with, which together print every message. The first is short enough to be shown in full. */
    List<ExampleRun> examples();

    /** Returns the examples for any form of the game. The first is short enough to be shown in full. */
    default List<ExampleRun> examplesFor(Setup task) {
        return extras(task).isEmpty() ? examples() : examplesOfAnotherForm(task);
    }

    /** Together these print every message of that form. By default they have the input of the required examples. */
    default List<ExampleRun> examplesOfAnotherForm(Setup task) {
        return examples().stream()
                .filter(ExampleRun::isRequired)
                .map(example -> example.with(task.options().values()))
                .toList();
    }
}
