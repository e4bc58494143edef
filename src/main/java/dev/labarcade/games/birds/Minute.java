package dev.labarcade.games.birds;

import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.engine.Step;

/** What happens in the garden in one step of our game. */
record Minute(Step step) {

    Garden garden() {
        return (Garden) step.state().value();
    }

    Tree treeBefore() {
        Step.Input input = step.input();
        return input == null ? Tree.EMPTY : ((Garden) input.before().value()).tree();
    }

    boolean hasFrame() {
        return Checks.says(step, BirdsMessage.TITLE);
    }

    boolean callsCat() {
        return step.number() > 0 && garden().catIsHere() && garden().stage().takesCatCommand();
    }

    boolean scaresBirds() {
        return garden().catWasHere() && garden().stage().catScaresBirds();
    }
}
