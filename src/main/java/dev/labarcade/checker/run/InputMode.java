package dev.labarcade.checker.run;

import dev.labarcade.engine.text.TextUtils;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The ways in which the checker can send commands to a program. Some programs have a bug in reading input, such as
 * accepting only capital letters. The checker then picks a mode that avoids the bug, so that it can still test the rest
 * of the program. The bug fails only the rule about reading input.
 */
enum InputMode {
    PLAIN(""),
    IN_CAPITALS(
            "The program follows the game when every command is typed in capitals. Turn each command into capitals before you compare it."),
    /**
     * Follows each command with enough blank lines to fill a {@code Scanner}'s buffer. Some programs create a new
     * {@code Scanner} for each command, and so lose whatever is left in the old buffer. With this padding, they lose
     * only blank lines, and no commands.
     */
    FAR_APART(
            "Check for a second Scanner or reader. The first one swallows all the input that is waiting. Make just one, and pass it on."),
    /**
     * Sends one extra line first, to answer a question such as "Your name?" that the program asks before the game
     * starts. The checker uses this mode only to detect such a program and record sample games for the teacher.
     */
    AFTER_AN_ANSWER("");

    private static final int READER_BUFFER_SIZE = 8_192;

    /**
     * The checker's dummy answer to an opening question such as "Your name?". No game accepts it as a move, so it does
     * no harm if the student's program asks no question.
     */
    private static final String ANSWER = "#";

    private final String advice;

    InputMode(String advice) {
        this.advice = advice;
    }

    /**
     * Some modes work around a bug in the student's program, such as accepting commands only in capitals. Returns a
     * hint on how to fix that bug, or an empty string if this mode has no hint.
     */
    String advice() {
        return advice;
    }

    String lineOf(String command) {
        return this == IN_CAPITALS ? TextUtils.capitals(command) : command;
    }

    /**
     * Returns the lines to send to the student's program. In the mode {@link #AFTER_AN_ANSWER}, a dummy answer comes
     * first, because some programs open with a question such as "Your name?". Other modes add nothing.
     */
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
