package dev.labarcade.checker.run;

import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A way to give a program its commands. One that cannot take them plainly loses the rule for input, and not all the others. */
enum InputMode {
    PLAIN(""),
    IN_CAPITALS(
            "The program follows the game when every command is typed in capitals. Turn each command into capitals before you compare it."),
    /** With so many blank lines after each that a reader's buffer takes in just one. */
    FAR_APART(
            "Check for a second Scanner or reader. The first one swallows all the input that is waiting. Make just one, and pass it on."),
    /** After one line that answers a question of the program's own. A program that needs this is left to a person. */
    AFTER_AN_ANSWER("");

    private static final int BUFFER = 8_192;

    /** No game takes this line for a move, so it cannot help a program that does not ask for it. */
    private static final String ANSWER = "#";

    private final String advice;

    InputMode(String advice) {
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

    /** Returns these lines with whatever must be typed before them. */
    List<String> withOpening(List<String> lines) {
        return this == AFTER_AN_ANSWER
                ? Stream.concat(Stream.of(ANSWER), lines.stream()).toList()
                : lines;
    }

    String inputOf(List<String> lines) {
        return withOpening(lines).stream()
                .map(line -> line + "\n".repeat(this == FAR_APART ? BUFFER - line.length() : 1))
                .collect(Collectors.joining());
    }
}
