package dev.labarcade.system.web;

import dev.labarcade.engine.BadInput;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Text;
import dev.labarcade.system.Tokens;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** The fields of a query or a form, as they were sent. Spring's binding would split {@code c,d} at its comma. */
public record Fields(Map<String, List<String>> values) {

    public static Fields of(HttpServletRequest request) {
        Map<String, List<String>> values = new HashMap<>();
        request.getParameterMap()
                .forEach((name, given) -> values.put(
                        name,
                        Stream.of(given)
                                .map(value -> Objects.requireNonNullElse(value, ""))
                                .toList()));
        return new Fields(values);
    }

    /** Reads the query alone. Asking the container would make it consume a body that claims to be a form. */
    public static Fields ofQuery(HttpServletRequest request) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (String pair : StringUtils.tokenizeToStringArray(request.getQueryString(), "&")) {
            String[] parts = pair.split("=", 2);
            values.computeIfAbsent(decode(parts[0]), name -> new ArrayList<>())
                    .add(parts.length > 1 ? decode(parts[1]) : "");
        }
        return new Fields(values);
    }

    private static String decode(String encoded) {
        try {
            return URLDecoder.decode(encoded, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw new BadInput(Causes.BAD_ENCODING);
        }
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public List<String> all(String name) {
        return values.getOrDefault(name, List.of());
    }

    /** The tidied value of a field that may be given once; empty if it is missing or blank. */
    public Optional<String> one(String name) {
        if (all(name).size() > 1) {
            throw new BadInput(name + " may be given only once.");
        }
        return all(name).stream().findFirst().map(Text::tidy).filter(value -> !value.isEmpty());
    }

    /** One of these words, in either case. The first is the default. */
    public String choice(String name, String... words) {
        return Option.oneOf(name, name, words).read(one(name).orElse(""));
    }

    public Optional<Integer> number(String name, int max) {
        return one(name)
                .map(value -> Text.number(value, 0, max)
                        .orElseThrow(() -> BadInput.of(name, value, "a whole number from 0 to " + max)));
    }

    /** The token by which a form is known when it is sent again; a fresh one if it has none. */
    public String token(String name) {
        return one(name).filter(Tokens::isWellFormed).orElseGet(Tokens::fresh);
    }

    /** The game with the seed and options among these fields, and the defaults for the rest. */
    public Setup setup(Game<?> game, IntSupplier defaultSeed) {
        Map<String, String> given = new HashMap<>();
        Setup.names(game).forEach(name -> one(name).ifPresent(value -> given.put(name, value)));
        return Setup.parse(game, given, defaultSeed);
    }
}
