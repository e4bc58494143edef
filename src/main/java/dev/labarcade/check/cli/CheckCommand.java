package dev.labarcade.check.cli;

import dev.labarcade.check.judge.Report;
import dev.labarcade.check.run.CannotCheck;
import dev.labarcade.check.run.Checker;
import dev.labarcade.check.run.Program;
import dev.labarcade.check.run.Workshop;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.TextFiles;
import dev.labarcade.games.Games;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code java -jar arcade-check.jar GAME FILE...} */
@CommandLine.Command(
        name = "java -jar arcade-check.jar",
        customSynopsis = {
            "java -jar arcade-check.jar GAME FILE... [NAME=VALUE...] [FLAG...]",
            "       java -jar arcade-check.jar GAME [NAME=VALUE...] [FLAG...] -- COMMAND..."
        },
        description = "%nTells you which rule of its assignment your program breaks.%n",
        footer = "%nThe exit status is 0 if every rule holds, 1 if not, and 2 if it could not check.",
        sortOptions = false)
public final class CheckCommand implements Callable<Integer> {

    private static final int CANNOT_CHECK = 2;
    private static final Pattern OPTION = Pattern.compile("([a-z]+)=(.*)");

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's id, as in the address of its page.")
    private String gameId = "";

    @Parameters(
            index = "1..*",
            paramLabel = "FILE",
            description =
                    "Sources in C, C++, Java or Python, or their folder; and the game's options, such as stage=6.")
    private List<String> words = new ArrayList<>();

    @CommandLine.Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @CommandLine.Option(names = "--skip", split = ",", paramLabel = "RULE", description = "Leave these rules out.")
    private Set<String> skipped = new LinkedHashSet<>();

    @CommandLine.Option(
            names = "--wording",
            paramLabel = "FILE",
            description = "Expect the messages of this file in place of ours.")
    private @Nullable Path wording;

    @CommandLine.Option(
            names = "--cases",
            paramLabel = "N",
            description = "Use another set of generated cases than number 1.")
    private int caseSet = 1;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final Games games;
    private final List<String> command;
    private final PrintWriter out;
    private final Consumer<String> progress;

    private CheckCommand(Games games, List<String> command, PrintWriter out, Consumer<String> progress) {
        this.games = games;
        this.command = command;
        this.out = out;
        this.progress = progress;
    }

    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(run(Games.standard(), List.of(arguments), out, err, Progress.inATerminal(err)));
    }

    /** Returns the exit status. */
    public static int run(
            Games games, List<String> arguments, PrintWriter out, PrintWriter err, Consumer<String> progress) {
        int dashes = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
        List<String> command = arguments.subList(Math.min(dashes + 1, arguments.size()), arguments.size());
        return new CommandLine(new CheckCommand(games, command, out, progress))
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setOut(out)
                .setErr(err)
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    progress.accept("");
                    boolean isExpected = failure instanceof CannotCheck
                            || failure instanceof BadInput
                            || failure instanceof Games.Unknown;
                    err.println(isExpected ? failure.getMessage() : "The checker could not do its job: " + failure);
                    return CANNOT_CHECK;
                })
                .execute(arguments.subList(0, dashes).toArray(String[]::new));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Coursework coursework = games.courseworkOf(gameId);
        List<Path> sources =
                words.stream().filter(word -> !isOption(word)).map(Path::of).toList();
        if (sources.isEmpty() == command.isEmpty()) {
            throw new CannotCheck(
                    "Name either your source files, as in \"" + gameId + " " + gameId + ".c\", or a command after --.");
        }
        if (caseSet < Dice.MIN_SEED || caseSet > Dice.MAX_SEED) {
            throw BadInput.of("--cases", String.valueOf(caseSet), "a whole number from 1 to " + Dice.MAX_SEED);
        }
        Checker checker = new Checker(coursework, setup(coursework), skipped, caseSet, progress);
        Report report;
        try (Workshop workshop = new Workshop()) {
            report =
                    command.isEmpty() ? checker.check(workshop, sources) : checker.check(Program.of(workshop, command));
        }
        progress.accept("");
        out.println(json ? JsonReport.of(report, coursework) : TextReport.of(report, coursework, SiteStamp.read()));
        return report.passed() ? 0 : 1;
    }

    private static boolean isOption(String word) {
        return OPTION.matcher(word).matches() && !new File(word).exists();
    }

    private Setup setup(Coursework coursework) throws IOException {
        List<String> names =
                coursework.game().options().stream().map(Option::name).toList();
        Map<String, String> options = new HashMap<>();
        for (String[] option : words.stream()
                .filter(CheckCommand::isOption)
                .map(word -> word.split("=", 2))
                .toList()) {
            if (!names.contains(option[0])) {
                String known = names.isEmpty() ? "This game has none" : "This game has " + String.join(", ", names);
                throw new CannotCheck("There is no option \"" + Text.excerpt(option[0]) + "\". " + known
                        + ", and the checker picks the seeds itself.");
            }
            options.put(option[0], option[1]);
        }
        Setup setup = coursework.setup(options);
        if (wording == null) {
            return setup;
        }
        if (!Files.isRegularFile(wording)) {
            throw new CannotCheck("There is no file \"" + wording + "\" to take the wording from.");
        }
        return new Setup(
                setup.game(),
                setup.seed(),
                setup.options(),
                setup.wording().changedBy(TextFiles.decodeAnyway(Files.readAllBytes(wording))));
    }
}
