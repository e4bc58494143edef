package dev.labarcade.engine;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * One play-through of a game: its setup and the player's commands so far. The game's states and output are computed by
 * playing the commands from the setup.
 */
public record Run(Setup setup, List<Command> commands) {

    /** The maximum number of commands in a stored run. The limit also applies to an uploaded file of commands. */
    public static final int MAX_COMMANDS = 10_000;

    /** Creates a run from lines of input, skipping blank lines. */
    public static Run ofLines(Setup setup, List<String> lines) {
        return new Run(
                setup,
                lines.stream().flatMap(line -> Command.parse(line).stream()).toList());
    }

    /**
     * Plays the run from the start, passes each step to {@code eachStep}, and returns the last step. Commands after the
     * end of the game are ignored.
     */
    public Step play(Consumer<Step> eachStep) {
        Iterator<Step> steps = new StepIterator();
        Step last;
        do {
            last = steps.next();
            eachStep.accept(last);
        } while (steps.hasNext());
        return last;
    }

    public Step lastStep() {
        return play(step -> {});
    }

    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        play(steps::add);
        return steps;
    }

    /** Returns the run as it was after its first {@code step} commands. */
    public Run upTo(int step) {
        return new Run(setup, commands.subList(0, step));
    }

    /**
     * Returns everything that a terminal version of the game would print, as one string for each step. The stream is
     * lazy, because a whole transcript can be tens of megabytes.
     *
     * @param echo whether to include the commands, as a terminal does when they are typed
     */
    public Stream<String> transcriptInPieces(boolean echo) {
        Spliterator<Step> steps = Spliterators.spliteratorUnknownSize(new StepIterator(), Spliterator.ORDERED);
        return StreamSupport.stream(steps, false).map(step -> transcriptOf(step, echo));
    }

    private static String transcriptOf(Step step, boolean echo) {
        Step.Input input = step.input();
        if (echo && input != null) {
            return input.command().text() + "\n" + step.text();
        }
        return step.text();
    }

    public String transcript(boolean echo) {
        return transcriptInPieces(echo).collect(Collectors.joining());
    }

    /**
     * Returns the URL of the page that replays this run, without the host. The URL contains the setup and every
     * command, so the run need not be stored.
     */
    public String replayPath() {
        String lines = URLEncoder.encode(input().strip(), StandardCharsets.UTF_8);
        return "/replay/" + setup.gameId() + "?" + setup.query() + "&commands=" + lines;
    }

    /** Returns the commands as the text of an input file, with one command on each line. */
    public String input() {
        return commands.stream().map(command -> command.text() + "\n").collect(Collectors.joining());
    }

    /** Plays the run lazily, one step for each call of {@link #next}. */
    private final class StepIterator implements Iterator<Step> {

        private @Nullable Step latest;

        @Override
        public boolean hasNext() {
            if (latest == null) {
                return true;
            }
            return latest.number() < commands.size() && !latest.state().isOver();
        }

        @Override
        public Step next() {
            latest = latest == null ? setup.start() : latest.then(commands.get(latest.number()));
            return latest;
        }
    }
}
