package dev.labarcade.engine;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The validated values of a game's options, keyed by option name. Defaults are filled in, and the entries are in the
 * order of {@link Game#options}.
 */
public record Options(Map<String, String> values) {

    /**
     * Reads a game's options from a map of names to values. Names that are not options of the game are ignored.
     *
     * @throws BadInputException if a value is not allowed
     */
    public static Options parse(Game<?> game, Map<String, String> given) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Option option : game.options()) {
            String value = option.read(given.getOrDefault(option.name(), ""));
            boolean isOmittedDefault = option.isLate() && value.equals(option.fallback());
            if (!value.isEmpty() && !isOmittedDefault) {
                values.put(option.name(), value);
            }
        }
        return new Options(Collections.unmodifiableMap(values));
    }

    /** Reads a game's options from a query string that {@link #query} produced. */
    public static Options fromQuery(Game<?> game, String query) {
        Map<String, String> given = new HashMap<>();
        for (String pair : query.split("&", -1)) {
            String[] nameAndValue = pair.split("=", 2);
            if (nameAndValue.length == 2) {
                given.putIfAbsent(nameAndValue[0], URLDecoder.decode(nameAndValue[1], StandardCharsets.UTF_8));
            }
        }
        return parse(game, given);
    }

    /** Returns the option's value, or an empty string if the option was not given and has no default. */
    public String get(Option option) {
        return values.getOrDefault(option.name(), option.fallback());
    }

    public int number(Option option) {
        return Integer.parseInt(get(option));
    }

    /** Returns the options as a query string. Equal options always give equal strings. */
    public String query() {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + URLEncoder.encode(entry.getValue(), StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
    }
}
