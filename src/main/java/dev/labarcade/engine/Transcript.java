package dev.labarcade.engine;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** All that a console version of a game would print. */
public record Transcript(Setup setup, List<Command> commands, boolean echo) {

    /** Hands over the text piece by piece, since the whole of it can be tens of megabytes. */
    public void writeTo(Consumer<String> out) {
        Step step = setup.start();
        out.accept(step.output() + step.run().prompt());
        for (Command command : commands) {
            if (step.run().isOver()) {
                return;
            }
            step = step.run().apply(command);
            out.accept((echo ? command.text() + "\n" : "")
                    + step.output()
                    + step.run().prompt());
        }
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        writeTo(text::append);
        return text.toString();
    }

    /** The commands as a file that makes this transcript. */
    public String input() {
        return commands.stream().map(command -> command.text() + "\n").collect(Collectors.joining());
    }

    public static Transcript of(Game<?> game, Assignment.Example example, boolean echo) {
        Setup setup = new Setup(game, example.seed(), Options.parse(game, example.options()));
        return new Transcript(
                setup,
                example.commands().stream()
                        .flatMap(line -> Command.parse(line).stream())
                        .toList(),
                echo);
    }
}
