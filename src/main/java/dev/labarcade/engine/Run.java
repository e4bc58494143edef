package dev.labarcade.engine;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One game being played: its setup, and the commands so far. All else follows from those. */
public record Run(Setup setup, List<Command> commands) {

    /** A stored run, or a file for a transcript, has at most this many commands. */
    public static final int MAX_COMMANDS = 10_000;

    /** The run of these lines of input, without the blank ones. */
    public static Run ofLines(Setup setup, List<String> lines) {
        return new Run(
                setup,
                lines.stream().flatMap(line -> Command.parse(line).stream()).toList());
    }

    /**
     * Plays the run, handing over each step as it comes, and returns the last. Commands after the game's end are ignored.
     * Transcripts, replays, undo and the checker all get their steps from the one loop behind this.
     */
    public Step play(Consumer<Step> eachStep) {
        Iterator<Step> steps = stepByStep().iterator();
        Step last;
        do {
            last = steps.next();
            eachStep.accept(last);
        } while (steps.hasNext());
        return last;
    }

    /** Each step is played only when it is asked for. */
    private Stream<Step> stepByStep() {
        return Stream.iterate(Optional.of(setup.start()), Optional::isPresent, last -> last.flatMap(this::next))
                .map(Optional::orElseThrow);
    }

    private Optional<Step> next(Step step) {
        boolean goesOn = step.number() < commands.size() && !step.state().isOver();
        return goesOn ? Optional.of(step.then(commands.get(step.number()))) : Optional.empty();
    }

    public Step lastStep() {
        return play(step -> {});
    }

    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        play(steps::add);
        return steps;
    }

    /** The run as it was after this many commands. */
    public Run upTo(int step) {
        return new Run(setup, commands.subList(0, step));
    }

    /** All that a console version would print, piece by piece, since it can be tens of megabytes. */
    public Stream<String> transcriptInPieces(boolean echo) {
        return stepByStep().map(step -> {
            Step.Input input = step.input();
            String typed = echo && input != null ? input.command().text() + "\n" : "";
            return typed + step.text();
        });
    }

    public String transcript(boolean echo) {
        return transcriptInPieces(echo).collect(Collectors.joining());
    }

    /** The address of this run's replay, from the root of the site. It needs no stored run. */
    public String replayPath() {
        String lines = URLEncoder.encode(input().strip(), StandardCharsets.UTF_8);
        return "/replay/" + setup.gameId() + "?" + setup.query() + "&commands=" + lines;
    }

    /** The commands as a file, one a line. */
    public String input() {
        return commands.stream().map(command -> command.text() + "\n").collect(Collectors.joining());
    }
}
