package dev.labarcade.play.setup;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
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

/** A game's seed and options as they were typed, right or wrong. Their names differ from game to game. */
public record SetupForm(Game<?> game, Map<String, String> typed, Wording wording) {

    /**
     * One field as a page shows it.
     *
     * @param choices every value, or none for a text field
     * @param error why the value is not allowed, if it is not
     */
    public record Field(
            String name,
            String label,
            String value,
            List<String> choices,
            String allowed,
            @Nullable String error) {}

    public static SetupForm of(Game<?> game, MultiValueMap<String, String> fields, Wordings wordings) {
        Map<String, String> typed = new HashMap<>();
        Setup.names(game).forEach(name -> FormFields.single(fields, name).ifPresent(value -> typed.put(name, value)));
        String wording =
                FormFields.single(fields, Wording.PARAMETER).map(Text::tidy).orElse("");
        return new SetupForm(game, typed, wordings.named(game, wording));
    }

    /** A form that is filled in with all of a setup. */
    public static SetupForm of(Setup setup) {
        Map<String, String> typed = new HashMap<>(setup.options().values());
        typed.put(Setup.SEED, String.valueOf(setup.seed()));
        return new SetupForm(setup.game(), typed, setup.wording());
    }

    public boolean namesSeed() {
        return FormFields.text(typed.get(Setup.SEED)).isPresent();
    }

    /**
     * The setup, with the defaults for what was left out.
     *
     * @throws BadInput if a value is not allowed
     */
    public Setup setup(IntSupplier defaultSeed) {
        return Setup.parse(game, typed, defaultSeed).in(wording);
    }

    /** The same with an assignment's required options for what was left out. */
    public Setup taskOf(Coursework coursework) {
        return coursework.setup(typed).in(wording);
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

    /** Whether this choice in a list makes the seed pointless, so that the page can hide its field. */
    public boolean ignoresSeed(String name, String choice) {
        return !game.usesSeed(Options.parse(game, Map.of(name, choice)));
    }

    public SetupForm withoutWrongValues() {
        Map<String, String> right = new HashMap<>(typed);
        for (Field field : fields()) {
            if (field.error() != null) {
                right.remove(field.name());
            }
        }
        return new SetupForm(game, right, wording);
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
        } catch (BadInput bad) {
            return new Field(name, label, value, choices, allowed, bad.getMessage());
        }
    }

    /** What a list calls one of an option's values. */
    public String inWords(String name, String choice) {
        return game.options().stream()
                .filter(option -> option.name().equals(name))
                .map(option -> option.words().apply(choice))
                .findFirst()
                .orElse(choice);
    }
}
