package dev.labarcade.coursework.checks;

import dev.labarcade.engine.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Decides which rules cannot be judged because the program printed unrecognised ("unread") lines. A line is
 * unrecognised if it matches none of the assignment's messages. An unrecognised line can mislead in two ways:
 *
 * <ul>
 *   <li>The checker may accept it as a required error message or goodbye, when it is only debug output.
 *   <li>The checker may overlook it, when it is a forbidden message in the student's own words.
 * </ul>
 *
 * <p>The decision is made after all test runs are checked, because their output helps to show what a line means.
 */
final class UnrecognisedLineJudge {
    /** Lists the kinds of message that a program may print in any words. */
    enum Purpose {
        REFUSAL,
        FAREWELL
    }

    /**
     * Records that a rule required an error message or a goodbye in a step, and that the checker accepted an
     * unrecognised line as that message.
     */
    private record StandIn(Rule rule, StepCheckResults step, Purpose purpose) {}

    /**
     * Records that a rule forbids some messages in a step (the reply to one input). An unrecognised line in that step
     * could be one of those messages in the student's own words.
     */
    private record Ban(Rule rule, StepCheckResults step, List<Message> messages) {}

    private final List<StandIn> standIns = new ArrayList<>();
    private final List<Ban> bans = new ArrayList<>();

    void addStandIn(Rule rule, StepCheckResults step, Purpose purpose) {
        standIns.add(new StandIn(rule, step, purpose));
    }

    void addBan(Rule rule, StepCheckResults step, Message... messages) {
        bans.add(new Ban(rule, step, List.of(messages)));
    }

    /** Returns the rules that cannot be judged because of unrecognised lines. Pass every step that was checked. */
    Set<Rule> unknownRules(Map<ObservedStep, StepCheckResults> steps) {
        Set<Rule> rules = new HashSet<>();
        for (Purpose purpose : Purpose.values()) {
            rules.addAll(withUncertainStandIns(purpose, steps));
        }
        Set<String> printed = steps.keySet().stream()
                .flatMap(step -> step.items().stream())
                .map(OutputItem::key)
                .collect(Collectors.toSet());
        for (Ban ban : bans) {
            // A program that prints the forbidden message anywhere in the assignment's exact words has not reworded
            // that message. For that program, the unrecognised line must mean something else.
            boolean mayBeReworded = ban.messages.stream().map(Message::key).noneMatch(printed::contains);
            if (ban.step.hasExtraLine() && mayBeReworded) {
                rules.add(ban.rule);
            }
        }
        return rules;
    }

    /**
     * Returns the rules for which the checker may have mistaken debug output for a required error message or goodbye.
     *
     * <p>The checker suspects debug output by looking at the replies that need no such message. It is suspicious if one
     * of those replies contains the accepted line, or any other unexpected line.
     */
    private Set<Rule> withUncertainStandIns(Purpose purpose, Map<ObservedStep, StepCheckResults> steps) {
        List<StandIn> ofPurpose =
                standIns.stream().filter(each -> each.purpose == purpose).toList();
        Set<StepCheckResults> stepsOfPurpose =
                ofPurpose.stream().map(StandIn::step).collect(Collectors.toSet());
        Set<StepCheckResults> withAStandIn =
                standIns.stream().map(StandIn::step).collect(Collectors.toSet());
        NavigableSet<String> linesElsewhere = new TreeSet<>();
        boolean hasExtraLines = false;
        for (Map.Entry<ObservedStep, StepCheckResults> entry : steps.entrySet()) {
            StepCheckResults step = entry.getValue();
            boolean isCheckedReply = !entry.getKey().command().isEmpty() && !step.isOutOfSync();
            if (isCheckedReply && !stepsOfPurpose.contains(step)) {
                step.unrecognised().forEach(line -> linesElsewhere.add(line.text()));
                hasExtraLines |= step.hasExtraLine() && !withAStandIn.contains(step);
            }
        }
        Set<Rule> rules = new HashSet<>();
        for (StandIn standIn : ofPurpose) {
            String line = standIn.step.unrecognised().get(0).text();
            String nearest = linesElsewhere.ceiling(line);
            if (hasExtraLines || (nearest != null && nearest.startsWith(line))) {
                rules.add(standIn.rule);
            }
        }
        return rules;
    }
}
