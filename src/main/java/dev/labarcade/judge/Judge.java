package dev.labarcade.judge;

import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.coursework.checks.TestCaseRandomizer;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges a program's output for one game with one set of options. This class contains nothing specific to any game: the
 * rules and test cases come from the {@link Coursework}.
 */
public final class Judge {
    /** The result of {@link #commandsUnderstood(CaseOutput)} for a program that understood every command. */
    public static final int WHOLE_GAME = Integer.MAX_VALUE;

    private final Coursework coursework;
    private final GameChecks checks;
    private final Setup setup;
    private final OutputReader reader;
    private @Nullable List<Rule> rules;

    /**
     * Creates a judge for the setup's options and wording. The setup's seed is ignored, because each test case has its
     * own seed.
     */
    public Judge(Coursework coursework, Setup setup) {
        this(coursework, setup, new OutputReader(coursework.checks(), setup.wording(), SlotType.ofSlots(coursework)));
    }

    private Judge(Coursework coursework, Setup setup, OutputReader reader) {
        this.coursework = coursework;
        this.checks = coursework.checks();
        this.setup = setup;
        this.reader = reader;
    }

    /** Returns a judge for the same game and wording, but with the options and seed of the given setup. */
    public Judge with(Setup other) {
        return new Judge(coursework, other.withWording(setup.wording()), reader);
    }

    /**
     * Returns the rules by which a program is marked. A teacher's rewording of the game's messages can remove the
     * information needed to check a rule. Any rule that can no longer be checked is left out.
     */
    public synchronized List<Rule> rules() {
        if (rules == null) {
            rules = setup.wording().showsAllOf(setup.game().wording()) ? allRules() : rulesThatReferencePasses();
        }
        return rules;
    }

    /**
     * Returns the rules specific to this game, followed by the rules that games share: those for input, random numbers
     * and exact text. A shared rule is left out if it does not apply to this game.
     */
    public List<Rule> allRules() {
        List<Rule> all = new ArrayList<>(checks.rules(setup.options()));
        if (takesInput()) {
            all.addAll(List.of(Rule.INPUT, Rule.END_OF_INPUT));
        }
        if (hasDice()) {
            all.add(Rule.DICE);
        }
        all.add(Rule.TEXT);
        return all;
    }

    /** Returns the ids of all the game's rules and coding standards. */
    public List<String> ids() {
        return Stream.concat(
                        allRules().stream().map(Rule::id),
                        coursework.standards().stream().map(CodingStandard::id))
                .toList();
    }

    /**
     * Returns the ids of all the rules and coding standards in the given assignments, whichever game options are
     * chosen.
     */
    public static Set<String> idsInAnyOf(List<Coursework> courseworks) {
        Set<String> ids = new HashSet<>();
        for (Coursework coursework : courseworks) {
            rulesOfAnyForm(coursework).forEach(rule -> ids.add(rule.id()));
            coursework.standards().forEach(standard -> ids.add(standard.id()));
        }
        return ids;
    }

    /**
     * Returns all the rules of a game, including rules that apply only with certain options. The rules that all games
     * share come last.
     */
    public static List<Rule> rulesOfAnyForm(Coursework coursework) {
        Setup usual = coursework.setup(Map.of());
        Set<Rule> rules = new LinkedHashSet<>(coursework.checks().rules(usual.options()));
        // Change one option at a time. We assume that no rule needs two options to be changed together.
        for (Option option : coursework.game().options()) {
            for (String choice : option.choices()) {
                rules.addAll(coursework
                        .checks()
                        .rules(usual.with(Map.of(option.name(), choice)).options()));
            }
        }
        rules.addAll(List.of(Rule.INPUT, Rule.END_OF_INPUT, Rule.DICE, Rule.TEXT));
        return List.copyOf(rules);
    }

    /**
     * Returns the rules that can still be checked after a teacher has reworded the game's messages. These are the rules
     * that the reference implementation passes with the new wording. The reference implementation is correct, so a rule
     * that it does not pass must have become impossible to check.
     */
    private List<Rule> rulesThatReferencePasses() {
        List<CaseOutput> results = new ArrayList<>();
        for (TestCase each : cases(1)) {
            results.add(
                    new CaseOutput(each, ProgramOutput.normal(referenceRun(each).transcript(false))));
        }
        return observe(results).report(allRules()).rules(Report.Status.PASS);
    }

    boolean takesInput() {
        return !setup.start().state().isOver();
    }

    /** Returns whether the game draws any random numbers with the setup's options. */
    boolean hasDice() {
        List<String> baseCase =
                checks.cases(setup, new TestCaseRandomizer(1)).get(0).lines();
        return Run.ofLines(setup, baseCase).steps().stream()
                .anyMatch(step -> !step.draws().isEmpty());
    }

    /**
     * Returns all the stages of the assignment, in order. The last stage is the full game that the assignment requires.
     */
    public List<Setup> allStages() {
        Map<String, String> required = coursework.setup(Map.of()).options().values();
        return checks.stages(setup.with(required));
    }

    /**
     * Generates the test cases. The first case is short and contains only valid commands.
     *
     * @param set the seed for generating the cases, so that the same number always gives the same cases
     */
    public List<TestCase> cases(int set) {
        List<TestCase> own = checks.cases(setup, new TestCaseRandomizer(set));
        TestCase baseCase = withClosingCommands(own.get(0));
        List<TestCase> cases = new ArrayList<>(List.of(baseCase));
        if (takesInput()) {
            cases.addAll(InputHandlingRules.cases(baseCase, own.get(0).lines().size()));
        }
        own.stream().skip(1).map(this::withClosingCommands).forEach(cases::add);
        return cases;
    }

    /**
     * Returns the test case with extra commands at the end that make the game finish. If the case tests what the
     * program does when its input runs out, no commands are added.
     */
    public TestCase withClosingCommands(TestCase open) {
        if (open.aim() == TestCase.Aim.END_OF_INPUT) {
            return open;
        }
        return open.with(Stream.concat(open.lines().stream(), checks.closingCommands().stream())
                .toList());
    }

    Setup setupOf(TestCase testCase) {
        return setup.with(testCase.options()).withSeed(testCase.seed());
    }

    /** Plays a test case in the reference implementation, and returns the run. */
    public Run referenceRun(TestCase testCase) {
        return Run.ofLines(setupOf(testCase), PastedTextCleaner.playable(testCase.lines()));
    }

    /**
     * Parses a program's output for each test case, and returns a builder for the report. The first element of
     * {@code results} must belong to the first test case that {@link #cases} returns.
     */
    public ReportBuilder observe(List<CaseOutput> results) {
        return new ReportBuilder(this, results);
    }

    /**
     * Counts the commands that the student's program understood in a test case, stopping at the first misunderstood
     * command. For example, a command is misunderstood if it is a valid move and the program refuses it. Returns
     * {@link #WHOLE_GAME} if the program understood every command.
     */
    public int commandsUnderstood(CaseOutput baseCase) {
        ParsedOutput output = ParsedOutput.read(this, baseCase);
        return commandsUnderstood(output.game(LeftoverNewlineMistake.of(this, List.of(output))));
    }

    int commandsUnderstood(ObservedGame game) {
        if (game.steps().isEmpty()) {
            return 0;
        }
        Evidence evidence = evidenceOf(List.of(game));
        int understood = evidence.commandsUnderstood(game);
        ObservedStep last = game.steps().get(game.steps().size() - 1);
        if (last.answersStrayNewline() || evidence.isOutOfSyncAt(last)) {
            return understood;
        }
        return understood == last.given().lines().size() ? WHOLE_GAME : understood;
    }

    /**
     * Checks a program's test runs against the game-specific rules, and returns the results in a new {@link Evidence}.
     */
    Evidence evidenceOf(List<ObservedGame> games) {
        Evidence evidence = new Evidence();
        check(games, evidence);
        return evidence;
    }

    /** Checks a program's test runs against the game-specific rules, and adds the results to {@code evidence}. */
    void check(List<ObservedGame> games, Evidence evidence) {
        List<ObservedGame> begun =
                games.stream().filter(game -> !game.steps().isEmpty()).toList();
        if (!begun.isEmpty()) {
            checks.check(begun, evidence);
        }
    }

    public Setup setup() {
        return setup;
    }

    Coursework coursework() {
        return coursework;
    }

    GameChecks checks() {
        return checks;
    }

    OutputReader reader() {
        return reader;
    }
}
