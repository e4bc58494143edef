package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.engine.Printed;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One game in a paste.
 *
 * @param above what the console showed before it
 * @param text from its first line on, with what was typed
 * @param below what the console showed after it
 */
record PastedGame(String above, String text, List<Item> items, String below) {
    private static final Pattern ARGUMENT = Pattern.compile("(?<=\\s)([a-z]+)=([\\w-]+)");

    /** The first text after a prompt, on its line or a later one. */
    private static final Pattern TYPED = Pattern.compile("\\s*+(\\S[^\\n]*+)\\n?");

    /** A command such as {@code 10} can look like a line of art, but only a short one. */
    private static final int SHORTEST_ART = 9;

    /**
     * The games in a paste.
     *
     * @throws BadInput if there is none
     */
    static List<PastedGame> allIn(String paste, Judge judge) {
        List<Item> items = judge.reader().read(paste);
        List<Printed> opening = judge.setup().start().printed();
        boolean opensWithArt = opening.stream()
                .noneMatch(printed ->
                        printed instanceof Printed.Said && !printed.text().isEmpty());
        String blankLine = judge.setup().start().output().startsWith("\n") ? "\n" : "";
        List<PastedGame> games = new ArrayList<>();
        int done = 0;
        for (List<Item> own : split(paste, items, opensWithArt)) {
            Item first = own.get(0);
            int line = paste.lastIndexOf('\n', first.start()) + 1;
            int start = paste.substring(line, first.start()).isBlank() ? line : first.start();
            int end = endOf(paste, own);
            int next = items.stream()
                    .filter(item -> item.isMessage() && item.start() >= end)
                    .mapToInt(Item::start)
                    .findFirst()
                    .orElse(paste.length());
            // An empty first line of ours is easily left out of a copy.
            String text = blankLine + paste.substring(start, end);
            games.add(new PastedGame(
                    paste.substring(Math.min(done, start), start),
                    text,
                    judge.reader().read(text),
                    paste.substring(end, next)));
            done = end;
        }
        if (games.isEmpty()) {
            throw new BadInput(
                    "None of this game's messages is in what you pasted. Check that this is the page of the right game, and copy all that your program printed.");
        }
        return games;
    }

    /** A game ends where a shell speaks, or where the first game's opening comes again after some other message. */
    private static List<List<Item>> split(String paste, List<Item> items, boolean opensWithArt) {
        List<List<Item>> games = new ArrayList<>();
        List<Item> game = new ArrayList<>();
        for (Item item : items) {
            if (!game.isEmpty() && item.isMessage() && startsAnother(paste, game, item)) {
                games.add(game);
                game = new ArrayList<>();
            }
            if (item.isMessage() || (item.isBoard() && (opensWithArt || !game.isEmpty()))) {
                game.add(item);
            }
        }
        return game.isEmpty()
                ? games
                : Stream.concat(games.stream(), Stream.of(game)).toList();
    }

    private static boolean startsAnother(String paste, List<Item> game, Item item) {
        Item last = game.get(game.size() - 1);
        if (!item.key().equals(game.get(0).key()) || item.isPrompt()) {
            return false;
        }
        String between = paste.substring(Math.min(endOfLine(paste, last), item.start()), item.start());
        String opening = paste.substring(
                game.get(0).start(), game.get(Math.min(1, game.size() - 1)).end());
        return ConsoleText.endOfProgram(between) < between.length()
                || (last.isMessage() && !last.isPrompt() && paste.startsWith(opening, item.start()));
    }

    /** After its last message and any board, a game has only the lines that come before a shell's. */
    private static int endOf(String paste, List<Item> game) {
        Item last = game.stream()
                .filter(Item::isMessage)
                .reduce((one, later) -> later)
                .orElse(game.get(0));
        int from = endOfLine(paste, last);
        int limit = from + ConsoleText.endOfProgram(paste.substring(from));
        return game.stream()
                .mapToInt(item -> endOfLine(paste, item))
                .filter(end -> end <= limit)
                .max()
                .orElse(from);
    }

    private static int endOfLine(String paste, Item item) {
        int newline = paste.indexOf('\n', item.end());
        return newline < 0 ? paste.length() : newline + 1;
    }

    /** The seed and options on the command line. */
    Map<String, String> arguments() {
        return ARGUMENT.matcher(above)
                .results()
                .collect(Collectors.toMap(pair -> pair.group(1), pair -> pair.group(2), (one, later) -> later));
    }

    /** The game as a trial: its output as it would be if the input were piped, and the commands that were typed. */
    Trial trial(Judge judge, boolean hasSeed, List<String> piped) {
        List<String> lines = new ArrayList<>(piped);
        String output = piped.isEmpty() ? withoutCommands(lines) : text;
        int seed = Setup.parse(judge.setup().game(), arguments(), judge.setup()::seed)
                .seed();
        return new Trial(
                new Case(Case.Aim.RULES, seed, lines),
                ConsoleText.crashIn(below)
                        .map(words -> new Output(output, Output.Ending.CRASH, "yours crashes: \"" + words + "\"."))
                        .orElse(Output.normal(output)),
                hasSeed || arguments().containsKey(Setup.SEED) ? Trial.Origin.PASTE : Trial.Origin.PASTE_WITHOUT_SEED);
    }

    /** Adds each command that follows a prompt to the lines. */
    private String withoutCommands(List<String> lines) {
        StringBuilder output = new StringBuilder();
        int done = 0;
        for (int i = 0; i < items.size(); i++) {
            Item prompt = items.get(i);
            Matcher typed = TYPED.matcher(text).region(prompt.end(), text.length());
            if (!prompt.isPrompt() || prompt.start() < done) {
                continue;
            }
            if (!typed.lookingAt() || typed.group(1).matches("\\^[CDZ].*")) {
                return output.append(text, done, prompt.end()).append(' ').toString();
            }
            if (i + 1 == items.size() || items.get(i + 1).start() >= typed.end() || !isOutput(items.get(i + 1))) {
                lines.add(typed.group(1));
                // Only a command that touches its prompt shows that the space is missing.
                output.append(text, done, prompt.end()).append(typed.start(1) == prompt.end() ? "" : " ");
                done = typed.end();
            }
        }
        return output.append(text, done, text.length()).toString();
    }

    private static boolean isOutput(Item item) {
        return item.isMessage()
                || (item.isBoard()
                        && item.text()
                                .strip()
                                .lines()
                                .findFirst()
                                .orElse("")
                                .matches("(?=.*[\\s*&-].*[\\s*&-]).{" + SHORTEST_ART + ",}"));
    }
}
