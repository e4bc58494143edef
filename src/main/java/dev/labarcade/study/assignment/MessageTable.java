package dev.labarcade.study.assignment;

import dev.labarcade.coursework.AssignmentPageHelpers;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.MessageTemplate;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;

/**
 * Builds the Markdown table of a game's messages for the assignment page.
 *
 * @param printed the messages printed in the assignment's example runs. The table quotes them to show how placeholders
 *     are filled in.
 */
record MessageTable(Wording wording, List<FormattedMessage> printed) {

    static final String LEGEND =
            "Print the text in `this style` exactly, with the right number or name in place of each `{value}`.\n\n";

    boolean isPrinted(MessageTemplate message) {
        return printed.stream().anyMatch(phrase -> phrase.template().equals(message));
    }

    /** Returns a table of the messages that {@code isWanted} accepts, or an empty string if it accepts none. */
    String markdown(Predicate<MessageTemplate> isWanted) {
        StringJoiner table = new StringJoiner("\n", "| When | Text |\n|---|---|\n", "").setEmptyValue("");
        for (MessageTemplate message : wording.templates()) {
            if (!message.isWord() && isWanted.test(message)) {
                table.add("| " + message.when() + " | " + code(message, message.text()) + values(message) + " |");
            }
        }
        return table.toString();
    }

    /**
     * Returns text that explains a message's placeholders. The text quotes the message as an example run printed it. If
     * a placeholder takes one of a fixed set of words, the text also lists those words.
     */
    private String values(MessageTemplate message) {
        StringBuilder values = new StringBuilder();
        for (FormattedMessage example : printed) {
            if (example.template().equals(message) && !example.text().equals(message.text())) {
                values.append(" as in ").append(code(message, example.text()));
                break;
            }
        }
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
        if (text.isEmpty()) {
            return "Nothing, not even a line.";
        }
        return AssignmentPageHelpers.code(message.isPrompt() ? text + " " : text);
    }
}
