package dev.labarcade.coursework.checks;

import dev.labarcade.coursework.checks.Fault.Check;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.Template;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Collects what a program was seen to keep and to break. Each test returns whether it held, and takes the words for a
 * failure as a format and its values.
 *
 * <p>In a step that ends in a crash only the first failure counts, so test first what the command itself should do.
 */
public final class Evidence {
    /** A test, and a step in which it held. */
    public record Pass(Check check, SeenStep step) {}

    /** A message that a step should have had. */
    public record Missing(SeenStep step, List<Message> anyOf) {}

    private final Set<Rule> kept = new HashSet<>();
    private final List<Fault> faults = new ArrayList<>();
    private final List<Pass> passes = new ArrayList<>();
    private final List<Missing> missing = new ArrayList<>();
    private final Set<Item> own = new LinkedHashSet<>();
    private final Set<String> choices = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<SeenStep> blamedForTrouble = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Something that shows the rule kept if it holds, and broken if not. */
    public boolean expect(Rule rule, SeenStep step, boolean holds, String otherwise, Object... values) {
        return credit(rule, step, forbid(rule, step, !holds, otherwise, values));
    }

    /** Something that breaks the rule, but whose absence shows nothing. */
    public boolean forbid(Rule rule, SeenStep step, boolean happens, String words, Object... values) {
        return test(new Check(rule, words, false), step, !happens, () -> format(words, values), "");
    }

    /** That the command was taken for what it is. That alone does not show the rule kept. */
    public boolean expectAnswer(Rule rule, SeenStep step, boolean holds, String otherwise, Object... values) {
        return test(new Check(rule, otherwise, true), step, holds, () -> format(otherwise, values), "");
    }

    /** One of these messages, unless the wording does without it. */
    public Optional<Item> expectMessage(Rule rule, SeenStep step, Message... anyOf) {
        return expectMessage(rule, step, false, anyOf);
    }

    /** The same for the message that shows what the command was taken for. */
    public Optional<Item> expectReply(Rule rule, SeenStep step, Message... anyOf) {
        return expectMessage(rule, step, true, anyOf);
    }

    private Optional<Item> expectMessage(Rule rule, SeenStep step, boolean isOfReading, Message... anyOf) {
        Optional<Item> found = step.find(anyOf);
        String text = step.template(anyOf[0].key()).text();
        if (!text.isEmpty()) {
            if (found.isEmpty() && !step.isUnasked()) {
                missing.add(new Missing(step, List.of(anyOf)));
            }
            credit(
                    rule,
                    step,
                    test(
                            new Check(rule, anyOf[0].key(), isOfReading),
                            step,
                            found.isPresent(),
                            () -> "yours does not print "
                                    + quote(Template.SLOT.matcher(text).replaceAll("...")) + ".",
                            ""));
        }
        return found;
    }

    /** These messages, in this order, before any other. */
    public void expectFirst(Rule rule, SeenStep step, Message... inOrder) {
        List<Item> found = Stream.of(inOrder)
                .flatMap(message -> expectMessage(rule, step, message).stream())
                .toList();
        List<Item> first = step.items().stream()
                .filter(Item::isMessage)
                .limit(found.size())
                .toList();
        forbid(rule, step, !found.equals(first), "yours prints its lines in the wrong order.");
    }

    /** A value in a message, unless the wording does without it. */
    public boolean expectValue(Rule rule, SeenStep step, Item item, String slot, Object value) {
        if (!step.template(item.key()).shows(slot)) {
            return true;
        }
        Map<String, String> values = new HashMap<>(item.values());
        values.put(
                slot, value instanceof Message word ? step.template(word.key()).text() : value.toString());
        return expectText(
                new Check(rule, item.key() + " " + slot, false),
                step,
                item,
                values.equals(item.values()),
                () -> step.filled(item.key(), values));
    }

    /** A message with this count, or the other message if the count is 1. */
    public void expectCount(Rule rule, SeenStep step, Item item, int count, Message many, Message one) {
        Message due = count == 1 ? one : many;
        boolean isDue =
                step.is(item, due) || (item.isReworded() && item.values().containsKey("count"));
        Map<String, String> values = new HashMap<>(item.values());
        values.put("count", String.valueOf(count));
        if (expectText(new Check(rule, due.key(), false), step, item, isDue, () -> step.filled(due.key(), values))) {
            expectValue(rule, step, item, "count", count);
        }
    }

    private boolean expectText(Check check, SeenStep step, Item item, boolean holds, Supplier<String> right) {
        return credit(
                check.rule(),
                step,
                test(
                        check,
                        step,
                        holds,
                        () -> "yours prints " + quote(item.text()) + ". It should print " + quote(right.get()) + ".",
                        holds ? "" : step.text().replace(item.text(), right.get())));
    }

    /** One of these messages and the same prompt again. Returns whether the program is ready for the next command, even if it said nothing. */
    public boolean expectRefusal(Rule rule, SeenStep step, Message... anyOf) {
        Optional<Item> other = step.findOther(anyOf);
        boolean isRefused = expectAnswer(
                        rule,
                        step,
                        other.isEmpty(),
                        "yours prints %s. It should only refuse that command.",
                        other.map(item -> quote(item.text())).orElse(""))
                && expectAnswer(
                        rule, step, step.asks(), "yours does not ask again. It should refuse that command, and go on.")
                && expectAnswer(rule, step, step.asksAgain(), "yours takes that command. It should refuse it.");
        if (isRefused) {
            expectReply(rule, step, anyOf);
        }
        return credit(rule, step, isRefused);
    }

    private boolean credit(Rule rule, SeenStep step, boolean holds) {
        if (holds && !step.isUnasked()) {
            kept.add(rule);
        }
        return holds;
    }

    private boolean test(Check check, SeenStep step, boolean holds, Supplier<String> words, String mended) {
        if (step.isUnasked()) {
            return true;
        }
        if (holds) {
            passes.add(new Pass(check, step));
        } else if (step.trouble().isEmpty() || blamedForTrouble.add(step)) {
            faults.add(new Fault(
                    check, step, step.trouble().map(SeenStep.Trouble::words).orElseGet(words), mended));
        }
        return holds;
    }

    private static String format(String words, Object... values) {
        return String.format(Locale.ROOT, words, values);
    }

    private static String quote(String text) {
        return "\"" + text.replace('\n', ' ') + "\"";
    }

    /** Marks words that the assignment leaves to the student. */
    public void allowOwn(Item item) {
        own.add(item);
    }

    /** Notes what the program prints where the student was to choose the words, whether those are their own or ours. */
    public void chose(Item item) {
        choices.add(item.text().strip());
    }

    public Set<String> choices() {
        return choices;
    }

    /** Tells the reader of the report what could not be judged, and why. */
    public void note(String text) {
        notes.add(text);
    }

    /** Whether the test that failed here has held in another step with the same command. */
    public boolean hasHeldForTheSameCommand(Fault fault) {
        return passes.stream()
                .anyMatch(pass -> pass.check().equals(fault.check())
                        && pass.step().command().equals(fault.step().command()));
    }

    /** The steps that the rules have followed. After a misread command there is no telling what the rest answer. */
    public Set<SeenStep> followed() {
        Set<SeenStep> steps = Collections.newSetFromMap(new IdentityHashMap<>());
        passes.forEach(pass -> steps.add(pass.step()));
        faults.forEach(fault -> steps.add(fault.step()));
        return steps;
    }

    public boolean isBroken(Rule rule) {
        return faults.stream().anyMatch(fault -> fault.rule().equals(rule));
    }

    /** The rules that something showed kept, whether or not something else broke them. */
    public Set<Rule> kept() {
        return kept;
    }

    public List<Fault> faults() {
        return faults;
    }

    public List<Pass> passes() {
        return passes;
    }

    public List<Missing> missing() {
        return missing;
    }

    public Set<Item> own() {
        return own;
    }

    public Set<String> notes() {
        return notes;
    }

    /** Notes that a step has shown the rule kept. */
    public void credit(Rule rule, SeenStep step) {
        credit(rule, step, true);
    }
}
