package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Options;
import dev.labarcade.engine.Printed;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that the checker knows of one game. */
public interface Checks {

    /** The game's own rules with these options, in the order in which a student would write them. */
    List<Rule> rules(Options options);

    /**
     * Cases that aim at each rule's edges. The first is a short tour of every kind of command. Some must show every rule
     * whatever the dice say.
     */
    List<Case> cases(Setup setup, Chance chance);

    /** Commands that end the game from this state. They should end it with other dice too. */
    List<String> closing(State<?> state);

    /** The rule by which a step prints, or would print, the message of this name or {@link Item#BOARD}. */
    Rule ruleOf(String key, Step step);

    /** The messages that turn a command down. */
    Set<? extends Message> refusals();

    /** The rule that a step as a whole follows, which a crash in that step breaks. */
    default Rule ruleOf(Step step) {
        List<String> keys = keysOf(step);
        return ruleOf(keys.get(Math.max(0, keys.size() - (step.state().isOver() ? 1 : 2))), step);
    }

    /** The rules whose effect can be seen in a step. */
    default Set<Rule> shownBy(Step step) {
        return keysOf(step).stream().map(key -> ruleOf(key, step)).collect(Collectors.toSet());
    }

    /** If a command is refused by just one of the two, that is the mistake, whatever else follows from it. */
    default Fault blame(Difference difference, Mismatch mismatch) {
        Step step = mismatch.step();
        boolean refused = mismatch.wronglyPrinted(refusals()).isPresent()
                || refusals().stream().anyMatch(refusal -> says(step, refusal));
        return new Fault(refused ? ruleOf(step) : ruleOf(difference.key(), step), difference.words());
    }

    /** Rules that a mistake in one of them can now and then seem to break too. The one that is blamed far more often counts. */
    default Set<Rule> lookAlikes() {
        return Set.of();
    }

    /** Whether a line that is not blank belongs to a board, even if it is drawn badly. */
    default boolean isArt(String line) {
        return false;
    }

    /** What a board shows, by name. Ours is read in the same way, so all that is left out here counts only as text.
     * Empty if the lines are mere decoration. */
    default Optional<Map<String, String>> readBoard(List<String> lines) {
        return Optional.empty();
    }

    /** The ways to judge an output, where the assignment leaves something to the student. The best fit counts. */
    default List<Variant> variants(Setup setup, Reading output) {
        return List.of(new Variant(setup.game(), output.text()));
    }

    /** The names of all that a step prints, its prompt too. */
    static List<String> keysOf(Step step) {
        return Stream.concat(
                        step.printed().stream()
                                .map(printed -> printed instanceof Printed.Said said
                                        ? said.phrase().key()
                                        : Item.BOARD),
                        step.state().asked().map(Phrase::key).stream())
                .toList();
    }

    static boolean says(Step step, Message message) {
        return keysOf(step).contains(message.key());
    }
}
