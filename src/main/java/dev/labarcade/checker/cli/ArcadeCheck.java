package dev.labarcade.checker.cli;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.games.Games;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** The entry point of arcade-check.jar. The first argument selects the command to run. */
public final class ArcadeCheck {

    /** The exit status for a run in which the checker itself could not do its job. */
    static final int CANNOT_CHECK = 2;

    private static final String SET_A_UTF8_LOCALE = """
            The command or the current folder has an accent or another character that Java cannot read in your locale.
            Run "export LC_ALL=C.UTF-8", and then run the command again.""";

    private ArcadeCheck() {}

    public static void main(String[] arguments) {
        if (needsUtf8Locale(arguments)) {
            System.err.println(SET_A_UTF8_LOCALE);
            System.exit(CANNOT_CHECK);
        }
        // Output to a terminal uses the terminal's charset, because a Windows console has its own code page. Output to
        // a file or a pipe uses UTF-8.
        Charset charset = ProgressLine.console().map(java.io.Console::charset).orElse(StandardCharsets.UTF_8);
        PrintWriter out = new PrintWriter(System.out, true, charset);
        PrintWriter err = new PrintWriter(System.err, true, charset);
        // Redirect System.out to stderr, in case a library prints something. The real stdout must hold only the report,
        // because a script may be parsing it.
        System.setOut(System.err);
        System.exit(run(Courseworks.standard(), List.of(arguments), new Terminal(out, err, ProgressLine.create(err))));
    }

    /**
     * Returns whether Java has garbled an argument or the name of the current folder. In the C or POSIX locale, Java
     * cannot decode non-ASCII characters, and so cannot open a path that contains any.
     */
    private static boolean needsUtf8Locale(String[] arguments) {
        boolean isAsciiLocale = System.getProperty("sun.jnu.encoding", "").startsWith("ANSI");
        String folder = System.getProperty("user.dir");
        boolean hasNonAscii = (String.join("", arguments) + folder).chars().anyMatch(character -> character > '~');
        // A "?" also counts, because Java may have replaced the folder name's non-ASCII characters with question marks.
        return isAsciiLocale && (hasNonAscii || folder.contains("?"));
    }

    /** Runs the command that the arguments ask for, and returns its exit status. */
    public static int run(Courseworks courseworks, List<String> arguments, Terminal terminal) {
        int dashes = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
        List<String> afterDashes = arguments.stream().skip(dashes + 1L).toList();
        List<String> afterFirst = arguments.stream().skip(1).toList();
        return switch (arguments.isEmpty() ? "" : arguments.get(0)) {
            case "grade" -> execute(new GradeCommand(courseworks, terminal), afterFirst, terminal);
            case "gradescope" -> execute(new GradescopeCommand(courseworks, terminal), afterFirst, terminal);
            default ->
                execute(new CheckCommand(courseworks, afterDashes, terminal), arguments.subList(0, dashes), terminal);
        };
    }

    private static int execute(Callable<Integer> command, List<String> arguments, Terminal terminal) {
        CommandLine commandLine = new CommandLine(command);
        // The version number comes from the jar's manifest.
        commandLine
                .getCommandSpec()
                .version("Lab Arcade checker " + ArcadeCheck.class.getPackage().getImplementationVersion());
        return commandLine
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    terminal.printToStderr(
                            Terminal.joinSafely(messageFor(failure).lines().toList()));
                    return CANNOT_CHECK;
                })
                .execute(arguments.toArray(String[]::new));
    }

    private static String messageFor(Exception failure) {
        boolean isExpected = failure instanceof CannotCheckException
                || failure instanceof BadInputException
                || failure instanceof Games.Unknown;
        return isExpected ? String.valueOf(failure.getMessage()) : "The checker could not do its job: " + failure;
    }
}
