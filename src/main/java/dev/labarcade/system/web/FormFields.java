package dev.labarcade.system.web;

import dev.labarcade.engine.Option;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.system.Tokens;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;

/** Checks the text of a form's fields, each of which may be missing. */
public final class FormFields {

    public static final String BAD_ENCODING =
            "The request is not well encoded. Send its fields as UTF-8, with each % followed by two hex digits.";

    private FormFields() {}

    /** The tidied text; empty if it is missing or blank. */
    public static Optional<String> text(@Nullable String given) {
        String value = given == null ? "" : Text.tidy(given);
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    /** One of these words, in either case. The first is the default. */
    public static String choice(String name, @Nullable String given, String... words) {
        return Option.oneOf(name, name, words).read(text(given).orElse(""));
    }

    public static Optional<Integer> number(String name, @Nullable String given, int max) {
        Optional<String> value = text(given);
        if (value.isEmpty()) {
            return Optional.empty();
        }
        Optional<Integer> number = Text.number(value.get(), 0, max);
        if (number.isEmpty()) {
            throw BadInput.of(name, value.get(), "a whole number from 0 to " + max);
        }
        return number;
    }

    /** The token by which a form is known when it is sent again; a fresh one if it has none. */
    public static String token(@Nullable String given) {
        String token = text(given).orElse("");
        return Tokens.isWellFormed(token) ? token : Tokens.fresh();
    }

    /** The value of a field that no form record can declare. It may be given once. */
    public static Optional<String> single(MultiValueMap<String, String> fields, String name) {
        List<String> given = fields.getOrDefault(name, List.of());
        if (given.size() > 1) {
            throw repeated(name);
        }
        return given.isEmpty() ? Optional.empty() : Optional.of(given.get(0));
    }

    public static BadInput repeated(String name) {
        return new BadInput(name + " may be given only once.");
    }
}
