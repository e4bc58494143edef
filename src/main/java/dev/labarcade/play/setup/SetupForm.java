package dev.labarcade.play.setup;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.system.web.FormFields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;

/**
 * A game's seed and options as the user typed them, which may be invalid. The values are held in a map because each
 * game has different options.
 */
public record SetupForm(Game<?> game, Map<String, String> typed, Wording wording) {

    /**
     * One input field of the form.
     *
     * @param choices the values of a drop-down list, or an empty list for a text field
     * @param allowed a description of the values that are allowed
     * @param error the reason why the value is not allowed, or null if the value is valid
     */
    public record Field(
            String name,
            String label,
            String value,
            List<String> choices,
            String allowed,
            @Nullable String error) {}

    public static SetupForm of(Game<?> game, MultiValueMap<String, String> fields, WordingRepository wordings) {
        Map<String, String> typed = new HashMap<>();
        Setup.names(game).forEach(name -> FormFields.single(fields, name).ifPresent(value -> typed.put(name, value)));
        String wording = FormFields.single(fields, Wording.PARAMETER)
                .map(TextUtils::tidy)
                .orElse("");
        return new SetupForm(game, typed, wordings.named(game, wording));
    }

    public static SetupForm of(Setup setup) {
        Map<String, String> typed = new HashMap<>(setup.options().values());
        typed.put(Setup.SEED, String.valueOf(setup.seed()));
        return new SetupForm(setup.game(), typed, setup.wording());
    }

    public boolean namesSeed() {
        return FormFields.text(typed.get(Setup.SEED)).isPresent();
    }

    /**
     * Returns the setup that this form describes, using defaults for the fields that were left out.
     *
     * @throws BadInputException if a value is not allowed
     */
    public Setup setup(IntSupplier defaultSeed) {
        return Setup.parse(game, typed, defaultSeed).withWording(wording);
    }

    /**
     * Returns the setup that this form describes. An option that the form leaves out gets the value that the
     * programming assignment requires.
     */
    public Setup taskOf(Coursework coursework) {
        return coursework.setup(typed).withWording(wording);
    }

    public List<Field> fields() {
        Field seed = field(
                Setup.SEED,
                "Seed",
                "",
                List.of(),
                "The same number gives the same game. Leave it empty for a surprise.");
        return Stream.concat(optionFields().stream(), Stream.of(seed)).toList();
    }

    public List<Field> optionFields() {
        return game.options().stream()
                .map(option ->
                        field(option.name(), option.label(), option.fallback(), option.choices(), option.allowed()))
                .toList();
    }

    /**
     * Returns whether the game ignores the seed when the named option has the given value. The page then hides the seed
     * field.
     */
    public boolean ignoresSeed(String name, String choice) {
        return !game.usesSeed(Options.parse(game, Map.of(name, choice)));
    }

    public SetupForm withoutWrongValues() {
        Map<String, String> valid = new HashMap<>(typed);
        for (Field field : fields()) {
            if (field.error() != null) {
                valid.remove(field.name());
            }
        }
        return new SetupForm(game, valid, wording);
    }

    public Optional<String> firstError() {
        return fields().stream()
                .flatMap(field -> Stream.ofNullable(field.error()))
                .findFirst();
    }

    private Field field(String name, String label, String fallback, List<String> choices, String allowed) {
        String value = typed.getOrDefault(name, fallback);
        try {
            Setup.parse(game, Map.of(name, value), () -> Dice.MIN_SEED);
            return new Field(name, label, value, choices, allowed, null);
        } catch (BadInputException bad) {
            return new Field(name, label, value, choices, allowed, bad.getMessage());
        }
    }

    /** Returns the label that a drop-down list shows for one value of the named option. */
    public String inWords(String name, String choice) {
        for (Option option : game.options()) {
            if (option.name().equals(name)) {
                return option.words().apply(choice);
            }
        }
        return choice;
    }
}
