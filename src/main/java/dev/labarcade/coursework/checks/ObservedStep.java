package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.TextUtils;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Holds what a student's program printed when it started, or in reply to one command, up to and including its next
 * prompt.
 *
 * @param trouble the crash or hang that kept the program from reaching its next prompt, if there was one
 */
public record ObservedStep(Given given, List<OutputItem> items, String text, Optional<Trouble> trouble) {
    /**
     * Holds the setup and the input that led to a step.
     *
     * @param lines the lines of input so far
     * @param prompt the message key of the prompt that the command answered, or an empty string for the game's opening
     * @param command the command that was typed. It is empty for the opening, and also when the program mistook the
     *     newline after the previous command for a new command.
     */
    public record Given(Setup setup, boolean hasSeed, List<String> lines, String prompt, String command) {}

    /**
     * Describes how a program crashed or failed to stop.
     *
     * @param words a description for the student that completes a sentence such as "After n, ..."
     * @param errors what the program wrote to standard error
     */
    public record Trouble(boolean isCrash, String words, String errors) {}

    /** Returns the command in capitals, because the games ignore letter case when they compare commands. */
    public String command() {
        return TextUtils.capitals(given.command);
    }

    public boolean isOpening() {
        return given.prompt.isEmpty();
    }

    /** Returns whether the program printed this step because it mistook a leftover newline for a command. */
    public boolean answersStrayNewline() {
        return given.command.isEmpty() && !isOpening();
    }

    /** Returns whether this step's command was typed at the given prompt. */
    public boolean answers(Message prompt) {
        return given.prompt.equals(given.setup.wording().templateOf(prompt).key());
    }

    /** Returns the prompt with which this step ends, if there is one. */
    public Optional<OutputItem> prompt() {
        if (items.isEmpty()) {
            return Optional.empty();
        }
        OutputItem last = items.get(items.size() - 1);
        return last.isPrompt() ? Optional.of(last) : Optional.empty();
    }

    public boolean asks() {
        return prompt().isPresent();
    }

    public boolean asksAgain() {
        return prompt().filter(prompt -> prompt.key().equals(given.prompt)).isPresent();
    }

    /** Returns whether the program ended in this step without an error. */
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

    /** Returns the whole number that this step shows in the named placeholder of a message, if there is one. */
    public Optional<Integer> number(Message message, String slot) {
        return find(message).flatMap(item -> item.number(slot));
    }

    /** Returns the first message that is neither a prompt nor one of the allowed messages. */
    public Optional<OutputItem> findOther(Message... allowed) {
        return items.stream()
                .filter(item -> item.isMessage() && !item.isPrompt() && !is(item, allowed))
                .findFirst();
    }

    /**
     * Returns whether an item is one of the given messages. Messages are compared by their text. So if a teacher
     * rewords two messages to have the same text, the item counts as both messages.
     */
    public boolean is(OutputItem item, Message... anyOf) {
        String text = item.isMessage() ? template(item.key()).text() : "";
        if (text.isEmpty()) {
            return false;
        }
        for (Message message : anyOf) {
            if (given.setup.wording().templateOf(message).text().equals(text)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns whether the program's output can be told apart from the message {@code similar}. For example, let {@code
     * similar} be "You took 1 turn!". The output "You took 2 turns!" gives true. The output "You took 1 turn(s)!" gives
     * false, because it could be either the singular or the plural message.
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

    /**
     * Returns the text of the item's message as the assignment words it. The placeholders hold the values that the
     * program printed, right or wrong. Returns an empty string if the item is not a message.
     */
    public String exactText(OutputItem item) {
        if (!item.isMessage()) {
            return "";
        }
        MessageTemplate template = template(item.key());
        return template.fill(template.slots().stream().map(item::value).toList()) + (item.isPrompt() ? " " : "\n");
    }

    /** Returns a copy of this step that has the given items. */
    public ObservedStep with(List<OutputItem> other) {
        return new ObservedStep(given, other, text, trouble);
    }
}
