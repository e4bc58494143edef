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
     * Holds the game's setup and the input that the program is replying to. When the program has only just started,
     * there is no input yet, so {@code prompt} and {@code command} are both empty.
     *
     * @param lines the lines of input so far
     * @param prompt the message key of the prompt at which the program read its latest input
     * @param command the command that the program read at that prompt. It is empty if a faulty program read only the
     *     newline that was left over from the previous command.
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

    /**
     * Returns whether the program is replying to a leftover newline. Some programs read a command but leave its newline
     * in the input. Their next read gets that newline, and they reply as if an empty command had been typed.
     */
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
     * Returns whether the printed {@code item} can be told apart from a similar message.
     *
     * <p>For example, the item "You took 2 turns!" can be told apart from the message "You took 1 turn!". The item "You
     * took 1 turn(s)!" could be either singular or plural, so the result is false.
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
     * Returns a message that the program printed, rewritten to match the assignment's text exactly. Values in the
     * message, such as a count, stay as the program printed them, even if they are wrong. Returns an empty string if
     * {@code item} is a board or an unrecognised line.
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
