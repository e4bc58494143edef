package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * What a program printed at its start or for one command, up to and with its next prompt.
 *
 * @param trouble how it crashed or hung before it got that far
 */
public record ObservedStep(Given given, List<OutputItem> items, String text, Optional<Trouble> trouble) {
    /**
     * What led to a step.
     *
     * @param lines the input so far
     * @param prompt the name of the one that was answered; empty for the opening
     * @param command empty for the opening, and where the program took a leftover newline for a command
     */
    public record Given(Setup setup, boolean hasSeed, List<String> lines, String prompt, String command) {}

    /**
     * A crash, or else a failure to stop.
     *
     * @param words describes it, in words that follow "After n, "
     * @param errors what the program wrote to standard error about it
     */
    public record Trouble(boolean isCrash, String words, String errors) {}

    /** In capitals, as the games match it. */
    public String command() {
        return Text.capitals(given.command);
    }

    public boolean isOpening() {
        return given.prompt.isEmpty();
    }

    /** Whether it answers a command that nobody typed. */
    public boolean isUnasked() {
        return given.command.isEmpty() && !isOpening();
    }

    public boolean answers(Message prompt) {
        return given.prompt.equals(given.setup.wording().templateOf(prompt).key());
    }

    public Optional<OutputItem> prompt() {
        return items.isEmpty()
                ? Optional.empty()
                : Optional.of(items.get(items.size() - 1)).filter(OutputItem::isPrompt);
    }

    public boolean asks() {
        return prompt().isPresent();
    }

    public boolean asksAgain() {
        return prompt().filter(prompt -> prompt.key().equals(given.prompt)).isPresent();
    }

    /** Whether the program ended here, without an error. */
    public boolean ends() {
        return !asks() && trouble.isEmpty();
    }

    public boolean has(Message... anyOf) {
        return find(anyOf).isPresent();
    }

    public Optional<OutputItem> find(Message... anyOf) {
        for (OutputItem item : items) {
            if (is(item, anyOf)) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    /** The first message that is neither a prompt nor one of these. */
    public Optional<OutputItem> findOther(Message... allowed) {
        return items.stream()
                .filter(item -> item.isMessage() && !item.isPrompt() && !is(item, allowed))
                .findFirst();
    }

    /** A wording may give two messages the same text, and an item then counts as both. */
    public boolean is(OutputItem item, Message... anyOf) {
        String text = item.isMessage() ? template(item.key()).text() : "";
        for (Message message : anyOf) {
            if (!text.isEmpty()
                    && given.setup.wording().templateOf(message).text().equals(text)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether an item has the words that tell its message apart from a similar one, as "turns" does from "turn". A line
     * such as "You took 1 turn(s)!" is close to both, and could be either.
     */
    public boolean isPlainlyNot(OutputItem item, Message similar) {
        Set<String> distinctive = wordsOf(template(item.key()).text());
        distinctive.removeAll(wordsOf(template(similar.key()).text()));
        String exact = exactText(item).replaceAll("\\s", "");
        return wordsOf(item.text()).containsAll(distinctive)
                || item.text().replaceAll("\\s", "").equalsIgnoreCase(exact);
    }

    private static Set<String> wordsOf(String text) {
        String words = MessageTemplate.SLOT.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT);
        return new HashSet<>(List.of(words.split("\\P{L}+")));
    }

    public List<OutputItem> boards() {
        return items.stream().filter(OutputItem::isBoard).toList();
    }

    public MessageTemplate template(String key) {
        return given.setup.wording().find(key).orElseThrow();
    }

    /** Returns a message to the letter, with the values that it has, right or wrong. Returns nothing for any other item. */
    public String exactText(OutputItem item) {
        if (!item.isMessage()) {
            return "";
        }
        MessageTemplate template = template(item.key());
        return template.fill(template.slots().stream().map(item::value).toList()) + (item.isPrompt() ? " " : "\n");
    }

    /** Returns this step with other items. */
    public ObservedStep with(List<OutputItem> other) {
        return new ObservedStep(given, other, text, trouble);
    }
}
