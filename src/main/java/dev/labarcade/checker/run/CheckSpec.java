package dev.labarcade.checker.run;

import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.Report;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Describes what the students' programs are checked against.
 *
 * @param setup the game's options and wording. Its seed is ignored, because each test case has its own.
 * @param skipped the ids of the rules and coding standards to leave out
 * @param caseSet the seed from which the set of test cases is generated
 * @param rules the rules that count towards the mark
 * @param language the language that programs must be written in, or empty if any language is allowed
 */
public record CheckSpec(
        Coursework coursework,
        Setup setup,
        Set<String> skipped,
        int caseSet,
        List<Rule> rules,
        Optional<Language> language) {
    public CheckSpec(Coursework coursework, Setup setup, Set<String> skipped, int caseSet) {
        this(coursework, setup, skipped, caseSet, rulesOf(new Judge(coursework, setup), skipped), Optional.empty());
    }

    /**
     * Returns a copy of this spec that requires the language with the given file extension. An empty extension
     * allows any language.
     */
    public CheckSpec inLanguage(String extension) {
        Optional<Language> only = extension.isEmpty() ? Optional.empty() : Optional.of(Language.withEnding(extension));
        return new CheckSpec(coursework, setup, skipped, caseSet, rules, only);
    }

    public List<CodingStandard> standards() {
        return coursework.standards().stream()
                .filter(standard -> !skipped.contains(standard.id()))
                .toList();
    }

    /** Returns the ids of all the rules and coding standards for the chosen game options, including skipped ones. */
    public List<String> ids() {
        return new Judge(coursework, setup).ids();
    }

    /** Returns the assignment's stages, up to and including the stage that is being checked. */
    List<Setup> stages() {
        return coursework.checks().stages(setup);
    }

    /**
     * Returns the rules that are specific to this game. Rules that all games share, such as the rule about reading
     * input, are left out.
     *
     * @param stage the game's options for one stage of the assignment. Students may build the program in stages, adding
     *     a few rules at a time.
     */
    List<Rule> gameRulesOf(Setup stage) {
        return coursework.checks().rules(stage.options());
    }

    /** Returns a report in which every rule has the status UNKNOWN, meaning neither passed nor failed. */
    Report unknownReport() {
        return Report.withAllRules(setup, rules, Report.Status.UNKNOWN);
    }

    /**
     * Returns the rules to check a program against, without those that the user asked to skip.
     *
     * @param skipped the ids of the rules and coding standards to skip
     * @throws CannotCheckException if one of those ids is unknown, or if no rule is left
     */
    private static List<Rule> rulesOf(Judge judge, Set<String> skipped) {
        List<String> ids = judge.ids();
        // The user may ask to skip these common rules even when they do not apply to the chosen game.
        Set<String> commonIds = Set.of(Rule.INPUT.id(), Rule.END_OF_INPUT.id(), Rule.DICE.id());
        for (String id : skipped) {
            if (!ids.contains(id) && !commonIds.contains(id)) {
                throw new CannotCheckException("There is no rule \"" + TextUtils.excerpt(id)
                        + "\" to skip. The rules are " + String.join(", ", ids) + ".");
            }
        }
        List<Rule> rules = judge.rules().stream()
                .filter(rule -> !skipped.contains(rule.id()))
                .toList();
        if (rules.isEmpty()) {
            throw new CannotCheckException("That skips every rule, and leaves nothing to check.");
        }
        return rules;
    }
}
