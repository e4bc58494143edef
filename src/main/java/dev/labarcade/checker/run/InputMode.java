package dev.labarcade.checker.run;

import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The ways in which the checker can send commands to a program. Some programs have a bug in reading input, such as
 * accepting only capitals. A mode that avoids the bug lets the checker test the rest of the program, so that only the
 * rule about input fails.
 */
enum InputMode {
    PLAIN(""),
    IN_CAPITALS(
            "The program follows the game when every command is typed in capitals. Turn each command into capitals before you compare it."),
    /**
     * Follows each command with enough blank lines to fill a {@code Scanner}'s buffer. Some programs create a new
     * {@code Scanner} for each command, and lose whatever the previous one had buffered. In this mode they lose only
     * blank lines.
     */
    FAR_APART(
            "Check for a second Scanner or reader. The first one swallows all the input that is waiting. Make just one, and pass it on."),
    /**
     * Sends one extra line first, to answer a question that the program asks before the game starts. A program that
     * needs this mode is left for a person to judge.
     */
    AFTER_AN_ANSWER("");

    private static final int READER_BUFFER_SIZE = 8_192;

    /**
     * The line that is sent to answer a question that a program asks before the game, such as the player's name. No
     * game accepts this line as a move, so sending it cannot improve the result of a program that asks nothing.
     */
    private static final String ANSWER = "#";

    private final String advice;

    InputMode(String advice) {
        this.advice = advice;
    }

    /** Returns the advice for a student whose program needs this mode. */
    String advice() {
        return advice;
    }

    /** Returns the command as it is sent in this mode. */
    String lineOf(String command) {
        return this == IN_CAPITALS ? Text.capitals(command) : command;
    }

    /** Returns the lines to send. In the mode {@link #AFTER_AN_ANSWER}, the line {@link #ANSWER} is added first. */
    List<String> withOpeningAnswer(List<String> lines) {
        return this == AFTER_AN_ANSWER
                ? Stream.concat(Stream.of(ANSWER), lines.stream()).toList()
                : lines;
    }

    /** Returns the whole text that is piped to the program for these lines. */
    String inputOf(List<String> lines) {
        return withOpeningAnswer(lines).stream()
                .map(line -> line + "\n".repeat(this == FAR_APART ? READER_BUFFER_SIZE - line.length() : 1))
                .collect(Collectors.joining());
    }
}
