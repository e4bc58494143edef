package dev.labarcade.judge;

import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pasted game, split into what the program printed and what was typed. It ends at its last message, or else at the last
 * prompt that follows a whole reply.
 *
 * @param output what the program would have printed with its input piped
 * @param commands one line for each prompt that was answered. It is blank where the program answered and nothing was typed.
 * @param rest what follows in the paste if the game did not end
 */
record PastedGame(String output, List<String> commands, Optional<String> rest) {
    /** The first text after a prompt, on its line or a later one. */
    private static final Pattern TYPED = Pattern.compile("\\s*+(\\S[^\\n]*+)\\n");

    /**
     * Splits a game.
     *
     * @param piped the lines of input if they are not in the paste, or else none
     * @throws BadInput if the commands are missing
     */
    static PastedGame of(LastGameInPaste game, Judge judge, List<String> piped) {
        String text = game.paste();
        List<OutputItem> read = game.items();
        Set<String> lastMessages =
                judge.takesInput() ? LastGameInPaste.lastMessagesOf(judge) : Set.of(OutputItem.BOARD);
        // An empty first line of ours is easily left out of a copy.
        StringBuilder output = new StringBuilder(judge.setup().start().output().startsWith("\n") ? "\n" : "");
        List<String> commands = new ArrayList<>();
        int copied = game.start();
        int wholeOutput = 0;
        int wholeCommands = 0;
        int restStart = game.start();
        for (int i = 0; i < read.size(); i++) {
            OutputItem item = read.get(i);
            boolean answersCommand =
                    commands.isEmpty() || !commands.get(commands.size() - 1).isEmpty();
            if (LastGameInPaste.endsGame(read, i, lastMessages)) {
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
            Matcher typed = TYPED.matcher(text)
                    .region(item.end(), startOfNextRead(read, i).orElse(item.end()));
            boolean isTyped = piped.isEmpty() && typed.lookingAt();
            // Only text that touches its prompt shows that the space is missing.
            boolean lacksSpace = isTyped && typed.start(1) == item.end();
            output.append(text, copied, item.end()).append(lacksSpace ? "" : " ");
            copied = isTyped ? typed.end() : item.end() + (text.startsWith(" ", item.end()) ? 1 : 0);
            if (answersCommand) {
                wholeOutput = output.length();
                wholeCommands = commands.size();
                restStart = item.end();
            }
            if (commands.size() < piped.size()) {
                commands.add(piped.get(commands.size()));
            } else {
                commands.add(isTyped ? typed.group(1) : "");
            }
        }
        if (commands.size() > 1 && commands.stream().allMatch(String::isEmpty)) {
            throw new BadInput(
                    "There are no commands after the prompts. If the input was piped, put its lines in the field for commands.");
        }
        String rest = text.substring(restStart);
        return new PastedGame(output.substring(0, wholeOutput), commands.subList(0, wholeCommands), Optional.of(rest));
    }

    /** Returns where the next message or board after this index starts. Text after a prompt is a command only if there is one. */
    private static Optional<Integer> startOfNextRead(List<OutputItem> items, int index) {
        return items.subList(index + 1, items.size()).stream()
                .filter(item -> !item.isUnread())
                .findFirst()
                .map(OutputItem::start);
    }
}
