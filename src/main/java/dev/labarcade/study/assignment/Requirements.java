package dev.labarcade.study.assignment;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.judge.Judge;
import dev.labarcade.system.web.FormFields;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.util.MultiValueMap;
import org.springframework.util.StringUtils;

/**
 * What a teacher requires of a student's program, apart from the game's options and wording.
 *
 * @param language the required programming language, or null if any language is allowed
 * @param skipped the ids of the rules and coding standards that do not count
 * @param needsStandards whether the program must also meet the coding standards to complete the task
 */
public record Requirements(@Nullable StarterLanguage language, Set<String> skipped, boolean needsStandards) {

    public static final Requirements USUAL = new Requirements(null, Set.of(), false);

    public Requirements {
        skipped = Collections.unmodifiableSet(new TreeSet<>(skipped));
    }

    /**
     * Reads the fields {@code language}, {@code skip} and {@code standards} from a form or a query string.
     *
     * @throws BadInputException if a value is not allowed
     */
    public static Requirements read(MultiValueMap<String, String> fields) {
        String language = FormFields.single(fields, "language").orElse("");
        String standards = FormFields.single(fields, "standards").orElse("");
        return of(
                language.isBlank() ? "" : FormFields.choice("language", language, "c", "cpp", "java", "py"),
                String.join(",", fields.getOrDefault("skip", List.of())),
                FormFields.choice("standards", standards, "advised", "needed").equals("needed"));
    }

    /**
     * Creates requirements from their stored values.
     *
     * @param ending the file extension of the required language, or an empty string for any language
     * @param skip the ids of the rules and coding standards that do not count, separated by commas
     */
    public static Requirements of(String ending, String skip, boolean needsStandards) {
        return new Requirements(
                ending.isEmpty() ? null : StarterLanguage.withEnding(ending),
                Set.copyOf(List.of(StringUtils.tokenizeToStringArray(skip, ","))),
                needsStandards);
    }

    /**
     * Validates these requirements, and returns a copy without the settings that have no effect on the given game.
     *
     * @throws BadInputException if a skipped rule or coding standard does not exist in this game, or if every rule is
     *     skipped
     */
    public Requirements fittedTo(Coursework coursework, Setup setup) {
        Set<String> stillSkipped = new TreeSet<>(skipped);
        if (!skipped.isEmpty()) {
            Set<String> known = Judge.idsInAnyOf(List.of(coursework));
            for (String id : skipped) {
                if (!known.contains(id)) {
                    throw BadInputException.of("skip", id, "the id of one of this game's rules or standards");
                }
            }
            Judge judge = new Judge(coursework, setup);
            if (judge.allRules().stream().map(Rule::id).allMatch(skipped::contains)) {
                throw new BadInputException("That leaves out every rule. At least one must count.");
            }
            // Some rules are checked only with certain game options. Keep just the ids that apply with these options.
            stillSkipped.retainAll(judge.ids());
        }
        boolean hasStandards =
                coursework.standards().stream().anyMatch(standard -> !stillSkipped.contains(standard.id()));
        return new Requirements(language, stillSkipped, needsStandards && hasStandards);
    }

    /** Returns whether every program that meets these requirements also meets {@code other}. */
    public boolean covers(Requirements other) {
        boolean coversLanguage = other.language == null || other.language == language;
        boolean coversRules = other.skipped.containsAll(skipped);
        boolean coversStandards = needsStandards || !other.needsStandards;
        return coversLanguage && coversRules && coversStandards;
    }

    public boolean counts(String id) {
        return !skipped.contains(id);
    }

    public String ending() {
        return language == null ? "" : language.ending();
    }

    public String skip() {
        return String.join(",", skipped);
    }

    /**
     * Returns these requirements as the form fields that {@link #read} accepts. Fields with default values are omitted.
     */
    public Map<String, String> fields() {
        Map<String, String> fields = new TreeMap<>(
                Map.of("language", ending(), "skip", skip(), "standards", needsStandards ? "needed" : ""));
        fields.values().removeIf(String::isEmpty);
        return fields;
    }
}
