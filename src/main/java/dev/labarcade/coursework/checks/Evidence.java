package dev.labarcade.coursework.checks;

import dev.labarcade.engine.text.Message;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The tests that a game's checks make on a step. Each records its outcome in the ledger, and takes the words for a failure
 * as a format and its values.
 *
 * <p>In a step that ends in a crash only the first failure counts, so test first what the command itself should do.
 */
public final class Evidence extends RuleLedger {
    private final UnreadLines unreadLines = new UnreadLines();

    public Evidence() {
        this(new IdentityHashMap<>());
    }

    private Evidence(Map<ObservedStep, StepCheckResults> records) {
        super(records);
    }

    /** Returns evidence for games that count for other rules. It shares only the records of steps with this evidence. */
    public Evidence forOtherGames() {
        return new Evidence(records());
    }

    /**
     * Checks the steps of a game in turn, until it is lost.
     *
     * @param check tests one step, and returns the rules that cannot be seen in full if the game is lost there. They are
     *     in doubt if it is lost at an unread line.
     */
    public void follow(ObservedGame game, Function<ObservedStep, List<Rule>> check) {
        for (ObservedStep step : game.steps()) {
            List<Rule> atStake = check.apply(step);
            if (isLostAt(step)) {
                doubtIfUnread(step, atStake);
                return;
            }
        }
    }

    /** Tests something that shows the rule kept if it holds, and broken if it does not. */
    public void expect(Rule rule, ObservedStep step, boolean holds, String otherwise, Object... values) {
        forbid(rule, step, !holds, otherwise, values);
        if (holds) {
            credit(rule, step);
        }
    }

    /** Tests for something that breaks the rule. Its absence does not show the rule kept. */
    public void forbid(Rule rule, ObservedStep step, boolean happens, String words, Object... values) {
        test(
                new RuleViolation.Check(rule, words, RuleViolation.Kind.OTHER),
                step,
                !happens,
                () -> format(words, values));
    }

    /** Records that a step breaks the rule. */
    public void fail(Rule rule, ObservedStep step, String words, Object... values) {
        forbid(rule, step, true, words, values);
    }

    /** Tests that something is printed. If it is not found but a line is unread, the rule is in doubt. */
    public void expectPrinted(Rule rule, ObservedStep step, boolean isFound, String otherwise) {
        if (!isFound && of(step).hasUnread()) {
            doubtIfUnread(step, List.of(rule));
        } else {
            expect(rule, step, isFound, otherwise);
        }
    }

    /** Tests for a reply which shows that the command was taken for something else. The game can still be followed. */
    public void forbidReply(Rule rule, ObservedStep step, boolean happens, String words, Object... values) {
        test(
                new RuleViolation.Check(rule, words, RuleViolation.Kind.MISREAD),
                step,
                !happens,
                () -> format(words, values));
    }

    /**
     * Tests that the program did what the command asks. If it did not, the game {@link #isLostAt is lost} here. An unread
     * line may be a prompt, and then what follows it answers later commands, so it leaves the rule in doubt and not broken.
     */
    public void expectUnderstood(Rule rule, ObservedStep step, boolean holds, String otherwise, Object... values) {
        if (isLostAt(step) || step.isUnasked()) {
            return;
        }
        if (!holds && of(step).hasUnread()) {
            doubt(List.of(rule));
        } else {
            forbidReply(rule, step, !holds, otherwise, values);
        }
        if (!holds) {
            of(step).markLost();
        }
    }

    /** Tests that the step ends with one of these prompts. The first is the one that is due. */
    public void expectPrompt(Rule rule, ObservedStep step, String otherwise, Message... anyOf) {
        if (!step.has(anyOf)) {
            of(step).addMissing(anyOf[0]);
        }
        expectUnderstood(rule, step, step.has(anyOf), otherwise);
    }

    /** Tests that the step has one of these messages, unless the wording does without it. The first is the one that is due. */
    public void expectMessage(Rule rule, ObservedStep step, Message... anyOf) {
        String key = anyOf[0].key();
        StepCheckResults record = of(step);
        if (step.has(anyOf)) {
            credit(rule, step);
        } else if (!step.template(key).text().isEmpty()) {
            record.addMissing(anyOf[0]);
            if (record.hasUnread()) {
                doubtIfUnread(step, List.of(rule));
            } else {
                Supplier<String> words =
                        () -> "the program does not print " + quote(record.rightText(key, Map.of())) + ".";
                test(new RuleViolation.Check(rule, key, RuleViolation.Kind.MESSAGE), step, false, words);
            }
        }
    }

    /** Tests that the step starts with these messages, in this order. */
    public void expectFirst(Rule rule, ObservedStep step, Message... inOrder) {
        List<OutputItem> found = new ArrayList<>();
        for (Message message : inOrder) {
            expectMessage(rule, step, message);
            step.find(message).ifPresent(found::add);
        }
        List<OutputItem> first = step.items().stream()
                .filter(OutputItem::isMessage)
                .limit(found.size())
                .toList();
        forbid(rule, step, !found.equals(first), "the program prints its lines in the wrong order.");
    }

    /** Tests that the program says something, and then asks the same question again. Any line will do for the refusal. */
    public void expectRefusal(Rule rule, ObservedStep step, Message... anyOf) {
        if (!step.has(anyOf)) {
            of(step).addMissing(anyOf[0]);
        }
        String other = step.findOther(anyOf).map(item -> quote(item.text())).orElse("");
        expectUnderstood(
                rule, step, other.isEmpty(), "the program prints %s. It should only refuse that command.", other);
        expectUnderstood(rule, step, step.asks(), "the program does not ask again. It should refuse that command.");
        expectUnderstood(rule, step, step.asksAgain(), "the program takes that command. It should refuse it.");
        if (!isLostAt(step)) {
            credit(rule, step);
            expectAnyLine(rule, step, UnreadLines.Purpose.REFUSAL, anyOf);
        }
    }

    /** Tests that the program says something as it ends. Any line will do for the farewell. */
    public void expectFarewell(Rule rule, ObservedStep step, Message farewell) {
        expectAnyLine(rule, step, UnreadLines.Purpose.FAREWELL, farewell);
    }

    private void expectAnyLine(Rule rule, ObservedStep step, UnreadLines.Purpose purpose, Message... anyOf) {
        if (step.has(anyOf) || !of(step).hasUnread() || step.isUnasked()) {
            expectMessage(rule, step, anyOf);
        } else {
            of(step).addMissing(anyOf[0]);
            credit(rule, step);
            unreadLines.addStandIn(rule, of(step), purpose);
        }
    }

    /** Tests that the step has none of these messages, which are all forms of the same one. */
    public void forbidMessage(Rule rule, ObservedStep step, String words, Message... anyOf) {
        forbid(rule, step, step.has(anyOf), words);
        if (of(step).hasUnread() && !step.isUnasked()) {
            unreadLines.addBan(rule, of(step), anyOf);
        }
    }

    /** Tests a value in a message, unless the wording does without it. Whether the message is there at all is not tested. */
    public void expectValue(Rule rule, ObservedStep step, Message message, String slot, Object value) {
        if (!step.template(message.key()).shows(slot)) {
            return;
        }
        String due = value instanceof Message word ? step.template(word.key()).text() : value.toString();
        OutputItem item = step.find(message).orElse(null);
        of(step).correctValue(item == null ? message.key() : item.key(), slot, due);
        if (item == null) {
            doubtIfUnread(step, List.of(rule));
        } else {
            expectLine(rule, step, item, slot, item.value(slot).equals(due));
        }
    }

    /** Tests that the step has the message {@code many} with this count, or the message {@code one} if the count is 1. */
    public void expectCount(Rule rule, ObservedStep step, int count, Message many, Message one) {
        Message due = count == 1 ? one : many;
        of(step).correctValue(many.key(), "count", String.valueOf(count));
        OutputItem item = step.find(many, one).orElse(null);
        if (item == null) {
            expectMessage(rule, step, due);
            return;
        }
        of(step).correctKey(item.key(), due.key());
        if (item.values().containsKey("count")) {
            expectLine(rule, step, item, "count", item.value("count").equals(String.valueOf(count)));
        }
        if (step.isPlainlyNot(item, step.is(item, many) ? one : many)) {
            expectLine(rule, step, item, "plural", step.is(item, due));
        } else {
            doubt(List.of(rule));
        }
    }

    private void expectLine(Rule rule, ObservedStep step, OutputItem item, String name, boolean holds) {
        Supplier<String> words = () -> "the program prints " + quote(item.text()) + ". It should print "
                + quote(of(step).rightText(item.key(), item.values())) + ".";
        test(new RuleViolation.Check(rule, item.key() + " " + name, RuleViolation.Kind.MESSAGE), step, holds, words);
        if (holds) {
            credit(rule, step);
        }
    }

    private void test(RuleViolation.Check check, ObservedStep step, boolean holds, Supplier<String> words) {
        StepCheckResults record = of(step);
        boolean hasTrouble = step.trouble().isPresent();
        if (step.isUnasked() || (record.isLost() && (hasTrouble || record.hasUnread()))) {
            return;
        }
        if (holds) {
            if (check.kind() == RuleViolation.Kind.MISREAD) {
                noteUnderstood(check, step);
            }
        } else if (!hasTrouble) {
            add(new RuleViolation(check, step, words));
        } else if (record.hasUnread()) {
            doubt(List.of(check.rule()));
            record.markLost();
        } else {
            String trouble = step.trouble().orElseThrow().words();
            add(new RuleViolation(
                    new RuleViolation.Check(check.rule(), check.name(), RuleViolation.Kind.MISREAD),
                    step,
                    () -> trouble));
            record.markLost();
        }
    }

    /** Notes that the step must have no extra line, since that could be a message which the rule forbids. */
    public void doubtIfExtraLine(ObservedStep step, Rule rule) {
        if (of(step).hasUnread() && !step.isUnasked()) {
            unreadLines.addBan(rule, of(step));
        }
    }

    /** Settles the doubts that depend on all the games. Call it once, after the checks. */
    public void weighUnreadLines() {
        doubt(unreadLines.rulesInDoubt(records()));
    }

    private static String format(String words, Object... values) {
        return String.format(Locale.ROOT, words, values);
    }

    private static String quote(String text) {
        return "\"" + text.replace('\n', ' ') + "\"";
    }
}
