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
 * Provides the assertions that a game's checks make about one step. A step is what a student's program prints at its
 * start or in reply to one command. An assertion returns nothing and throws nothing: it records its outcome in the
 * {@link Evidence}. A {@code failure} parameter is a format string that tells the student what is wrong.
 *
 * <p>If the program crashes in the step, only the first assertion that fails is recorded, and its rule is blamed for
 * the crash. So make the assertion about the command's main effect first.
 */
public final class StepAssertions {
    private final Evidence evidence;
    private final UnrecognisedLineJudge unrecognisedLines;
    private final ObservedStep step;
    private final StepCheckResults results;

    StepAssertions(Evidence evidence, UnrecognisedLineJudge unrecognisedLines, ObservedStep step) {
        this.evidence = evidence;
        this.unrecognisedLines = unrecognisedLines;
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

    /**
     * Records the rule as broken if something forbidden has happened. Unlike {@link #expect}, this method never records
     * the rule as kept.
     */
    public void forbid(Rule rule, boolean happens, String failure, Object... values) {
        record(new Check(rule, failure, Kind.OTHER), !happens, () -> format(failure, values));
    }

    /**
     * Asserts that some required output was found. If the output is missing and the step has an unrecognised line, the
     * rule is marked as unknown instead of broken. The unrecognised line could be the required output in the student's
     * own words.
     */
    public void expectPrinted(Rule rule, boolean isFound, String failure) {
        if (!isFound && results.hasUnrecognisedLine()) {
            evidence.markUnknownIfUnrecognised(step, List.of(rule));
        } else {
            expect(rule, isFound, failure);
        }
    }

    /**
     * Records the rule as broken if the program's reply shows that it misunderstood the command. For example, the
     * program may have refused a valid move. Checking then continues with the next command. To stop checking the test
     * run instead, use {@link #expectUnderstood}.
     *
     * @param happens whether the program gave such a reply
     */
    public void forbidReply(Rule rule, boolean happens, String failure, Object... values) {
        record(new Check(rule, failure, Kind.MISREAD), !happens, () -> format(failure, values));
    }

    /** Asserts that the program carried out the command. If it did not, the rest of this test run is not checked. */
    public void expectUnderstood(Rule rule, boolean holds, String failure, Object... values) {
        if (results.isOutOfSync() || step.answersStrayNewline()) {
            return;
        }
        // The checker splits the output into replies at each prompt that it recognises. An unrecognised line could be a
        // prompt that the student reworded. In that case this reply also includes the reply to the next command, so the
        // checker cannot be sure that the rule is broken.
        if (!holds && results.hasUnrecognisedLine()) {
            evidence.markUnknown(List.of(rule));
        } else {
            forbidReply(rule, !holds, failure, values);
        }
        if (!holds) {
            results.markOutOfSync();
        }
    }

    /**
     * Asserts that the step ends with one of the given prompts. If it does not, the first of the given prompts is
     * reported as missing.
     */
    public void expectPrompt(Rule rule, String failure, Message... anyOf) {
        if (!step.has(anyOf)) {
            results.addMissing(anyOf[0]);
        }
        expectUnderstood(rule, step.has(anyOf), failure);
    }

    /**
     * Asserts that the step has one of the given messages. The first is the expected message, and the rest are accepted
     * alternatives. If the teacher has set the expected message's text to empty, no message is required.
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
        if (results.hasUnrecognisedLine()) {
            evidence.markUnknownIfUnrecognised(step, List.of(rule));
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

    /**
     * Asserts that the program refuses the command and repeats its prompt.
     *
     * @param anyOf the messages that the assignment gives for this refusal. The program may print one of them, or
     *     refuse in the student's own words.
     */
    public void expectRefusal(Rule rule, Message... anyOf) {
        if (!step.has(anyOf)) {
            results.addMissing(anyOf[0]);
        }
        String other = step.findOther(anyOf).map(item -> quote(item.text())).orElse("");
        expectUnderstood(rule, other.isEmpty(), "the program prints %s. It should only refuse that command.", other);
        expectUnderstood(rule, step.asks(), "the program does not ask again. It should refuse that command.");
        expectUnderstood(rule, step.asksAgain(), "the program takes that command. It should refuse it.");
        if (!results.isOutOfSync()) {
            evidence.credit(rule, step);
            expectAnyLine(rule, UnrecognisedLineJudge.Purpose.REFUSAL, anyOf);
        }
    }

    /**
     * Asserts that the program reads the whole line and not just its first letter. For example, the program must not
     * treat "quit" as Q, or "north" as N.
     *
     * @param obeysFirstLetter whether the program carried out the line's first letter as a command other than Q. This
     *     method detects quitting on Q by itself.
     */
    public void expectWholeLineRead(Rule rule, boolean obeysFirstLetter) {
        if (step.command().length() > 1) {
            boolean quits = step.command().startsWith("Q") && step.ends();
            String failure = "the program takes that line for its first letter. It should refuse it.";
            expectUnderstood(rule, !obeysFirstLetter && !quits, failure);
        }
    }

    /**
     * Asserts that the program ends after the quit command. The program must not print any of the {@code refusals},
     * which are error messages that reject a command.
     *
     * @param rule the rule that is broken if the program does not end
     * @param refusalRule the rule that is broken if the program prints a refusal and then ends
     */
    public void expectQuit(Rule rule, Rule refusalRule, Message... refusals) {
        expectUnderstood(rule, step.ends(), "the program does not end.");
        if (!results.isOutOfSync()) {
            evidence.credit(rule, step);
            forbidMessage(refusalRule, "the program refuses q, and then ends.", refusals);
        }
    }

    /** Asserts that the program prints a farewell, which may be in any words. */
    public void expectFarewell(Rule rule, Message farewell) {
        expectAnyLine(rule, UnrecognisedLineJudge.Purpose.FAREWELL, farewell);
    }

    private void expectAnyLine(Rule rule, UnrecognisedLineJudge.Purpose purpose, Message... anyOf) {
        if (hasUnrecognisedReply() && !step.has(anyOf)) {
            results.addMissing(anyOf[0]);
            evidence.credit(rule, step);
            unrecognisedLines.addStandIn(rule, results, purpose);
        } else {
            expectMessage(rule, anyOf);
        }
    }

    /**
     * Asserts that the step does not contain a message. Pass every variant of the message, such as its singular and its
     * plural.
     */
    public void forbidMessage(Rule rule, String failure, Message... forms) {
        forbid(rule, step.has(forms), failure);
        if (hasUnrecognisedReply()) {
            unrecognisedLines.addBan(rule, results, forms);
        }
    }

    /**
     * Marks the rule as impossible to judge if the step has an extra line that the checker does not recognise. The
     * extra line could be a forbidden message in the student's own words.
     */
    public void markUnknownIfExtraLine(Rule rule) {
        if (hasUnrecognisedReply()) {
            unrecognisedLines.addBan(rule, results);
        }
    }

    /**
     * Asserts that a message shows the given value in the placeholder named {@code slot}. Does nothing if the teacher's
     * wording of the message has no placeholder of that name. This method does not require the message to be printed;
     * use {@link #expectMessage} for that.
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
            evidence.markUnknownIfUnrecognised(step, List.of(rule));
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
            evidence.markUnknown(List.of(rule));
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
        boolean isRestUnreliable = results.isOutOfSync() && (hasTrouble || results.hasUnrecognisedLine());
        if (step.answersStrayNewline() || isRestUnreliable) {
            return;
        }
        if (holds) {
            if (check.kind() == Kind.MISREAD) {
                evidence.addPass(check, step);
            }
        } else if (!hasTrouble) {
            evidence.add(new RuleViolation(check, step, failure));
        } else if (results.hasUnrecognisedLine()) {
            evidence.markUnknown(List.of(check.rule()));
            results.markOutOfSync();
        } else {
            String trouble = step.trouble().orElseThrow().words();
            evidence.add(new RuleViolation(new Check(check.rule(), check.name(), Kind.MISREAD), step, () -> trouble));
            results.markOutOfSync();
        }
    }

    private boolean hasUnrecognisedReply() {
        return results.hasUnrecognisedLine() && !step.answersStrayNewline();
    }

    private static String format(String failure, Object... values) {
        return String.format(Locale.ROOT, failure, values);
    }

    private static String quote(String text) {
        return "\"" + text.replace('\n', ' ') + "\"";
    }
}
