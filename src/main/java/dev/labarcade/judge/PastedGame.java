package dev.labarcade.judge;

import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Holds a transcript that a student pasted, separated into what the program printed and what the student typed.
 *
 * <p>A finished game is cut after its final message. An unfinished game may stop in the middle of a reply, so it is cut
 * after the last complete reply. A reply is complete once the next prompt appears. If no command has a complete reply,
 * the game is cut after its first prompt.
 *
 * @param output what the program printed, without the student's typing
 * @param commands the line typed at each prompt, or an empty string for a prompt at which nothing was typed
 * @param rest the text that was cut from an unfinished game, or empty if the game finished
 */
record PastedGame(String output, List<String> commands, Optional<String> rest) {
    /** Matches the first text after a prompt, either on the prompt's own line or on a later line. */
    private static final Pattern TYPED = Pattern.compile("\\s*+(\\S[^\\n]*+)\\n");

    /**
     * Separates pasted console text into the program's output and the student's commands. If the text shows the game
     * being played several times, only the last play is used.
     *
     * @param piped the lines that the student piped into the program, or an empty list if the student typed the
     *     commands. Piped lines do not appear in the pasted text.
     * @throws BadInputException if the commands are neither in the paste nor in {@code piped}
     */
    static PastedGame of(LastGameInPaste game, Judge judge, List<String> piped) {
        String text = game.paste();
        List<OutputItem> items = game.items();
        Set<String> lastMessages =
                judge.takesInput() ? LastGameInPaste.lastMessagesOf(judge) : Set.of(OutputItem.BOARD);
        // Students easily miss a leading empty line when they copy. So if the game should start with an empty line, the
        // line is added here.
        StringBuilder output = new StringBuilder(judge.setup().start().output().startsWith("\n") ? "\n" : "");
        List<String> commands = new ArrayList<>();
        int copied = game.start();
        int completeOutput = 0;
        int completeCommands = 0;
        int restStart = game.start();
        for (int i = 0; i < items.size(); i++) {
            OutputItem item = items.get(i);
            boolean answersCommand =
                    commands.isEmpty() || !commands.get(commands.size() - 1).isEmpty();
            if (LastGameInPaste.endsGame(items, i, lastMessages)) {
                if (answersCommand) {
                    output.append(text, copied, OutputReader.endOfLine(text, item.end()))
                            .append('\n');
                    return new PastedGame(output.toString(), commands, Optional.empty());
                }
                break;
            }
            if (!item.isPrompt()) {
                continue;
            }
            int end = startOfNextMessageOrBoard(items, i);
            Matcher typed = TYPED.matcher(text).region(item.end(), end);
            boolean isTyped = piped.isEmpty() && typed.lookingAt();
            // Copying from a console may drop a space at the end of a line. So assume that the program printed a space
            // after its prompt, unless the typed command follows the prompt with no gap.
            boolean lacksSpace = isTyped && typed.start(1) == item.end();
            output.append(text, copied, item.end()).append(lacksSpace ? "" : " ");
            copied = isTyped ? typed.end() : item.end() + (text.startsWith(" ", item.end()) ? 1 : 0);
            if (answersCommand) {
                completeOutput = output.length();
                completeCommands = commands.size();
                restStart = item.end();
            }
            if (commands.size() < piped.size()) {
                commands.add(piped.get(commands.size()));
            } else {
                commands.add(isTyped ? typed.group(1) : "");
            }
        }
        if (commands.size() > 1 && commands.stream().allMatch(String::isEmpty)) {
            throw new BadInputException(
                    "There are no commands after the prompts. If the input was piped, put its lines in the field for commands.");
        }
        String rest = text.substring(restStart);
        return new PastedGame(
                output.substring(0, completeOutput), commands.subList(0, completeCommands), Optional.of(rest));
    }

    /**
     * Returns the position in the pasted text of the first message or board after a prompt. If there is none, returns
     * the position where the prompt ends.
     */
    private static int startOfNextMessageOrBoard(List<OutputItem> items, int promptIndex) {
        for (OutputItem item : items.subList(promptIndex + 1, items.size())) {
            if (!item.isUnrecognised()) {
                return item.start();
            }
        }
        return items.get(promptIndex).end();
    }
}
