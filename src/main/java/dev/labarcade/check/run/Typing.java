package dev.labarcade.check.run;

import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/** A way to give a program its commands. One that cannot take them plainly loses the rule for input, and not all the others. */
enum Typing {
    PLAIN(""),
    IN_CAPITALS("The usual cause: it knows only capitals. Turn each command into capitals before you compare it."),
    /** With so many blank lines after each that a reader's buffer takes in just one. */
    FAR_APART(
            "The usual cause: a second Scanner or reader. The first one swallows all the input that is waiting. Make just one, and pass it on.");

    private static final int BUFFER = 8_192;

    private final String usualCause;

    Typing(String usualCause) {
        this.usualCause = usualCause;
    }

    /** Why a program would need this. */
    String usualCause() {
        return usualCause;
    }

    String inputOf(List<String> lines) {
        return lines.stream()
                .map(line -> switch (this) {
                    case PLAIN -> line + "\n";
                    case IN_CAPITALS -> Text.capitals(line) + "\n";
                    case FAR_APART -> line + "\n".repeat(BUFFER - line.length());
                })
                .collect(Collectors.joining());
    }
}
