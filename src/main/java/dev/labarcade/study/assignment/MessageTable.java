package dev.labarcade.study.assignment;

import dev.labarcade.coursework.AssignmentParts;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;

/**
 * Lists a game's messages in Markdown.
 *
 * @param printed what some example runs print, from which each message takes its example
 */
record MessageTable(Wording wording, List<FormattedMessage> printed) {

    static final String LEGEND =
            "Print the text in `this style` exactly, with the right number or name in place of each `{value}`.\n\n";

    boolean isPrinted(MessageTemplate message) {
        return printed.stream().anyMatch(phrase -> phrase.template().equals(message));
    }

    /** Returns a table of the wanted messages, or an empty text if none is wanted. */
    String markdown(Predicate<MessageTemplate> isWanted) {
        StringJoiner table = new StringJoiner("\n", "| When | Text |\n|---|---|\n", "").setEmptyValue("");
        for (MessageTemplate message : wording.templates()) {
            if (!message.isWord() && isWanted.test(message)) {
                table.add("| " + message.when() + " | " + code(message, message.text()) + values(message) + " |");
            }
        }
        return table.toString();
    }

    /** Says what goes into a message's slots: a line from the examples, and the words to choose from. */
    private String values(MessageTemplate message) {
        StringBuilder values = new StringBuilder();
        printed.stream()
                .filter(phrase ->
                        phrase.template().equals(message) && !phrase.text().equals(message.text()))
                .findFirst()
                .ifPresent(phrase -> values.append(" as in ").append(code(message, phrase.text())));
        for (String slot : message.slots()) {
            List<String> words = wording.wordsFor(slot).stream()
                    .map(word -> code(word, word.text()))
                    .toList();
            if (message.shows(slot) && !words.isEmpty()) {
                values.append(" where `{" + slot + "}` is one of " + String.join(", ", words));
            }
        }
        return values.toString();
    }

    private static String code(MessageTemplate message, String text) {
        return text.isEmpty()
                ? "Nothing, not even a line."
                : AssignmentParts.code(text + (message.isPrompt() ? " " : ""));
    }
}
