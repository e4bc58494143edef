package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.text.Template;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Learns how to read one program: where it mistakes newlines for commands, and which of its own lines stand for ours. */
final class Habits {
    /** A guess about a program must explain this many more of the tour's commands, so that none is taken by luck. */
    static final int CLEARLY_MORE = 3;

    private static final int MAX_ROUNDS = 3;

    private final Judge judge;
    private final Trial tour;
    private StepReader reader;

    private Habits(Judge judge, Trial tour) {
        this.judge = judge;
        this.tour = tour;
        this.reader = new StepReader(judge.setup(), judge.reader(), Newlines.READ_RIGHTLY);
    }

    /** The reader for the program of these trials, of which the first is the tour. */
    static StepReader learn(Judge judge, List<Trial> trials) {
        Habits habits = new Habits(judge, trials.get(0));
        habits.learnPrompts();
        habits.learnNewlines();
        habits.learnMessages(trials.stream()
                .filter(trial -> trial.tried().aim() == Case.Aim.RULES)
                .toList());
        return habits.reader;
    }

    /** How many steps are understood before the first that is not, and a few more if there is none such. */
    static int progress(Judge judge, StepReader reader, Trial trial) {
        List<SeenGame> games = reader.read(trial).stream().toList();
        List<SeenStep> steps =
                games.stream().flatMap(game -> game.steps().stream()).toList();
        OptionalInt misread = judge.evidenceOf(games).faults().stream()
                .filter(fault -> fault.check().isOfReading())
                .mapToInt(fault -> fault.step().given().lines().size())
                .min();
        if (misread.isPresent() || steps.isEmpty()) {
            return misread.orElse(0);
        }
        SeenStep last = steps.get(steps.size() - 1);
        return last.isUnasked() && !last.asks() ? 0 : trial.tried().lines().size() + CLEARLY_MORE;
    }

    private void learnPrompts() {
        List<Item> items = itemsOfTheTour();
        for (Template prompt : judge.setup().wording().templates()) {
            if (prompt.isPrompt() && items.stream().noneMatch(item -> item.key().equals(prompt.key()))) {
                takeTheBest(
                        OwnWords.prompts(prompt, itemsOfTheTour(), judge.shapes()).stream()
                                .map(pattern -> reader.with(List.of(pattern)))
                                .toList(),
                        1);
            }
        }
    }

    private void learnNewlines() {
        Set<String> prompts = itemsOfTheTour().stream()
                .filter(Item::isPrompt)
                .map(Item::key)
                .collect(Collectors.toCollection(TreeSet::new));
        takeTheBest(Newlines.mistakesAt(prompts).stream().map(reader::with).toList(), CLEARLY_MORE);
    }

    private void takeTheBest(List<StepReader> guesses, int margin) {
        if (guesses.isEmpty()) {
            return;
        }

        int toBeat = progress(judge, reader, tour) + margin - 1;
        for (StepReader guess : guesses) {
            int progress = toBeat < tour.tried().lines().size() + CLEARLY_MORE ? progress(judge, guess, tour) : 0;
            if (progress > toBeat) {
                reader = guess;
                toBeat = progress;
            }
        }
    }

    /** In rounds, since a rule may look for one message only once it has found another. */
    private void learnMessages(List<Trial> trials) {
        for (int round = 0; round < MAX_ROUNDS; round++) {
            List<SeenGame> games = trials.stream()
                    .flatMap(trial -> reader.read(trial).stream())
                    .toList();
            boolean hasStrays = games.stream()
                    .flatMap(game -> game.steps().stream())
                    .flatMap(step -> step.items().stream())
                    .anyMatch(Item::isStray);
            List<MessagePattern> learnt =
                    hasStrays ? OwnWords.messages(games, judge.evidenceOf(games).missing(), judge.shapes()) : List.of();
            if (learnt.isEmpty()) {
                return;
            }
            reader = reader.with(learnt);
        }
    }

    private List<Item> itemsOfTheTour() {
        return reader.reader()
                .read(
                        OutputReader.tidy(tour.output().text()),
                        2 * tour.tried().lines().size());
    }
}
