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
 * Decides which rules are unknown because of an unread line, where the answer depends on the rest of the program's
 * output. An unread line is a line that matches none of the assignment's messages.
 *
 * <p>A rule that only needs the program to say something accepts an unread line in place of the message. A rule that
 * forbids a message is unknown if an unread line could be that message in other words.
 */
final class UnreadLines {
    /** Lists the kinds of message that a program may print in any words. */
    enum Purpose {
        REFUSAL,
        FAREWELL
    }

    /** Records that a rule accepted a step's unread line in place of a refusal or a farewell. */
    private record StandIn(Rule rule, StepCheckResults step, Purpose purpose) {}

    /** Records that a rule forbids certain messages in a step that has an unread line. */
    private record Ban(Rule rule, StepCheckResults step, List<Message> messages) {}

    private final List<StandIn> standIns = new ArrayList<>();
    private final List<Ban> bans = new ArrayList<>();

    void addStandIn(Rule rule, StepCheckResults step, Purpose purpose) {
        standIns.add(new StandIn(rule, step, purpose));
    }

    void addBan(Rule rule, StepCheckResults step, Message... messages) {
        bans.add(new Ban(rule, step, List.of(messages)));
    }

    /** Returns the rules that are unknown, given the results of every step that was checked. */
    Set<Rule> rulesInDoubt(Map<ObservedStep, StepCheckResults> steps) {
        Set<Rule> rules = new HashSet<>();
        for (Purpose purpose : Purpose.values()) {
            rules.addAll(withDoubtfulStandIns(purpose, steps));
        }
        Set<String> printed = steps.keySet().stream()
                .flatMap(step -> step.items().stream())
                .map(OutputItem::key)
                .collect(Collectors.toSet());
        for (Ban ban : bans) {
            // If the program prints the forbidden message in the assignment's words elsewhere, then the extra line is
            // not a reworded form of that message.
            boolean mayBeReworded = ban.messages.stream().map(Message::key).noneMatch(printed::contains);
            if (ban.step.hasExtraLine() && mayBeReworded) {
                rules.add(ban.rule);
            }
        }
        return rules;
    }

    /**
     * Returns the rules that accepted an unread line as a refusal or a farewell, although the line may be something
     * else. That is so if other replies have extra lines too, or if the program also prints the same line for another
     * purpose.
     */
    private Set<Rule> withDoubtfulStandIns(Purpose purpose, Map<ObservedStep, StepCheckResults> steps) {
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
            boolean isCheckedReply = !entry.getKey().command().isEmpty() && !step.isLost();
            if (isCheckedReply && !stepsOfPurpose.contains(step)) {
                step.unread().forEach(line -> linesElsewhere.add(line.text()));
                hasExtraLines |= step.hasExtraLine() && !withAStandIn.contains(step);
            }
        }
        Set<Rule> rules = new HashSet<>();
        for (StandIn standIn : ofPurpose) {
            String line = standIn.step.unread().get(0).text();
            String nearest = linesElsewhere.ceiling(line);
            if (hasExtraLines || (nearest != null && nearest.startsWith(line))) {
                rules.add(standIn.rule);
            }
        }
        return rules;
    }
}
