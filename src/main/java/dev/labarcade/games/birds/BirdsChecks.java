package dev.labarcade.games.birds;

import static dev.labarcade.games.birds.BirdsRules.CAT;
import static dev.labarcade.games.birds.BirdsRules.LANDING;
import static dev.labarcade.games.birds.BirdsRules.LEAVING;
import static dev.labarcade.games.birds.BirdsRules.LOOP;
import static dev.labarcade.games.birds.BirdsRules.REFUSAL;
import static dev.labarcade.games.birds.BirdsRules.SCARING;
import static dev.labarcade.games.birds.BirdsRules.TIME;
import static dev.labarcade.games.birds.BirdsRules.TITLE;
import static dev.labarcade.games.birds.BirdsRules.TREE;
import static dev.labarcade.games.birds.BirdsRules.TURNING;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Difference;
import dev.labarcade.coursework.checks.Fault;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Mismatch;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** How a student's Birds in a Tree is checked. */
final class BirdsChecks implements Checks {

    @Override
    public List<Rule> rules(Options options) {
        return BirdsRules.of(new Stage(options.number(Birds.STAGE)));
    }

    @Override
    public List<Case> cases(Setup setup, Chance chance) {
        return setup.start().state().isOver() ? List.of(Case.of(chance.smallSeed(), "")) : BirdsCases.of(chance);
    }

    /** A few more frames first, since only they can show whether a bird that lands goes on to turn. */
    @Override
    public List<String> closing(State<?> state) {
        return List.of("n", "n", "n", "n", "q");
    }

    @Override
    public Set<BirdsMessage> refusals() {
        return Set.of(BirdsMessage.REFUSAL, BirdsMessage.EARLY_REFUSAL);
    }

    @Override
    public Rule ruleOf(String key, Step step) {
        Minute minute = new Minute(step);
        if (key.equals(Item.BOARD)) {
            return TREE;
        }
        return switch (Message.named(BirdsMessage.class, key)) {
            case TITLE -> TITLE;
            case MINUTES -> minute.garden().stage().keepsTime() ? TIME : TITLE;
            case PROMPT, EARLY_PROMPT, FAREWELL -> minute.garden().stage().loops() ? LOOP : TREE;
            case REFUSAL, EARLY_REFUSAL -> minute.garden().stage().loops() ? REFUSAL : TREE;
        };
    }

    @Override
    public Rule ruleOf(Step step) {
        Minute minute = new Minute(step);
        if (!minute.hasFrame()) {
            return Checks.super.ruleOf(step);
        }
        if (step.number() == 0) {
            return TREE;
        }
        return minute.callsCat() ? CAT : LOOP;
    }

    @Override
    public Set<Rule> shownBy(Step step) {
        Minute minute = new Minute(step);
        Set<Rule> shown = new HashSet<>(Checks.super.shownBy(step));
        Garden garden = minute.garden();
        Tree before = minute.treeBefore();
        if (!minute.hasFrame()) {
            return shown;
        }
        if (garden.catIsHere() || !garden.stage().takesCatCommand()) {
            shown.add(CAT);
        }
        if (minute.scaresBirds()) {
            shown.addAll(before.birds() > 1 ? Set.of(SCARING) : Set.of());
            return shown;
        }
        for (int perch = 1; perch <= Tree.PERCHES; perch++) {
            boolean had = before.perch(perch) != Perch.EMPTY;
            boolean has = garden.tree().perch(perch) != Perch.EMPTY;
            if (has) {
                shown.add(had ? TURNING : LANDING);
            } else if (had) {
                shown.add(LEAVING);
            }
        }
        return shown;
    }

    @Override
    public Fault blame(Difference difference, Mismatch mismatch) {
        Step step = mismatch.step();
        Minute minute = new Minute(step);
        boolean frameDiffers = mismatch.differences().stream()
                .anyMatch(other -> other.key().equals(Item.BOARD) && !other.isOfValues());
        if (frameDiffers
                || (difference.key().equals(BirdsMessage.MINUTES.key())
                        && minute.callsCat()
                        && difference.isOfValues())) {
            return new Fault(ruleOf(step), difference.words());
        }
        Item ours = difference.ours();
        Item theirs = difference.theirs();
        if (ours == null || theirs == null || !ours.isBoard()) {
            return Checks.super.blame(difference, mismatch);
        }
        if (difference.wrongValues().contains(TreeReading.CAT)) {
            String words = minute.garden().catIsHere()
                    ? "yours has no cat. It should be there."
                    : "yours has the cat. It should not be there.";
            return new Fault(minute.garden().stage().hasCat() ? CAT : TREE, words);
        }
        return PerchBlame.of(difference.wrongValues().get(0), ours, theirs, mismatch);
    }

    @Override
    public Set<Rule> lookAlikes() {
        return Set.of(LANDING, LEAVING, TURNING, SCARING);
    }

    @Override
    public boolean isArt(String line) {
        return TreeReading.isArt(line);
    }

    @Override
    public Optional<Map<String, String>> readBoard(List<String> lines) {
        return TreeReading.read(lines);
    }
}
