package dev.labarcade.check.judge;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Standard;
import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.CaseDice;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges one game with one set of options. It names no game: all that it knows comes from the coursework. */
public final class Judge {
    private final Checks checks;
    private final Setup setup;
    private final Map<String, Shape> shapes;
    private final OutputReader reader;
    private final List<Standard> standards;
    private @Nullable List<Rule> rules;

    /** The seed of the setup does not count: each case has its own. */
    public Judge(Coursework coursework, Setup setup) {
        this.checks = coursework.checks();
        this.setup = setup;
        this.standards = coursework.standards();
        this.shapes = Shape.ofSlots(coursework);
        this.reader = OutputReader.of(checks, setup.wording(), shapes);
    }

    /** The rules that count: all but those that the wording gives no way to see. */
    public synchronized List<Rule> rules() {
        if (rules == null) {
            rules = setup.wording().showsAllOf(setup.game().wording()) ? allRules() : keptByOurGame();
        }
        return rules;
    }

    /** The game's own rules, and then those of the common ones that apply to it. */
    public List<Rule> allRules() {
        boolean draws = Run.ofLines(
                        setup, checks.cases(setup, new CaseDice(1)).get(0).lines())
                .steps()
                .stream()
                .anyMatch(step -> !step.draws().isEmpty());
        return Stream.of(
                        checks.rules(setup.options()),
                        takesInput() ? List.of(Rule.INPUT, Rule.END_OF_INPUT) : List.<Rule>of(),
                        draws ? List.of(Rule.DICE) : List.<Rule>of(),
                        List.of(Rule.TEXT))
                .flatMap(List::stream)
                .toList();
    }

    /** The ids of all the rules, and of the standards. */
    public List<String> ids() {
        return Stream.concat(
                        allRules().stream().map(Rule::id), standards.stream().map(Standard::id))
                .toList();
    }

    private List<Rule> keptByOurGame() {
        List<Trial> trials = cases(1).stream()
                .map(each -> new Trial(each, Output.normal(ourRun(each).transcript(false))))
                .toList();
        return observe(trials).report(allRules()).rules(Report.Status.PASS);
    }

    boolean takesInput() {
        return !setup.start().state().isOver();
    }

    /** A numbered set of cases, with the tour first. */
    public List<Case> cases(int set) {
        List<Case> own = checks.cases(setup, new CaseDice(set));
        Case tour = closed(own.get(0));
        return Stream.of(
                        List.of(tour),
                        takesInput() ? InputRules.cases(tour, own.get(0).lines()) : List.<Case>of(),
                        own.stream().skip(1).map(this::closed).toList())
                .flatMap(List::stream)
                .toList();
    }

    /** The case with the commands that end its game, unless it is about input that runs out. */
    public Case closed(Case open) {
        return open.aim() == Case.Aim.END_OF_INPUT
                ? open
                : open.with(Stream.concat(open.lines().stream(), checks.closing().stream())
                        .toList());
    }

    /** The same case in our game. */
    public Run ourRun(Case tried) {
        return Run.ofLines(setup.withSeed(tried.seed()), tried.lines());
    }

    /** Reads the trials of one program, of which the first is the tour. */
    public Observations observe(List<Trial> trials) {
        return new Observations(this, trials);
    }

    /** Whether a program understood every command of the tour. */
    public boolean follows(Trial tour) {
        return progress(tour) > tour.tried().lines().size();
    }

    /** Whether it understood clearly more of the tour in one trial than in another. */
    public boolean followsBetter(Trial one, Trial other) {
        return progress(one) >= progress(other) + Habits.CLEARLY_MORE;
    }

    private int progress(Trial tour) {
        return Habits.progress(this, Habits.learn(this, List.of(tour)), tour);
    }

    Evidence evidenceOf(List<SeenGame> games) {
        Evidence evidence = new Evidence();
        if (!games.isEmpty()) {
            checks.check(games, evidence);
        }
        return evidence;
    }

    public Setup setup() {
        return setup;
    }

    Checks checks() {
        return checks;
    }

    Map<String, Shape> shapes() {
        return shapes;
    }

    OutputReader reader() {
        return reader;
    }
}
