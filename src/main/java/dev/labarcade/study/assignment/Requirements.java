package dev.labarcade.study.assignment;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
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
 * What a teacher asks of a program, besides the form of the game.
 *
 * @param language null if any language will do
 * @param skipped the ids of the rules and standards that do not count
 * @param needsStandards whether a student is done only when the standards are met too
 */
public record Requirements(@Nullable StarterFile language, Set<String> skipped, boolean needsStandards) {

    public static final Requirements USUAL = new Requirements(null, Set.of(), false);

    public Requirements {
        skipped = Collections.unmodifiableSet(new TreeSet<>(skipped));
    }

    /**
     * Reads the fields {@code language}, {@code skip} and {@code standards} of a form or an address.
     *
     * @throws BadInput if a value is not allowed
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
     * Makes requirements from the values that are stored.
     *
     * @param ending the file ending of the language, or an empty text
     * @param skip ids with commas between them
     */
    public static Requirements of(String ending, String skip, boolean needsStandards) {
        return new Requirements(
                ending.isEmpty() ? null : StarterFile.withEnding(ending),
                Set.copyOf(List.of(StringUtils.tokenizeToStringArray(skip, ","))),
                needsStandards);
    }

    /**
     * Returns these requirements without the ids that only another form of the game has.
     *
     * @throws BadInput if the game has no such id at all, or if no rule is left
     */
    public Requirements fittedTo(Coursework coursework, Setup setup) {
        Set<String> fitting = new TreeSet<>(skipped);
        if (!skipped.isEmpty()) {
            Set<String> known = Judge.idsInAnyOf(List.of(coursework));
            for (String id : skipped) {
                if (!known.contains(id)) {
                    throw BadInput.of("skip", id, "the id of one of this game's rules or standards");
                }
            }
            Judge judge = new Judge(coursework, setup);
            if (judge.allRules().stream().map(Rule::id).allMatch(skipped::contains)) {
                throw new BadInput("That leaves out every rule. At least one must count.");
            }
            fitting.retainAll(judge.ids());
        }
        boolean hasStandards = coursework.standards().stream().anyMatch(standard -> !fitting.contains(standard.id()));
        return new Requirements(language, fitting, needsStandards && hasStandards);
    }

    /** Returns whether a program that meets these requirements also meets the others. */
    public boolean covers(Requirements other) {
        return (other.language == null || other.language == language)
                && other.skipped.containsAll(skipped)
                && (needsStandards || !other.needsStandards);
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

    /** Returns the fields that {@link #read} takes, without those that have their usual value. */
    public Map<String, String> fields() {
        Map<String, String> fields = new TreeMap<>(
                Map.of("language", ending(), "skip", skip(), "standards", needsStandards ? "needed" : ""));
        fields.values().removeIf(String::isEmpty);
        return fields;
    }
}
