package dev.labarcade.study.assignment;

import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Judge;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.system.web.SiteAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.springframework.util.MultiValueMap;

/**
 * The task of writing one game as a program. A teacher can customise the task, for example by changing the game's
 * options or the text of its messages. All the task's URLs and checker command lines are built here, so that none of
 * them loses those changes.
 */
public record ProgrammingTask(Coursework coursework, Setup setup, Requirements requirements) {

    public ProgrammingTask {
        // A Setup always includes a seed, but a student's program must work for every seed. Use a constant, so that two
        // tasks are still equal if their setups came with different seeds.
        setup = setup.withSeed(Dice.MIN_SEED);
    }

    /**
     * Reads a task from the parameters of a request.
     *
     * @throws BadInputException if a value is not allowed
     */
    public static ProgrammingTask of(Coursework coursework, SetupForm form, MultiValueMap<String, String> fields) {
        Setup setup = form.taskOf(coursework);
        return new ProgrammingTask(coursework, setup, Requirements.read(fields).fittedTo(coursework, setup));
    }

    /** Returns the rules that the checker tests for this task, without the rules that the teacher has skipped. */
    public List<Rule> rules() {
        return new Judge(coursework, setup)
                .rules().stream().filter(rule -> requirements.counts(rule.id())).toList();
    }

    /** Returns the game's coding standards, without the standards that the teacher has skipped. */
    public List<CodingStandard> standards() {
        return coursework.standards().stream()
                .filter(standard -> requirements.counts(standard.id()))
                .toList();
    }

    /** Returns the languages that a student may choose from. */
    public List<StarterLanguage> starters() {
        StarterLanguage language = requirements.language();
        return language == null ? List.of(StarterLanguage.values()) : List.of(language);
    }

    public String pagePath() {
        return "/learn/" + setup.gameId() + query();
    }

    public String pastePath() {
        return "/check/" + setup.gameId() + query();
    }

    public String downloadPath(String fileName) {
        return "/learn/" + setup.gameId() + "/" + fileName + query();
    }

    public String playPath() {
        return PlayPaths.withRandomSeed(setup);
    }

    public String transcriptPath() {
        return "/transcript/" + setup.gameId() + PlayPaths.query(coursework.arguments(setup), setup.wording());
    }

    private String query() {
        List<String> pairs = new ArrayList<>(coursework.extras(setup));
        requirements.fields().forEach((name, value) -> pairs.add(name + "=" + value));
        return PlayPaths.query(pairs, setup.wording());
    }

    /**
     * Returns the command line with which a student runs the checker.
     *
     * @param usual the language for the example file name in the command. It is ignored if the task requires a
     *     particular language.
     */
    public String checkCommand(StarterLanguage usual, SiteAddress site) {
        StarterLanguage language = Objects.requireNonNullElse(requirements.language(), usual);
        return "java -jar %s %s %s%s"
                .formatted(
                        CheckerDownloads.JAR_NAME,
                        setup.gameId(),
                        language.fileName(setup.gameId()),
                        flags(arguments(), site));
    }

    /** Returns the command line with which a teacher marks the submissions of a whole class. */
    public String gradeCommand(SiteAddress site) {
        return "java -jar %s grade %s submissions.zip --out marks%s"
                .formatted(CheckerDownloads.JAR_NAME, setup.gameId(), flags(markingArguments(), site));
    }

    /** Returns the arguments that tell the checker how to mark this task, except for {@code --wording}. */
    List<String> markingArguments() {
        List<String> arguments = arguments();
        if (requirements.language() != null) {
            arguments.add("--language " + requirements.ending());
        }
        return arguments;
    }

    private List<String> arguments() {
        List<String> arguments = new ArrayList<>(coursework.extras(setup));
        if (!requirements.skipped().isEmpty()) {
            arguments.add("--skip " + requirements.skip());
        }
        return arguments;
    }

    private String flags(List<String> arguments, SiteAddress site) {
        StringBuilder flags = new StringBuilder();
        arguments.forEach(argument -> flags.append(' ').append(argument));
        if (!setup.wording().id().isEmpty()) {
            flags.append(" --wording \"%s/learn/%s/wording.txt%s\""
                    .formatted(site.url(), setup.gameId(), PlayPaths.query(List.of(), setup.wording())));
        }
        return flags.toString();
    }
}
