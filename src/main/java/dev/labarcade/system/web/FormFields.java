package dev.labarcade.system.web;

import dev.labarcade.engine.Option;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.system.Tokens;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;

/** Parses and validates the values of form fields. A null value means that the field was not sent. */
public final class FormFields {

    public static final String BAD_ENCODING =
            "The request is not well encoded. Send its fields as UTF-8, with each % followed by two hex digits.";

    private FormFields() {}

    /** Returns the value trimmed and in Unicode NFC, or empty if the value is missing or blank. */
    public static Optional<String> text(@Nullable String given) {
        String value = given == null ? "" : TextUtils.tidy(given);
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    /**
     * Returns whichever of the allowed {@code words} equals the field's value, ignoring case. If the value is
     * missing or blank, returns the first of the words as the default.
     *
     * @throws BadInputException if the value matches none of the words
     */
    public static String choice(String name, @Nullable String given, String... words) {
        return Option.oneOf(name, name, words).read(text(given).orElse(""));
    }

    /**
     * Returns the field's value as a number, or empty if the value is missing or blank.
     *
     * @throws BadInputException if the value is not a whole number from 0 to {@code max}
     */
    public static Optional<Integer> number(String name, @Nullable String given, int max) {
        Optional<String> value = text(given);
        if (value.isEmpty()) {
            return Optional.empty();
        }
        Optional<Integer> number = TextUtils.number(value.get(), 0, max);
        if (number.isEmpty()) {
            throw BadInputException.of(name, value.get(), "a whole number from 0 to " + max);
        }
        return number;
    }

    /**
     * Returns {@code given} if it is a well-formed token, and otherwise a new token. Forms carry a token in a hidden
     * field, so that the server can recognise a form that is submitted twice.
     */
    public static String token(@Nullable String given) {
        String token = text(given).orElse("");
        return Tokens.isWellFormed(token) ? token : Tokens.fresh();
    }

    /**
     * Returns the value of the named field, or empty if the field was not sent. Use this method when the field's name
     * is known only at run time, as with a game's options.
     *
     * @throws BadInputException if the field was sent more than once
     */
    public static Optional<String> single(MultiValueMap<String, String> fields, String name) {
        List<String> given = fields.getOrDefault(name, List.of());
        if (given.size() > 1) {
            throw repeated(name);
        }
        return given.isEmpty() ? Optional.empty() : Optional.of(given.get(0));
    }

    public static BadInputException repeated(String name) {
        return new BadInputException(name + " may be given only once.");
    }
}
