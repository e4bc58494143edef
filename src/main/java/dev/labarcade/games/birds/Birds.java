package dev.labarcade.games.birds;

import static dev.labarcade.games.birds.BirdsMessage.EARLY_PROMPT;
import static dev.labarcade.games.birds.BirdsMessage.EARLY_REFUSAL;
import static dev.labarcade.games.birds.BirdsMessage.FAREWELL;
import static dev.labarcade.games.birds.BirdsMessage.MINUTES;
import static dev.labarcade.games.birds.BirdsMessage.PROMPT;
import static dev.labarcade.games.birds.BirdsMessage.REFUSAL;
import static dev.labarcade.games.birds.BirdsMessage.TITLE;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Console;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.StateVariable;
import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.Optional;

/** The rules of Birds in a Tree. The step numbers in the comments refer to the steps listed in the assignment. */
public final class Birds implements Game<BirdsState> {

    public static final Option STAGE = Option.number(
                    "stage", "Stage (10 is the whole game)", 1, Stage.FULL_GAME, Stage.FULL_GAME)
            .inWords(stage -> "stage " + stage);
    public static final Option BIRDS = new Option(
                    "birds",
                    "Birds in stages 2 to 5: looking left (L), right (R), or none (-)",
                    "LRLRLRLR",
                    "eight of L, R and -",
                    List.of(),
                    value -> Optional.of(TextUtils.capitals(value)).filter(letters -> letters.matches("[LR-]{8}")))
            .inWords(birds -> "with the birds " + birds);
    public static final Option CAT =
            Option.oneOf("cat", "In stage 8", "off", "on").inWords("without the cat", "with the cat");

    private static final Wording WORDING = Wording.of("birds");
    private static final GameInfo ABOUT = new GameInfo(
            "birds",
            "Birds in a Tree",
            "Watch the birds come and go, minute by minute. Then call the cat.",
            BirdsArt.picture(Tree.of("--R--L--"), true));

    @Override
    public GameInfo about() {
        return ABOUT;
    }

    @Override
    public Wording wording() {
        return WORDING;
    }

    @Override
    public List<String> howToPlay(Options options) {
        return BirdsScreen.howToPlay(new Stage(options.number(STAGE)));
    }

    @Override
    public List<Option> options() {
        return List.of(STAGE, BIRDS, CAT);
    }

    /** Sets up the garden (step 1 of the assignment) and prints the first picture of the tree. */
    @Override
    public BirdsState start(Options options, Console console) {
        Stage stage = new Stage(options.number(STAGE));
        Tree tree = stage.firstTree(Tree.of(options.get(BIRDS)));
        boolean catIsHere = stage.startsWithCat(options.get(CAT).equals("on"));
        boolean catWasHere = stage.catScaresBirds();
        int minutes = catWasHere ? 1 : 0;
        boolean over = !stage.loops();
        return showFrame(new BirdsState(stage, tree, minutes, catIsHere, catWasHere, over), console);
    }

    /** Handles a command: Q quits, N lets a minute pass, and C calls the cat (steps 8 to 12 of the assignment). */
    @Override
    public BirdsState apply(BirdsState state, Command command, Console console) {
        String letter = command.capitals();
        boolean catCanCome = state.stage().takesCatCommand();
        if (letter.equals("Q")) {
            console.say(FAREWELL);
            return state.ended();
        }
        boolean catCalled = catCanCome && letter.equals("C");
        if (letter.equals("N") || catCalled) {
            BirdsState later = state.aMinuteLater(catCalled);
            BirdsScreen.otherNews(state, later).ifPresent(news -> console.remark(() -> news));
            return showFrame(later, console);
        }
        console.say(catCanCome ? REFUSAL : EARLY_REFUSAL);
        return state;
    }

    /** Moves the birds, prints the scene, and returns the new game state (steps 2 to 6 of the assignment). */
    private static BirdsState showFrame(BirdsState before, Console console) {
        BirdsState state = before.stage().movesBirds() ? before.with(moveBirds(before, console)) : before;
        console.printArt(() -> "\n");
        console.printHeading(TITLE);
        if (state.stage().keepsTime()) {
            console.printHeading(MINUTES, state.time());
        }
        console.printArt(() -> BirdsArt.scene(List.of(), state).text());
        return state;
    }

    /**
     * Returns the tree after one minute (step 5 of the assignment). One bird may land, one may leave, and every bird
     * turns its head.
     */
    private static Tree moveBirds(BirdsState state, Console console) {
        int landing = console.drawFromOne(Tree.PERCHES, "5a: the perch to land on");
        int leaving = console.drawFromOne(Tree.PERCHES, "5b: the perch to leave");
        console.remark(() -> BirdsScreen.birdNews(state, landing, leaving));

        Tree tree = state.tree().landOn(landing);
        snapshot(console, "After 5a: a bird lands on perch " + landing + " if it is empty", tree);

        tree = tree.leave(leaving);
        snapshot(console, "After 5b: a bird leaves perch " + leaving + " if it has one", tree);

        tree = tree.turnHeads();
        snapshot(console, "After 5c: every bird turns its head", tree);

        if (!state.stage().catScaresBirds()) {
            return tree;
        }
        // The birds react to the cat one turn late: they all fly away on the turn after it appears.
        if (state.catWasHere()) {
            snapshot(console, "After 5d: the cat was here a minute ago, so the tree is emptied", Tree.EMPTY);
            return Tree.EMPTY;
        }
        snapshot(console, "After 5d: no cat a minute ago, so the birds stay", tree);
        return tree;
    }

    /** Records a picture of the tree for the replay. */
    private static void snapshot(Console console, String caption, Tree tree) {
        console.snapshot(caption, () -> BirdsArt.crown(tree));
    }

    /** Returns the prompt (step 7 of the assignment). The prompt mentions the cat only if the player can call it. */
    @Override
    public FormattedMessage prompt(BirdsState state, Wording wording) {
        return wording.phrase(state.stage().takesCatCommand() ? PROMPT : EARLY_PROMPT);
    }

    @Override
    public Optional<String> outcome(BirdsState state) {
        return state.over() ? Optional.of(BirdsScreen.outcome(state)) : Optional.empty();
    }

    @Override
    public Screen screen(BirdsState state, Wording wording) {
        return BirdsScreen.of(state, wording);
    }

    @Override
    public Optional<Board> portrait(BirdsState state) {
        return state.over() ? Optional.of(BirdsArt.picture(state.tree(), state.catIsHere())) : Optional.empty();
    }

    @Override
    public String summary(BirdsState state) {
        return BirdsScreen.summary(state);
    }

    @Override
    public List<StateVariable> variables(BirdsState state) {
        return List.of(
                StateVariable.of("perches", state.tree().letters()),
                StateVariable.of("minutes", state.time()),
                StateVariable.of("cat_is_here", state.catIsHere()),
                StateVariable.of("cat_was_here", state.catWasHere()));
    }
}
