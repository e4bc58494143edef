package dev.labarcade.coursework.checks;

import dev.labarcade.coursework.checks.RuleViolation.Check;
import dev.labarcade.coursework.checks.RuleViolation.Kind;
import dev.labarcade.engine.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Provides the assertions that a game's checks make about one step of a program's output. An assertion returns nothing
 * and throws nothing: it records its outcome in the {@link Evidence}. A {@code failure} parameter is a format string
 * that tells the student what is wrong.
 *
 * <p>In a step that ends in a crash, only the first failed assertion counts. So assert first what the command itself
 * should do.
 */
public final class StepAssertions {
    private final Evidence evidence;
    private final UnreadLines unreadLines;
    private final ObservedStep step;
    private final StepCheckResults results;

    StepAssertions(Evidence evidence, UnreadLines unreadLines, ObservedStep step) {
        this.evidence = evidence;
        this.unreadLines = unreadLines;
        this.step = step;
        this.results = evidence.of(step);
    }

    /** Records the rule as kept if the condition holds, and as broken if the condition does not hold. */
    public void expect(Rule rule, boolean holds, String failure, Object... values) {
        forbid(rule, !holds, failure, values);
        if (holds) {
            evidence.credit(rule, step);
        }
    }

    /** Records the rule as broken if {@code happens} is true. A false value does not show that the rule is kept. */
    public void forbid(Rule rule, boolean happens, String failure, Object... values) {
        record(new Check(rule, failure, Kind.OTHER), !happens, () -> format(failure, values));
    }

    /**
     * Asserts that some required output was found. If the output was not found and the step has an unread line, the
     * rule is in doubt instead of broken.
     */
    public void expectPrinted(Rule rule, boolean isFound, String failure) {
        if (!isFound && results.hasUnread()) {
            evidence.doubtIfUnread(step, List.of(rule));
        } else {
            expect(rule, isFound, failure);
        }
    }

    /**
     * Records the rule as broken if {@code happens} is true, which means that the reply shows that the program mistook
     * the command for another. The rest of the game is still checked.
     */
    public void forbidReply(Rule rule, boolean happens, String failure, Object... values) {
        record(new Check(rule, failure, Kind.MISREAD), !happens, () -> format(failure, values));
    }

    /**
     * Asserts that the program did what the command asks. If the program did not, the rest of the game is not checked.
     *
     * <p>If the step has an unread line, a failure leaves the rule in doubt instead of broken. The unread line may be a
     * prompt, and the output after a prompt answers a later command.
     */
    public void expectUnderstood(Rule rule, boolean holds, String failure, Object... values) {
        if (results.isLost() || step.answersStrayNewline()) {
            return;
        }
        if (!holds && results.hasUnread()) {
            evidence.doubt(List.of(rule));
        } else {
            forbidReply(rule, !holds, failure, values);
        }
        if (!holds) {
            results.markLost();
        }
    }

    /** Asserts that the step ends with one of the given prompts. If none is found, the first is reported as missing. */
    public void expectPrompt(Rule rule, String failure, Message... anyOf) {
        if (!step.has(anyOf)) {
            results.addMissing(anyOf[0]);
        }
        expectUnderstood(rule, step.has(anyOf), failure);
    }

    /**
     * Asserts that the step has one of the given messages. If none is found, the first is reported as missing, unless
     * the teacher's wording leaves that message empty.
     */
    public void expectMessage(Rule rule, Message... anyOf) {
        if (step.has(anyOf)) {
            evidence.credit(rule, step);
            return;
        }
        String key = anyOf[0].key();
        if (step.template(key).text().isEmpty()) {
            return;
        }
        results.addMissing(anyOf[0]);
        if (results.hasUnread()) {
            evidence.doubtIfUnread(step, List.of(rule));
        } else {
            Supplier<String> failure =
                    () -> "the program does not print " + quote(results.expectedText(key, Map.of())) + ".";
            record(new Check(rule, key, Kind.MESSAGE), false, failure);
        }
    }

    /** Asserts that the step starts with the given messages, in the given order. */
    public void expectFirst(Rule rule, Message... inOrder) {
        List<OutputItem> found = new ArrayList<>();
        for (Message message : inOrder) {
            expectMessage(rule, message);
            step.find(message).ifPresent(found::add);
        }
        List<OutputItem> first = step.items().stream()
                .filter(OutputItem::isMessage)
                .limit(found.size())
                .toList();
        forbid(rule, !found.equals(first), "the program prints its lines in the wrong order.");
    }

    /** Asserts that the program refuses the command and repeats its prompt. The refusal may be in any words. */
    public void expectRefusal(Rule rule, Message... anyOf) {
        if (!step.has(anyOf)) {
            results.addMissing(anyOf[0]);
        }
        String other = step.findOther(anyOf).map(item -> quote(item.text())).orElse("");
        expectUnderstood(rule, other.isEmpty(), "the program prints %s. It should only refuse that command.", other);
        expectUnderstood(rule, step.asks(), "the program does not ask again. It should refuse that command.");
        expectUnderstood(rule, step.asksAgain(), "the program takes that command. It should refuse it.");
        if (!results.isLost()) {
            evidence.credit(rule, step);
            expectAnyLine(rule, UnreadLines.Purpose.REFUSAL, anyOf);
        }
    }

    /**
     * Asserts that the program does not treat a longer line, such as "quit", as the command that is its first letter.
     *
     * @param obeysFirstLetter whether the program carried out a command other than Q that the line starts with
     */
    public void expectWholeLineRead(Rule rule, boolean obeysFirstLetter) {
        if (step.command().length() > 1) {
            boolean quits = step.command().startsWith("Q") && step.ends();
            String failure = "the program takes that line for its first letter. It should refuse it.";
            expectUnderstood(rule, !obeysFirstLetter && !quits, failure);
        }
    }

    /**
     * Asserts that the program ends after the quit command, without printing any of the given refusals.
     *
     * @param rule the rule that is broken if the program does not end
     * @param refusalRule the rule that is broken if the program prints a refusal and then ends
     */
    public void expectQuit(Rule rule, Rule refusalRule, Message... refusals) {
        expectUnderstood(rule, step.ends(), "the program does not end.");
        if (!results.isLost()) {
            evidence.credit(rule, step);
            forbidMessage(refusalRule, "the program refuses q, and then ends.", refusals);
        }
    }

    /** Asserts that the program prints a farewell, which may be in any words. */
    public void expectFarewell(Rule rule, Message farewell) {
        expectAnyLine(rule, UnreadLines.Purpose.FAREWELL, farewell);
    }

    private void expectAnyLine(Rule rule, UnreadLines.Purpose purpose, Message... anyOf) {
        if (hasUnreadReply() && !step.has(anyOf)) {
            results.addMissing(anyOf[0]);
            evidence.credit(rule, step);
            unreadLines.addStandIn(rule, results, purpose);
        } else {
            expectMessage(rule, anyOf);
        }
    }

    /**
     * Asserts that the step does not have a message. Pass every form of the message, such as its singular and plural.
     */
    public void forbidMessage(Rule rule, String failure, Message... forms) {
        forbid(rule, step.has(forms), failure);
        if (hasUnreadReply()) {
            unreadLines.addBan(rule, results, forms);
        }
    }

    /** Puts the rule in doubt if the step has an extra unread line, which could be a message that the rule forbids. */
    public void doubtIfExtraLine(Rule rule) {
        if (hasUnreadReply()) {
            unreadLines.addBan(rule, results);
        }
    }

    /**
     * Asserts the value in one slot of a message, unless the teacher's wording leaves that slot out. A missing message
     * does not break the rule here, so use {@link #expectMessage} to require the message.
     */
    public void expectValue(Rule rule, Message message, String slot, Object value) {
        if (!step.template(message.key()).shows(slot)) {
            return;
        }
        String expected =
                value instanceof Message word ? step.template(word.key()).text() : value.toString();
        OutputItem item = step.find(message).orElse(null);
        results.correctValue(item == null ? message.key() : item.key(), slot, expected);
        if (item == null) {
            evidence.doubtIfUnread(step, List.of(rule));
        } else {
            expectRightLine(rule, item, slot, item.value(slot).equals(expected));
        }
    }

    /** Asserts that the step has the plural message with the given count, or the singular message if the count is 1. */
    public void expectCount(Rule rule, int count, Message plural, Message singular) {
        Message expected = count == 1 ? singular : plural;
        results.correctValue(plural.key(), "count", String.valueOf(count));
        OutputItem item = step.find(plural, singular).orElse(null);
        if (item == null) {
            expectMessage(rule, expected);
            return;
        }
        results.correctKey(item.key(), expected.key());
        if (item.values().containsKey("count")) {
            expectRightLine(rule, item, "count", item.value("count").equals(String.valueOf(count)));
        }
        if (step.isPlainlyNot(item, step.is(item, plural) ? singular : plural)) {
            expectRightLine(rule, item, "plural", step.is(item, expected));
        } else {
            evidence.doubt(List.of(rule));
        }
    }

    private void expectRightLine(Rule rule, OutputItem item, String aspect, boolean holds) {
        Supplier<String> failure = () -> "the program prints " + quote(item.text()) + ". It should print "
                + quote(results.expectedText(item.key(), item.values())) + ".";
        record(new Check(rule, item.key() + " " + aspect, Kind.MESSAGE), holds, failure);
        if (holds) {
            evidence.credit(rule, step);
        }
    }

    /**
     * Records the outcome of one assertion. If an assertion fails in a step where the program crashed or hung, the
     * crash or hang is reported in place of the given failure.
     */
    private void record(Check check, boolean holds, Supplier<String> failure) {
        boolean hasTrouble = step.trouble().isPresent();
        boolean isRestUnreliable = results.isLost() && (hasTrouble || results.hasUnread());
        if (step.answersStrayNewline() || isRestUnreliable) {
            return;
        }
        if (holds) {
            if (check.kind() == Kind.MISREAD) {
                evidence.addPass(check, step);
            }
        } else if (!hasTrouble) {
            evidence.add(new RuleViolation(check, step, failure));
        } else if (results.hasUnread()) {
            evidence.doubt(List.of(check.rule()));
            results.markLost();
        } else {
            String trouble = step.trouble().orElseThrow().words();
            evidence.add(new RuleViolation(new Check(check.rule(), check.name(), Kind.MISREAD), step, () -> trouble));
            results.markLost();
        }
    }

    private boolean hasUnreadReply() {
        return results.hasUnread() && !step.answersStrayNewline();
    }

    private static String format(String failure, Object... values) {
        return String.format(Locale.ROOT, failure, values);
    }

    private static String quote(String text) {
        return "\"" + text.replace('\n', ' ') + "\"";
    }
}
