package dev.labarcade.games.letters.coursework;

import static dev.labarcade.games.letters.coursework.LettersRules.INSULT;
import static dev.labarcade.games.letters.coursework.LettersRules.RIGHT;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules that go by the number of turns: the count at a win, and the insult. */
record CountingRules(List<SeenRound> rounds, Evidence evidence) {
    /** A line that comes on one of the first turns is no insult, but text of some other kind. */
    private static final int FIRST_TURNS = 3;

    /** A way to number a round's turns. They differ only in a program whose prompts count wrongly. */
    private interface Numbering {
        int of(SeenRound round, SeenRound.Turn turn);
    }

    void check() {
        Numbering byItsPromptsFromOne =
                (round, turn) -> turn.shown() - round.turns().get(0).shown() + 1;
        Numbering numbering = Collections.max(
                List.of(byItsPromptsFromOne, (round, turn) -> turn.shown(), (round, turn) -> turn.number()),
                Comparator.comparingLong(this::winsCountedBy));
        Set<String> notInsults = rounds.stream()
                .flatMap(round -> round.turns().stream().limit(FIRST_TURNS))
                .filter(turn -> turn.shown() <= FIRST_TURNS + 1)
                .flatMap(turn -> turn.step().items().stream())
                .filter(Item::isStray)
                .map(Item::outline)
                .collect(Collectors.toSet());
        for (SeenRound round : rounds) {
            round.win()
                    .ifPresent(win -> replyTo(win)
                            .ifPresent(reply -> evidence.expectCount(
                                    RIGHT,
                                    win.step(),
                                    reply,
                                    numbering.of(round, win),
                                    LettersMessage.RIGHT,
                                    LettersMessage.RIGHT_AT_ONCE)));
            insultsInTime(round, numbering, notInsults);
        }
    }

    private long winsCountedBy(Numbering numbering) {
        return rounds.stream()
                .filter(round -> round.win()
                        .filter(win -> replyTo(win)
                                .filter(reply -> reply.number("count").orElse(1) == numbering.of(round, win))
                                .isPresent())
                        .isPresent())
                .count();
    }

    private static Optional<Item> replyTo(SeenRound.Turn win) {
        return win.step().find(LettersMessage.RIGHT, LettersMessage.RIGHT_AT_ONCE);
    }

    /** The first comes on turn 25 or 26. It is optional after that, and on a winning turn. */
    private void insultsInTime(SeenRound round, Numbering numbering, Set<String> notInsults) {
        // Where the count runs on from the last round, so may the insult.
        boolean runsOn = round.number() > 1 && round.turns().stream().limit(1).anyMatch(first -> first.shown() > 2);
        boolean hasInsulted = runsOn;
        for (SeenRound.Turn turn : round.turns()) {
            SeenStep step = turn.step();
            int number = numbering.of(round, turn);
            Optional<Item> own = step.items().stream()
                    .dropWhile(item -> !item.isMessage())
                    .filter(item -> item.isStray() && !notInsults.contains(item.outline()))
                    .findFirst();
            own.ifPresent(evidence::allowOwn);
            if (own.isPresent() || step.has(LettersMessage.INSULT)) {
                hasInsulted = true;
                own.or(() -> step.find(LettersMessage.INSULT)).ifPresent(evidence::chose);
                evidence.expect(
                        INSULT,
                        step,
                        (Math.max(number, turn.shown()) >= Letters.PATIENCE
                                        && (runsOn || turn.number() > Letters.PATIENCE / 2))
                                || number >= Letters.PATIENCE,
                        "yours has its insult on turn %d. The first is due on turn 25 or 26.",
                        number);
            } else if (number == Letters.PATIENCE + 1
                    && !LettersRules.isWin(step)
                    && !step.template(LettersMessage.INSULT.key()).text().isEmpty()) {
                evidence.forbid(
                        INSULT,
                        step,
                        !hasInsulted,
                        "yours has had no insult on turn %d. The first is due on turn 25 or 26.",
                        number);
            }
        }
    }
}
