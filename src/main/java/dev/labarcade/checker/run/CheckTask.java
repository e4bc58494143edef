package dev.labarcade.checker.run;

import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Text;
import dev.labarcade.judge.Judge;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What programs are checked against.
 *
 * @param setup the options and the wording; the cases bring their own seeds
 * @param skipped the ids of rules and standards to leave out
 * @param caseSet which set of cases is generated
 * @param rules those that count
 * @param language absent if any language will do
 */
public record CheckTask(
        Coursework coursework,
        Setup setup,
        Set<String> skipped,
        int caseSet,
        List<Rule> rules,
        Optional<Language> language) {
    public CheckTask(Coursework coursework, Setup setup, Set<String> skipped, int caseSet) {
        this(coursework, setup, skipped, caseSet, rulesOf(new Judge(coursework, setup), skipped), Optional.empty());
    }

    /** Returns this task for the language with the given file ending. An empty ending allows any language. */
    public CheckTask inLanguage(String ending) {
        Optional<Language> only = ending.isEmpty() ? Optional.empty() : Optional.of(Language.withEnding(ending));
        return new CheckTask(coursework, setup, skipped, caseSet, rules, only);
    }

    public List<CodingStandard> standards() {
        return coursework.standards().stream()
                .filter(standard -> !skipped.contains(standard.id()))
                .toList();
    }

    /** The ids of the game's rules and standards with these options, whether they count or not. */
    public List<String> ids() {
        return new Judge(coursework, setup).ids();
    }

    /**
     * The rules that count.
     *
     * @throws CannotCheckException if there is none, or a skipped one does not exist
     */
    private static List<Rule> rulesOf(Judge judge, Set<String> skipped) {
        List<Rule> all = judge.rules();
        List<String> ids = judge.ids();
        for (String id : skipped) {
            if (!ids.contains(id)
                    && Stream.of(Rule.INPUT, Rule.END_OF_INPUT, Rule.DICE)
                            .map(Rule::id)
                            .noneMatch(id::equals)) {
                throw new CannotCheckException("There is no rule \"" + Text.excerpt(id) + "\" to skip. The rules are "
                        + String.join(", ", ids) + ".");
            }
        }
        if (all.stream().map(Rule::id).allMatch(skipped::contains)) {
            throw new CannotCheckException("That skips every rule, and leaves nothing to check.");
        }
        return all.stream().filter(rule -> !skipped.contains(rule.id())).toList();
    }
}
