package dev.labarcade.checker.cli;

import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextFileDecoder;
import dev.labarcade.engine.text.TextUtils;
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

/**
 * Holds the command-line arguments that all commands share. They give the game and its options, the files to check, the
 * rules to skip, and any custom text for the game's messages.
 */
final class CommonArguments {

    private static final Pattern OPTION = Pattern.compile("([a-z]+)=(.*)");
    private static final Pattern WORDING_ID = Pattern.compile("[?&]wording=([\\w-]+)");

    @Parameters(index = "0", paramLabel = "GAME", description = "The game's id, as in the address of its page.")
    private String gameId = "";

    @Parameters(
            index = "1..*",
            paramLabel = "FILE",
            description = "What to check; and the game's options, such as stage=6.")
    private List<String> operands = new ArrayList<>();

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
            description = "Expect the messages of this file or link in place of the assignment's.")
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

    @CommandLine.Option(names = "--version", versionHelp = true, description = "Show the checker's version number.")
    boolean version;

    List<Path> files() {
        return operands.stream().filter(word -> !isOption(word)).map(Path::of).toList();
    }

    String gameId() {
        return gameId;
    }

    /** Returns the zip or folder of submissions. Refuses a command line that does not name exactly one path. */
    Path download() {
        if (files().size() != 1) {
            throw new CannotCheckException(
                    "Name one zip or folder, as in \"grade " + gameId + " submissions.zip --out marks\".");
        }
        return files().get(0);
    }

    /**
     * Builds the criteria for checking a program from the command-line arguments. The criteria are the game, its
     * options, the rules and the test cases.
     *
     * @param defaultCaseSet which set of test cases to use if {@code --cases} was not given
     */
    CheckSpec spec(Courseworks courseworks, int defaultCaseSet) throws IOException {
        Coursework coursework = courseworks.of(gameId);
        int cases = Objects.requireNonNullElse(caseSet, defaultCaseSet);
        if (cases < Dice.MIN_SEED || cases > Dice.MAX_SEED) {
            throw BadInputException.of("--cases", String.valueOf(cases), "a whole number from 1 to " + Dice.MAX_SEED);
        }
        return new CheckSpec(coursework, setup(coursework), skipped, cases).inLanguage(language);
    }

    /**
     * Returns whether this command line asks for the same settings, such as the game and the rules to skip, as when the
     * class was marked earlier. A setting that the command line leaves out counts as the same.
     */
    boolean agreeWith(Courseworks courseworks, CheckSpec earlier) throws IOException {
        CheckSpec given = spec(courseworks, earlier.caseSet());
        if (!gameId.equals(earlier.setup().gameId()) || given.caseSet() != earlier.caseSet()) {
            return false;
        }
        if (!language.isEmpty() && !given.language().equals(earlier.language())) {
            return false;
        }
        if (!skipped.isEmpty() && !skipped.equals(earlier.skipped())) {
            return false;
        }
        if (!gameOptions().isEmpty()
                && !given.setup().options().equals(earlier.setup().options())) {
            return false;
        }
        Wording givenWording = given.setup().wording();
        return wording == null
                || givenWording.templates().equals(earlier.setup().wording().templates());
    }

    /** Returns the arguments that set an option of the game, such as {@code stage=6}. */
    private List<String> gameOptions() {
        return operands.stream().filter(CommonArguments::isOption).toList();
    }

    private static boolean isOption(String word) {
        return OPTION.matcher(word).matches() && !new File(word).exists();
    }

    private Setup setup(Coursework coursework) throws IOException {
        List<String> names =
                coursework.game().options().stream().map(Option::name).toList();
        Map<String, String> options = new HashMap<>();
        for (String nameAndValue : gameOptions()) {
            String[] option = nameAndValue.split("=", 2);
            if (!names.contains(option[0])) {
                String known = names.isEmpty() ? "This game has none" : "This game has " + String.join(", ", names);
                throw new CannotCheckException("There is no option \"" + TextUtils.excerpt(option[0]) + "\". " + known
                        + ", and the checker picks the seeds itself.");
            }
            options.put(option[0], option[1]);
        }
        Setup setup = coursework.setup(options);
        return wording == null ? setup : setup.withWording(wordingOf(coursework, wording));
    }

    /**
     * Reads a wording (custom text for a game's messages) from a file or a link. If the link contains
     * {@code wording=ID}, the result keeps that id. The checker's report puts the id in its links to replays, so that
     * the replays show the custom text too.
     */
    private static Wording wordingOf(Coursework coursework, String fileOrLink) throws IOException {
        if (SiteClient.isLink(fileOrLink)) {
            Matcher id = WORDING_ID.matcher(fileOrLink);
            return WordingValidator.read(coursework, SiteClient.fetch(fileOrLink))
                    .storedAs(id.find() ? id.group(1) : "");
        }
        if (!new File(fileOrLink).isFile()) {
            throw new CannotCheckException("There is no file \"" + fileOrLink + "\" to take the wording from.");
        }
        return WordingValidator.read(coursework, TextFileDecoder.decodeAnyway(Files.readAllBytes(Path.of(fileOrLink))));
    }
}
