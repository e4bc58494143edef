package dev.labarcade.judge;

import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.CaseRandomizer;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.GameChecks;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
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

/** Judges one game with one set of options. It names no game: all that it knows comes from the coursework. */
public final class Judge {
    /** The progress of a program that understood every command of a game. */
    public static final int WHOLE_GAME = Integer.MAX_VALUE;

    private final Coursework coursework;
    private final GameChecks checks;
    private final Setup setup;
    private final OutputReader reader;
    private @Nullable List<Rule> rules;

    /** The seed of the setup does not count, because each case has its own. */
    public Judge(Coursework coursework, Setup setup) {
        this(coursework, setup, new OutputReader(coursework.checks(), setup.wording(), SlotType.ofSlots(coursework)));
    }

    private Judge(Coursework coursework, Setup setup, OutputReader reader) {
        this.coursework = coursework;
        this.checks = coursework.checks();
        this.setup = setup;
        this.reader = reader;
    }

    /** Returns a judge for other options of the same game, in the same wording. */
    public Judge with(Setup other) {
        return new Judge(coursework, other.in(setup.wording()), reader);
    }

    /** Returns the rules that count, which are all but those that the wording gives no way to see. */
    public synchronized List<Rule> rules() {
        if (rules == null) {
            rules = setup.wording().showsAllOf(setup.game().wording()) ? allRules() : keptByOurGame();
        }
        return rules;
    }

    /** Returns the game's own rules, followed by the common rules that apply to it. */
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

    /** Returns the ids of all the rules and standards. */
    public List<String> ids() {
        return Stream.concat(
                        allRules().stream().map(Rule::id),
                        coursework.standards().stream().map(CodingStandard::id))
                .toList();
    }

    /** Returns the ids of the rules and standards that these games have in any of their forms. */
    public static Set<String> idsInAnyOf(List<Coursework> courseworks) {
        Set<String> ids = new HashSet<>();
        for (Coursework coursework : courseworks) {
            rulesOfAnyForm(coursework).forEach(rule -> ids.add(rule.id()));
            coursework.standards().forEach(standard -> ids.add(standard.id()));
        }
        return ids;
    }

    /** Returns the rules of the required game, those that any one other option adds, and the common rules. */
    public static List<Rule> rulesOfAnyForm(Coursework coursework) {
        Setup usual = coursework.setup(Map.of());
        Set<Rule> rules = new LinkedHashSet<>(coursework.checks().rules(usual.options()));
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

    private List<Rule> keptByOurGame() {
        List<CaseResult> trials = cases(1).stream()
                .map(each ->
                        new CaseResult(each, ProgramOutput.normal(ourRun(each).transcript(false))))
                .toList();
        return observe(trials).report(allRules()).rules(Report.Status.PASS);
    }

    boolean takesInput() {
        return !setup.start().state().isOver();
    }

    /** Whether the game draws any random numbers with these options. */
    boolean hasDice() {
        List<String> tour = checks.cases(setup, new CaseRandomizer(1)).get(0).lines();
        return Run.ofLines(setup, tour).steps().stream()
                .anyMatch(step -> !step.draws().isEmpty());
    }

    /** Returns the stages that lead up to the game which the assignment requires. That game is the last of them. */
    public List<Setup> allStages() {
        Map<String, String> required = coursework.setup(Map.of()).options().values();
        return checks.stages(setup.with(required));
    }

    /** Returns a numbered set of cases, with the tour first. */
    public List<TestCase> cases(int set) {
        List<TestCase> own = checks.cases(setup, new CaseRandomizer(set));
        TestCase tour = closed(own.get(0));
        List<TestCase> cases = new ArrayList<>(List.of(tour));
        if (takesInput()) {
            cases.addAll(InputRules.cases(tour, own.get(0).lines().size()));
        }
        own.stream().skip(1).map(this::closed).forEach(cases::add);
        return cases;
    }

    /** Adds the commands that end the game, unless the case is about input that runs out. */
    public TestCase closed(TestCase open) {
        if (open.aim() == TestCase.Aim.END_OF_INPUT) {
            return open;
        }
        return open.with(
                Stream.concat(open.lines().stream(), checks.closing().stream()).toList());
    }

    Setup setupOf(TestCase tried) {
        return setup.with(tried.options()).withSeed(tried.seed());
    }

    /** Plays a case in our game. */
    public Run ourRun(TestCase tried) {
        return Run.ofLines(setupOf(tried), Finding.playable(tried.lines()));
    }

    /** Reads the trials of one program, of which the first is the tour. */
    public RuleObservations observe(List<CaseResult> trials) {
        return new RuleObservations(this, trials);
    }

    /** Counts the commands of the tour that a program understood, or returns {@link #WHOLE_GAME}. */
    public int progress(CaseResult tour) {
        ParsedOutput output = ParsedOutput.read(this, tour);
        return progress(output.game(StrayNewlines.of(this, List.of(output))));
    }

    int progress(ObservedGame game) {
        if (game.steps().isEmpty()) {
            return 0;
        }
        Evidence evidence = evidenceOf(List.of(game));
        int understood = evidence.commandsUnderstood(game);
        ObservedStep last = game.steps().get(game.steps().size() - 1);
        boolean isWhole = understood == last.given().lines().size() && !last.isUnasked() && !evidence.isLostAt(last);
        return isWhole ? WHOLE_GAME : understood;
    }

    Evidence evidenceOf(List<ObservedGame> games) {
        return check(games, new Evidence());
    }

    /** Tests the game's own rules on these games, and returns the evidence that was given. */
    Evidence check(List<ObservedGame> games, Evidence evidence) {
        List<ObservedGame> begun =
                games.stream().filter(game -> !game.steps().isEmpty()).toList();
        if (!begun.isEmpty()) {
            checks.check(begun, evidence);
        }
        return evidence;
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
