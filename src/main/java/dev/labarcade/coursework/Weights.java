package dev.labarcade.coursework;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Holds how many points each rule and each coding standard is worth. By default a rule is worth 1 and a standard is
 * worth 0.
 */
public record Weights(Map<String, BigDecimal> given) {
    private static final Pattern PAIR = Pattern.compile("\\s*([\\w-]+)\\s*=\\s*(\\d{1,6}(?:\\.\\d{1,6})?)\\s*");

    /**
     * Parses weights that are written as {@code text=0,distance=3}.
     *
     * @param ids the ids of the assignment's rules and standards
     * @param idsElsewhere the ids of rules and standards that apply only to other games, or only with other options. A
     *     weight for one of these ids is accepted, and has no effect.
     * @throws BadInputException if an id is unknown or repeated, or a weight is not a number
     */
    public static Weights parse(String text, List<String> ids, Set<String> idsElsewhere) {
        Map<String, BigDecimal> given = new TreeMap<>();
        for (String pair : text.isBlank() ? List.<String>of() : List.of(text.split(",", -1))) {
            Matcher parts = PAIR.matcher(pair);
            if (!parts.matches()) {
                throw BadInputException.of(
                        "Each weight", pair, "an id, = and a number from 0 up, as in text=0,input=0.5");
            }
            if (!ids.contains(parts.group(1)) && !idsElsewhere.contains(parts.group(1))) {
                throw new BadInputException("There is no rule or standard \"" + TextUtils.excerpt(parts.group(1))
                        + "\" to give a weight. There are " + String.join(", ", ids) + ".");
            }
            if (given.put(parts.group(1), new BigDecimal(parts.group(2)).stripTrailingZeros()) != null) {
                throw new BadInputException(parts.group(1) + " is given a weight twice.");
            }
        }
        return new Weights(given);
    }

    public BigDecimal of(Rule rule) {
        return given.getOrDefault(rule.id(), BigDecimal.ONE);
    }

    public BigDecimal of(CodingStandard standard) {
        return given.getOrDefault(standard.id(), BigDecimal.ZERO);
    }

    /** Returns the weights in the format that {@link #parse} reads. */
    public String text() {
        return given.entrySet().stream()
                .map(weight -> weight.getKey() + "=" + weight.getValue().toPlainString())
                .collect(Collectors.joining(","));
    }
}
