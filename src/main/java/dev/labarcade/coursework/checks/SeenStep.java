package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.Template;
import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a program printed at its start or for one command, up to and with its next prompt.
 *
 * @param trouble how it crashed or hung before it got that far
 */
public record SeenStep(Given given, List<Item> items, String text, Optional<Trouble> trouble) {
    /**
     * What led to a step.
     *
     * @param lines the input so far
     * @param prompt the name of the one that was answered; empty for the opening
     * @param command empty for the opening, and where the program took a leftover newline for a command
     */
    public record Given(Setup setup, boolean hasSeed, List<String> lines, String prompt, String command) {}

    /** A crash, or else a failure to stop, in words that follow "After n, ". */
    public record Trouble(boolean isCrash, String words) {}

    /** In capitals, as the games match it. */
    public String command() {
        return Text.capitals(given.command);
    }

    /** Whether it answers a command that nobody typed. */
    public boolean isUnasked() {
        return given.command.isEmpty() && !given.prompt.isEmpty();
    }

    public boolean answers(Message prompt) {
        return given.prompt.equals(given.setup.wording().templateOf(prompt).key());
    }

    public Optional<Item> prompt() {
        return items.isEmpty()
                ? Optional.empty()
                : Optional.of(items.get(items.size() - 1)).filter(Item::isPrompt);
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

    public Optional<Item> find(Message... anyOf) {
        for (Item item : items) {
            if (is(item, anyOf)) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    /** The first message that is neither a prompt nor one of these. */
    public Optional<Item> findOther(Message... allowed) {
        return items.stream()
                .filter(item -> item.isMessage() && !item.isPrompt() && !is(item, allowed))
                .findFirst();
    }

    /** A wording may give two messages the same text, and an item then counts as both. */
    public boolean is(Item item, Message... anyOf) {
        String text = item.isMessage() ? template(item.key()).text() : "";
        for (Message message : anyOf) {
            if (!text.isEmpty()
                    && given.setup.wording().templateOf(message).text().equals(text)) {
                return true;
            }
        }
        return false;
    }

    public List<Item> boards() {
        return items.stream().filter(Item::isBoard).toList();
    }

    public Template template(String key) {
        return given.setup.wording().find(key).orElseThrow();
    }

    /** A message as it should be printed with its values, right or wrong; nothing for any other item. */
    public String exactText(Item item) {
        return item.isMessage() ? filled(item.key(), item.values()) + (item.isPrompt() ? " " : "\n") : "";
    }

    /** A value that is missing shows as its slot. */
    String filled(String key, Map<String, String> values) {
        Template template = template(key);
        return template.fill(template.slots().stream()
                .map(slot -> values.getOrDefault(slot, "{" + slot + "}"))
                .toList());
    }
}
