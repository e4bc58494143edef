package dev.labarcade.checker.cli;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.Games;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** Where arcade-check.jar starts. */
public final class ArcadeCheck {

    static final int CANNOT_CHECK = 2;

    private ArcadeCheck() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (Utf8Locale.isNeeded(arguments)) {
            System.exit(Utf8Locale.startAgain());
        }
        // A Windows console has a code page of its own. A file or a pipe gets UTF-8.
        Charset charset = ProgressLine.terminal().map(java.io.Console::charset).orElse(StandardCharsets.UTF_8);
        PrintWriter out = new PrintWriter(System.out, true, charset);
        PrintWriter err = new PrintWriter(System.err, true, charset);
        // Whatever a library prints must not get mixed into a report, which a script may be reading.
        System.setOut(System.err);
        System.exit(
                run(Courseworks.standard(), List.of(arguments), new Terminal(out, err, ProgressLine.inATerminal(err))));
    }

    /** Returns the exit status. */
    public static int run(Courseworks courseworks, List<String> arguments, Terminal terminal) {
        int dashes = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
        List<String> afterDashes = arguments.stream().skip(dashes + 1L).toList();
        List<String> afterFirst = arguments.stream().skip(1).toList();
        return switch (arguments.stream().findFirst().orElse("")) {
            case "grade" -> execute(new GradeCommand(courseworks, terminal), afterFirst, terminal);
            case "gradescope" -> execute(new GradescopeCommand(courseworks, terminal), afterFirst, terminal);
            default ->
                execute(new CheckCommand(courseworks, afterDashes, terminal), arguments.subList(0, dashes), terminal);
        };
    }

    private static int execute(Callable<Integer> command, List<String> arguments, Terminal terminal) {
        return new CommandLine(command)
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    boolean isExpected = failure instanceof CannotCheckException
                            || failure instanceof BadInput
                            || failure instanceof Games.Unknown;
                    terminal.remark((isExpected
                                    ? String.valueOf(failure.getMessage())
                                    : "The checker could not do its job: " + failure)
                            .lines()
                            .map(Text::harmless)
                            .collect(Collectors.joining(System.lineSeparator())));
                    return CANNOT_CHECK;
                })
                .execute(arguments.toArray(String[]::new));
    }
}
