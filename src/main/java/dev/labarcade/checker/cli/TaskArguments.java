package dev.labarcade.checker.cli;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.run.CheckTask;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.TextFiles;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.judge.WordingValidator;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** What every command is told about the task: the game, its options, and which rules and words count. */
final class TaskArguments {

    private static final Pattern OPTION = Pattern.compile("([a-z]+)=(.*)");
    private static final Pattern WORDING_ID = Pattern.compile("[?&]wording=([\\w-]+)");

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's id, as in the address of its page.")
    private String gameId = "";

    @Parameters(
            index = "1..*",
            paramLabel = "FILE",
            description = "What to check; and the game's options, such as stage=6.")
    private List<String> words = new ArrayList<>();

    @CommandLine.Option(
            names = "--skip",
            split = ",",
            paramLabel = "RULE",
            description = "Leave these rules or standards out.")
    private Set<String> skipped = new LinkedHashSet<>();

    @CommandLine.Option(
            names = "--language",
            paramLabel = "ENDING",
            description = "Judge only programs in this language: c, cpp, java or py.")
    private String language = "";

    @CommandLine.Option(
            names = "--wording",
            paramLabel = "FILE",
            description = "Expect the messages of this file or link in place of ours.")
    private @Nullable String wording;

    @CommandLine.Option(
            names = "--cases",
            paramLabel = "N",
            description = "Use the set of generated cases with this number.")
    private @Nullable Integer caseSet;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    List<Path> files() {
        return words.stream().filter(word -> !isOption(word)).map(Path::of).toList();
    }

    String gameId() {
        return gameId;
    }

    /** Returns the one zip or folder that is named. */
    Path download() {
        if (files().size() != 1) {
            throw new CannotCheckException(
                    "Name one zip or folder, as in \"grade " + gameId + " submissions.zip --out marks\".");
        }
        return files().get(0);
    }

    /** The task, with this set of cases unless another was asked for. */
    CheckTask task(Courseworks courseworks, int usualCaseSet) throws IOException {
        Coursework coursework = courseworks.of(gameId);
        int cases = Objects.requireNonNullElse(caseSet, usualCaseSet);
        if (cases < Dice.MIN_SEED || cases > Dice.MAX_SEED) {
            throw BadInput.of("--cases", String.valueOf(cases), "a whole number from 1 to " + Dice.MAX_SEED);
        }
        return new CheckTask(coursework, setup(coursework), skipped, cases).inLanguage(language);
    }

    /** Whether all that is given here is as in that task. */
    boolean agreeWith(Courseworks courseworks, CheckTask earlier) throws IOException {
        CheckTask given = task(courseworks, earlier.caseSet());
        return gameId.equals(earlier.setup().gameId())
                && given.caseSet() == earlier.caseSet()
                && (language.isEmpty() || given.language().equals(earlier.language()))
                && (skipped.isEmpty() || skipped.equals(earlier.skipped()))
                && (words.stream().noneMatch(TaskArguments::isOption)
                        || given.setup().options().equals(earlier.setup().options()))
                && (wording == null
                        || given.setup()
                                .wording()
                                .templates()
                                .equals(earlier.setup().wording().templates()));
    }

    private static boolean isOption(String word) {
        return OPTION.matcher(word).matches() && !new File(word).exists();
    }

    private Setup setup(Coursework coursework) throws IOException {
        List<String> names =
                coursework.game().options().stream().map(Option::name).toList();
        Map<String, String> options = new HashMap<>();
        for (String[] option : words.stream()
                .filter(TaskArguments::isOption)
                .map(word -> word.split("=", 2))
                .toList()) {
            if (!names.contains(option[0])) {
                String known = names.isEmpty() ? "This game has none" : "This game has " + String.join(", ", names);
                throw new CannotCheckException("There is no option \"" + Text.excerpt(option[0]) + "\". " + known
                        + ", and the checker picks the seeds itself.");
            }
            options.put(option[0], option[1]);
        }
        Setup setup = coursework.setup(options);
        return wording == null ? setup : setup.in(wordingOf(coursework, wording));
    }

    /** One from a site keeps its id, so that the replays of findings are in it too. */
    private static Wording wordingOf(Coursework coursework, String place) throws IOException {
        if (SiteClient.isLink(place)) {
            Matcher id = WORDING_ID.matcher(place);
            return WordingValidator.read(coursework, SiteClient.fetch(place)).storedAs(id.find() ? id.group(1) : "");
        }
        if (!new File(place).isFile()) {
            throw new CannotCheckException("There is no file \"" + place + "\" to take the wording from.");
        }
        return WordingValidator.read(coursework, TextFiles.decodeAnyway(Files.readAllBytes(Path.of(place))));
    }
}
