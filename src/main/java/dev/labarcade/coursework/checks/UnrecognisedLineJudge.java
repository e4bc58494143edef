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
 * Decides which rules cannot be judged because the program printed unrecognised lines. A line is
 * unrecognised if it matches none of the assignment's messages. An unrecognised line can mislead in two ways:
 *
 * <ul>
 *   <li>It may be debug output that the checker mistakes for a required error message or goodbye.
 *   <li>It may be the student's rewording of a message that should not have been printed.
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
     * A reply in which the checker accepted an unrecognised line in place of an expected error message or goodbye.
     * Students may word those messages as they like.
     *
     * @param rule the rule that expected the message
     * @param purpose which of the two kinds of message was expected
     */
    private record StandIn(Rule rule, StepCheckResults step, Purpose purpose) {}

    /**
     * The messages that a rule does not allow the program to print at one step. An unrecognised line at that step could
     * be one of these messages in the student's own words, so the rule may be impossible to judge.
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

    /**
     * Returns the rules that cannot be judged because of unrecognised lines.
     *
     * @param steps all the replies that were checked, from all test runs
     */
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
            // A ban forbids a message at one step. An unrecognised extra line at that step might be the banned message
            // in the student's own words. But a program should word a message the same way every time. So there is no
            // such doubt if the checker recognised the message anywhere in the output.
            boolean mayBeReworded = ban.messages.stream().map(Message::key).noneMatch(printed::contains);
            if (ban.step.hasExtraLine() && mayBeReworded) {
                rules.add(ban.rule);
            }
        }
        return rules;
    }

    /**
     * A student may word an error or goodbye message freely, so the checker accepts an unrecognised line in its place.
     * But that line might only be debug output. Returns the rules for which this doubt remains.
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
            // The line is probably debug output if the program also prints it, or other extra lines, in replies that
            // need no such message.
            if (hasExtraLines || (nearest != null && nearest.startsWith(line))) {
                rules.add(standIn.rule);
            }
        }
        return rules;
    }
}
