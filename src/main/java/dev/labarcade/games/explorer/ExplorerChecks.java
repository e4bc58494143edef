package dev.labarcade.games.explorer;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Difference;
import dev.labarcade.coursework.checks.Fault;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Mismatch;
import dev.labarcade.coursework.checks.Reading;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.Variant;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** How a student's explorer is checked. */
final class ExplorerChecks implements Checks {

    private static final Rule OPENING =
            Rule.local("opening", "The game opens with its title, and asks which way from (0, 0).");
    private static final Rule QUIT = Rule.of("quit", "Q says farewell and ends the game.");
    private static final Rule MOVES =
            Rule.of("moves", "N and S change y, E and W change x, and the prompt shows both.");
    private static final Rule REFUSAL = Rule.of("refusal", "Any other command is refused, and changes nothing.");
    private static final Rule EDGE = Rule.of(
            "edge", "A step beyond -10 or 10 leaves the player in place, with a warning that names the direction.");
    private static final Rule TREASURES =
            Rule.of("treasures", "Each treasure is announced whenever the player steps onto it, and nowhere else.");
    private static final Rule BOXES =
            Rule.local("boxes", "A warning is in a box of lines, and a treasure in a box of stars.");
    private static final Rule COUNT = Rule.of("count", "The farewell counts each treasure found once.");
    private static final Rule ALL_FIVE =
            Rule.local("all-five", "Finding the last of the five is announced once, and the game goes on.");

    private static final Rule DISTANCE =
            Rule.local("distance", "The start and each step tell the steps to the nearest treasure not yet found.");
    private static final Rule REDRAW =
            Rule.local("redraw", "A treasure that is drawn onto the start, or onto another, is drawn again.");

    private static final Pattern BORDER = Pattern.compile("\\s*[^\\p{L}\\p{N}\\s]{5,}\\s*");

    @Override
    public List<Rule> rules(Options options) {
        List<Rule> rules =
                new ArrayList<>(List.of(OPENING, QUIT, MOVES, REFUSAL, EDGE, TREASURES, BOXES, COUNT, ALL_FIVE));
        rules.addAll(options.get(Explorer.WORLD).equals("random") ? List.of(DISTANCE, REDRAW) : List.of());
        return rules;
    }

    @Override
    public List<Case> cases(Setup setup, Chance chance) {
        return ExplorerCases.of(setup, chance);
    }

    @Override
    public List<String> closing(State<?> state) {
        return List.of("q");
    }

    @Override
    public Set<ExplorerMessage> refusals() {
        return Set.of(ExplorerMessage.REFUSAL);
    }

    @Override
    public Rule ruleOf(String key, Step step) {
        if (key.equals(Item.BOARD)) {
            return BOXES;
        }
        return switch (Message.named(ExplorerMessage.class, key)) {
            case TITLE -> OPENING;
            case PROMPT -> ruleOfPosition(step);
            case EDGE -> EDGE;
            case FOUND -> TREASURES;
            case FOUND_ALL -> ALL_FIVE;
            case DISTANCE -> DISTANCE;
            case REFUSAL -> REFUSAL;
            case FAREWELL -> QUIT;
        };
    }

    /** The rule that decides where the player is after a step. */
    private static Rule ruleOfPosition(Step step) {
        if (step.number() == 0 || step.state().isOver()) {
            return step.number() == 0 ? OPENING : QUIT;
        }
        return Checks.says(step, ExplorerMessage.EDGE) ? EDGE : MOVES;
    }

    @Override
    public Set<Rule> shownBy(Step step) {
        Set<Rule> shown = new HashSet<>(Checks.super.shownBy(step));
        shown.addAll(shown.contains(EDGE) || shown.contains(TREASURES) ? Set.of(BOXES) : Set.of());
        shown.addAll(
                step.state().isOver()
                                && !((Journey) step.state().value()).found().isEmpty()
                        ? Set.of(COUNT)
                        : Set.of());
        shown.addAll(drewAgain(step) ? Set.of(REDRAW) : Set.of());
        return shown;
    }

    private static boolean drewAgain(Step step) {
        return ((Journey) step.state().value()).world().draws() > Treasure.COUNT;
    }

    /** A box that is missing or extra with its message is that message's fault, and a message in the wrong place a move's. */
    @Override
    public Fault blame(Difference difference, Mismatch mismatch) {
        Fault fault = blameInAnyWorld(difference, mismatch);
        boolean isOfPlaces = lookAlikes().contains(fault.rule());
        return isOfPlaces && drewAgain(mismatch.step()) ? new Fault(REDRAW, fault.words()) : fault;
    }

    private Fault blameInAnyWorld(Difference difference, Mismatch mismatch) {
        Step step = mismatch.step();
        Difference main = mismatch.inDialogue().orElse(difference);
        if (main.isOfValues() && main.key().equals(ExplorerMessage.FAREWELL.key())) {
            return new Fault(COUNT, main.words());
        }
        Optional<Difference> ofPlace = mismatch.differences().stream()
                .filter(other -> other.isOfValues() && other.key().equals(ExplorerMessage.PROMPT.key()))
                .findFirst();
        if (ofPlace.isPresent()
                && mismatch.wronglyPrinted(Set.of(ExplorerMessage.EDGE, ExplorerMessage.REFUSAL))
                        .isEmpty()
                && !Checks.says(step, ExplorerMessage.REFUSAL)) {
            return new Fault(
                    step.number() == 0 ? MOVES : ruleOfPosition(step),
                    ofPlace.get().words());
        }
        Journey journey = (Journey) step.state().value();
        if (main.key().equals(ExplorerMessage.FOUND.key())
                && mismatch.wronglyPrinted(refusals()).isEmpty()
                && !Checks.says(step, ExplorerMessage.REFUSAL)) {
            String fifth = main.theirs() == null
                            && !journey.world().isRandom()
                            && journey.position().equals(journey.world().fifth())
                    ? " A fifth treasure of your own would do in its place."
                    : "";
            return new Fault(TREASURES, "at " + journey.position().text() + ", " + main.words() + fifth);
        }
        boolean isOfBox = main.key().equals(Item.BOARD);
        return isOfBox
                ? new Fault(BOXES, "yours does not have the right box around its message.")
                : Checks.super.blame(main, mismatch);
    }

    @Override
    public Set<Rule> lookAlikes() {
        return Set.of(TREASURES, COUNT, ALL_FIVE, DISTANCE, REDRAW);
    }

    @Override
    public boolean isArt(String line) {
        return BORDER.matcher(line).matches();
    }

    /** The top or the bottom of a box. Its length is a matter of text. */
    @Override
    public Optional<Map<String, String>> readBoard(List<String> lines) {
        String border = lines.get(0);
        return border.contains("**") || border.contains("--")
                ? Optional.of(Map.of("of", border.contains("**") ? "stars" : "lines"))
                : Optional.empty();
    }

    @Override
    public List<Variant> variants(Setup setup, Reading output) {
        return new OwnTreasures(output, setup).variants();
    }
}
