package dev.labarcade.engine;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The checked value of each of a game's options, with the defaults filled in, in the game's own order. */
public record Options(Map<String, String> values) {

    /**
     * Reads a game's options from named values. Other names are passed over.
     *
     * @throws BadInput if a value is not allowed
     */
    public static Options parse(Game<?> game, Map<String, String> given) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Option option : game.options()) {
            String value = option.read(given.getOrDefault(option.name(), ""));
            if (!value.isEmpty() && !(option.isLate() && value.equals(option.fallback()))) {
                values.put(option.name(), value);
            }
        }
        return new Options(Collections.unmodifiableMap(values));
    }

    /** The reverse of {@link #query}. */
    public static Options fromQuery(Game<?> game, String query) {
        return parse(
                game,
                Arrays.stream(query.split("&"))
                        .map(pair -> pair.split("=", 2))
                        .filter(pair -> pair.length == 2)
                        .collect(Collectors.toMap(
                                pair -> pair[0],
                                pair -> URLDecoder.decode(pair[1], StandardCharsets.UTF_8),
                                (first, second) -> first)));
    }

    /** The option's value; empty if it has no default and was not given. */
    public String get(Option option) {
        return values.getOrDefault(option.name(), option.fallback());
    }

    public int number(Option option) {
        return Integer.parseInt(get(option));
    }

    /** The options as a query string. Equal options give equal strings. */
    public String query() {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + URLEncoder.encode(entry.getValue(), StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
    }
}
