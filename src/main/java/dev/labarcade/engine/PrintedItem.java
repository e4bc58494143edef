package dev.labarcade.engine;

import dev.labarcade.engine.text.FormattedMessage;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Something that a game prints. */
public sealed interface PrintedItem {

    /** What a console shows, each line ending in a newline. */
    String text();

    /** A message, in one of three forms. An empty one takes no line. */
    sealed interface Said extends PrintedItem {

        FormattedMessage phrase();

        @Override
        default String text() {
            String text = phrase().text();
            return text.isEmpty() ? "" : text + "\n";
        }
    }

    /** A line of dialogue. */
    record Line(FormattedMessage phrase) implements Said {}

    /** A line that the page shows on its board, and so leaves out of the dialogue. */
    record Heading(FormattedMessage phrase) implements Said {}

    /** A message with a box around it. A screen reader gets the words alone. */
    record Banner(FormattedMessage phrase, UnaryOperator<String> box) implements Said {

        @Override
        public String text() {
            return phrase.text().isEmpty() ? "" : box.apply(phrase.text());
        }
    }

    /** Words on what happened, for the page alone. They are made only if someone reads them. */
    record Remark(Supplier<String> words) implements PrintedItem {
        @Override
        public String text() {
            return "";
        }
    }

    /** What the page shows as its board. It is drawn only if someone reads it, which a replay does not. */
    record Art(Supplier<String> drawing) implements PrintedItem {

        @Override
        public String text() {
            return drawing.get();
        }
    }
}
