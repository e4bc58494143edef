package dev.labarcade.check.run;

import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/** A way to give a program its commands. One that cannot take them plainly loses the rule for input, and not all the others. */
enum Typing {
    PLAIN(""),
    IN_CAPITALS(
            "The program follows the game when every command is typed in capitals. Turn each command into capitals before you compare it."),
    /** With so many blank lines after each that a reader's buffer takes in just one. */
    FAR_APART(
            "Check for a second Scanner or reader. The first one swallows all the input that is waiting. Make just one, and pass it on.");

    private static final int BUFFER = 8_192;

    private final String advice;

    Typing(String advice) {
        this.advice = advice;
    }

    /** Returns advice for the student whose program needs this. */
    String advice() {
        return advice;
    }

    /** Returns a command as it is sent. */
    String lineOf(String command) {
        return this == IN_CAPITALS ? Text.capitals(command) : command;
    }

    String inputOf(List<String> lines) {
        return lines.stream()
                .map(line -> line + "\n".repeat(this == FAR_APART ? BUFFER - line.length() : 1))
                .collect(Collectors.joining());
    }
}
