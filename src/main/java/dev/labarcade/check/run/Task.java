package dev.labarcade.check.run;

import dev.labarcade.check.judge.Judge;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What programs are checked against.
 *
 * @param setup the options and the wording; the cases bring their own seeds
 * @param skipped the ids of rules to leave out
 * @param caseSet which set of cases is generated
 */
public record Task(Coursework coursework, Setup setup, Set<String> skipped, int caseSet) {

    /**
     * The rules that count.
     *
     * @throws CannotCheck if there is none, or a skipped one does not exist
     */
    public List<Rule> rules() {
        Judge judge = new Judge(coursework, setup);
        List<Rule> all = judge.rules();
        List<String> ids = judge.allRules().stream().map(Rule::id).toList();
        for (String id : skipped) {
            if (!ids.contains(id)
                    && Stream.of(Rule.INPUT, Rule.END_OF_INPUT, Rule.DICE)
                            .map(Rule::id)
                            .noneMatch(id::equals)) {
                throw new CannotCheck("There is no rule \"" + Text.excerpt(id) + "\" to skip. The rules are "
                        + String.join(", ", ids) + ".");
            }
        }
        if (all.stream().map(Rule::id).allMatch(skipped::contains)) {
            throw new CannotCheck("That skips every rule, and leaves nothing to check.");
        }
        return all.stream().filter(rule -> !skipped.contains(rule.id())).toList();
    }
}
