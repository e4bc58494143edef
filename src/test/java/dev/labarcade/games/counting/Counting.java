package dev.labarcade.games.counting;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Console;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.StateVariable;
import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Canvas;
import dev.labarcade.engine.screen.ColourRole;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.Wording;
import java.util.List;
import java.util.Optional;

/** Count to Three, the minimal game that docs/adding-a-game.md builds. Its state is the count so far. */
final class Counting implements Game<Integer> {

    enum Says implements Message {
        GREETING,
        PROMPT,
        COUNTED,
        REFUSAL
    }

    private static final int GOAL = 3;
    private static final Wording WORDING = Wording.of("counting");

    @Override
    public GameInfo about() {
        return new GameInfo("counting", "Count to Three", "One, two, three.", board(GOAL));
    }

    @Override
    public Wording wording() {
        return WORDING;
    }

    @Override
    public List<String> howToPlay(Options options) {
        return List.of("Press N three times.");
    }

    @Override
    public Integer start(Options options, Console console) {
        console.say(Says.GREETING);
        return 0;
    }

    @Override
    public Integer apply(Integer count, Command command, Console console) {
        if (!command.capitals().equals("N")) {
            console.say(Says.REFUSAL);
            return count;
        }
        console.say(Says.COUNTED, count + 1);
        return count + 1;
    }

    @Override
    public FormattedMessage prompt(Integer count, Wording wording) {
        return wording.phrase(Says.PROMPT);
    }

    @Override
    public Optional<String> outcome(Integer count) {
        return count == GOAL ? Optional.of("You got to three.") : Optional.empty();
    }

    @Override
    public Screen screen(Integer count, Wording wording) {
        List<Screen.Button> buttons = List.of(Screen.Button.of("Next", "n"));
        return new Screen(board(count), summary(count) + ".", Screen.Input.KEY, buttons, Optional.empty(), List.of());
    }

    @Override
    public String summary(Integer count) {
        return "Counted to " + count;
    }

    @Override
    public List<StateVariable> variables(Integer count) {
        return List.of(StateVariable.of("count", count));
    }

    private static Board board(int count) {
        return new Canvas(GOAL, 1)
                .draw(0, 0, "*".repeat(count), ColourRole.TREASURE)
                .board();
    }
}
