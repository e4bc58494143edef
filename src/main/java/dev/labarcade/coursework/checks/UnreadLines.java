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
 * Decides which rules an unread line leaves unknown, where that depends on the rest of the program's output. A rule that
 * only needs the program to say something accepts any line. A rule that forbids a message must be sure that the line is not that message.
 */
final class UnreadLines {
    /** The two kinds of message for which any line will do. */
    enum Purpose {
        REFUSAL,
        FAREWELL
    }

    private record StandIn(Rule rule, StepCheckResults step, Purpose purpose) {}

    private record Ban(Rule rule, StepCheckResults step, List<Message> messages) {}

    private final List<StandIn> standIns = new ArrayList<>();
    private final List<Ban> bans = new ArrayList<>();

    void addStandIn(Rule rule, StepCheckResults step, Purpose purpose) {
        standIns.add(new StandIn(rule, step, purpose));
    }

    void addBan(Rule rule, StepCheckResults step, Message... messages) {
        bans.add(new Ban(rule, step, List.of(messages)));
    }

    /** Returns the rules that are unknown, given all the steps that the checks have followed. */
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
            // A message that the program prints in the assignment's words elsewhere has not been reworded.
            if (ban.step.hasExtraLine()
                    && ban.messages.stream().map(Message::key).noneMatch(printed::contains)) {
                rules.add(ban.rule);
            }
        }
        return rules;
    }

    /** A line proves nothing if other replies have extra lines too, or if it is also printed for another purpose. */
    private Set<Rule> withDoubtfulStandIns(Purpose purpose, Map<ObservedStep, StepCheckResults> steps) {
        List<StandIn> ofPurpose =
                standIns.stream().filter(each -> each.purpose == purpose).toList();
        Set<StepCheckResults> ownSteps = ofPurpose.stream().map(StandIn::step).collect(Collectors.toSet());
        Set<StepCheckResults> withAStandIn =
                standIns.stream().map(StandIn::step).collect(Collectors.toSet());
        NavigableSet<String> linesElsewhere = new TreeSet<>();
        boolean hasExtraLines = false;
        for (Map.Entry<ObservedStep, StepCheckResults> entry : steps.entrySet()) {
            StepCheckResults step = entry.getValue();
            if (!entry.getKey().command().isEmpty() && !step.isLost() && !ownSteps.contains(step)) {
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
