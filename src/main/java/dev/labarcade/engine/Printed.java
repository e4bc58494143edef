package dev.labarcade.engine;

import java.util.function.Supplier;

/** Something that a game prints. */
public sealed interface Printed {

    /** What a console shows, each line ending in a newline. */
    String text();

    /** A line of dialogue. */
    record Message(String words) implements Printed {
        @Override
        public String text() {
            return words + "\n";
        }
    }

    /** A message with art around it. A screen reader gets the words alone. */
    record Banner(String words, String text) implements Printed {}

    /** Art that the page shows as its board. It is drawn only if someone reads it, which a replay does not. */
    record Frame(Supplier<String> art) implements Printed {
        @Override
        public String text() {
            return art.get();
        }
    }
}
