package dev.labarcade.engine;

import dev.labarcade.engine.text.FormattedMessage;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** One piece of a game's output: a message, a drawing, or a remark for the web page. */
public sealed interface PrintedItem {

    /** Returns the text that a terminal shows for this item. Every line ends in a newline. */
    String text();

    /** A message, such as the reply to a command. A teacher can hide a message by making its text empty. */
    sealed interface Said extends PrintedItem {

        FormattedMessage phrase();

        @Override
        default String text() {
            String text = phrase().text();
            return text.isEmpty() ? "" : text + "\n";
        }
    }

    /** A message that is printed as an ordinary line of text. */
    record Line(FormattedMessage phrase) implements Said {}

    /** A message, such as a title, that the web page shows on the game's board instead of with the other messages. */
    record Heading(FormattedMessage phrase) implements Said {}

    /** A message with a box drawn around it. A screen reader is given the message without the box. */
    record Banner(FormattedMessage phrase, UnaryOperator<String> box) implements Said {

        @Override
        public String text() {
            return phrase.text().isEmpty() ? "" : box.apply(phrase.text());
        }
    }

    /**
     * A sentence that only the web page shows, to explain an event, such as "The cat came." A terminal prints nothing
     * for a remark. The sentence is built only on demand.
     */
    record Remark(Supplier<String> words) implements PrintedItem {
        @Override
        public String text() {
            return "";
        }
    }

    /**
     * ASCII art, which the web page shows as the board. The art is drawn only on demand, so that replaying a run does
     * not spend time on drawing.
     */
    record Art(Supplier<String> drawing) implements PrintedItem {

        @Override
        public String text() {
            return drawing.get();
        }
    }
}
