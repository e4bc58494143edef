package dev.labarcade.coursework.letters;

import static dev.labarcade.coursework.letters.LettersRules.AGAIN;
import static dev.labarcade.coursework.letters.LettersRules.DIGIT;
import static dev.labarcade.coursework.letters.LettersRules.INSULT;
import static dev.labarcade.coursework.letters.LettersRules.RIGHT;
import static dev.labarcade.coursework.letters.LettersRules.SYMBOL;
import static dev.labarcade.coursework.letters.LettersRules.TESTED_BY_GUESSING;
import static dev.labarcade.coursework.letters.LettersRules.TESTED_BY_LATER_ROUNDS;
import static dev.labarcade.coursework.letters.LettersRules.TOO_LONG;
import static dev.labarcade.coursework.letters.LettersRules.TURNS;
import static dev.labarcade.coursework.letters.LettersRules.WRONG;
import static dev.labarcade.games.letters.LettersMessage.AGAIN_PROMPT;
import static dev.labarcade.games.letters.LettersMessage.GUESS_PROMPT;
import static dev.labarcade.games.letters.LettersMessage.RIGHT_AT_ONCE;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.List;
import java.util.Optional;

/**
 * Checks that the reply to one guess has the right messages and prompt. {@link SecretLetterRules} checks whether the
 * reply agrees with the secret letter.
 */
record GuessRules(ObservedRound round, Evidence evidence) {
    /** Checks the reply to one guess, and adds the guess to the round if the guess uses a turn. */
    void check(ObservedStep step, ObservedStep previous) {
        int counted = round.turns().size() + 1;
        int shown = previous.prompt().flatMap(prompt -> prompt.number("number")).orElse(counted);
        ObservedRound.Turn turn = new ObservedRound.Turn(step, counted, shown);
        allowOwnInsult(turn);
        if (TextUtils.length(step.command()) > 1) {
            checkTooLong(turn);
            evidence.markUnknownIfOutOfSync(step, List.of(TOO_LONG, TURNS, RIGHT));
            return;
        }
        round.turns().add(turn);
        if (turn.isWin()) {
            checkWin(turn);
            evidence.markUnknownIfOutOfSync(step, TESTED_BY_LATER_ROUNDS);
        } else {
            checkWrongGuess(turn);
            evidence.markUnknownIfOutOfSync(step, isClue(turn) ? TESTED_BY_LATER_ROUNDS : TESTED_BY_GUESSING);
        }
    }

    private void checkWrongGuess(ObservedRound.Turn turn) {
        ObservedStep step = turn.step();
        StepAssertions check = evidence.at(step);
        if (turn.isLetter()) {
            checkReplyToLetter(turn);
        } else {
            checkReplyToNonLetter(turn);
        }
        Rule promptRule = ruleBrokenByEnding(turn, ruleOfReply(turn));
        check.expectPrompt(promptRule, "the program does not ask for another guess.", GUESS_PROMPT);
        if (evidence.of(step).hasUnrecognisedLine()
                && !step.has(LettersMessage.WRONG, LettersMessage.DIGIT, LettersMessage.SYMBOL)) {
            // The reply has lines that the checker does not recognise. Those lines could announce a win in the
            // student's own words. So checking continues only if the output clearly shows that the round is not over.
            boolean goesOn = turn.isPlainlyWrong() && !step.has(LettersMessage.ROUND, LettersMessage.PICKED);
            check.expectUnderstood(TURNS, goesOn, "the round does not go on.");
        }
        check.expectValue(TURNS, GUESS_PROMPT, "number", turn.shown() + 1);
        if (!evidence.isOutOfSyncAt(step)) {
            checkInsult(turn);
        }
    }

    /**
     * Returns whether the guess matches the round's clue. The clue is a printed alphabet in which only the winning
     * letter is a capital, as in "abcDef...".
     */
    private boolean isClue(ObservedRound.Turn turn) {
        return turn.isLetter() && round.clue().equals(Optional.of(turn.letter()));
    }

    /** Returns the rule that says how the program must reply to a guess. */
    private Rule ruleOfReply(ObservedRound.Turn turn) {
        if (!turn.isLetter()) {
            return turn.isDigit() ? DIGIT : SYMBOL;
        }
        return isClue(turn) && !turn.step().has(LettersMessage.WRONG) ? RIGHT : WRONG;
    }

    /** Returns the rule to blame if the program replies to a guess but does not prompt again. */
    private static Rule ruleBrokenByEnding(ObservedRound.Turn turn, Rule usual) {
        ObservedStep step = turn.step();
        boolean stopsAfterReply = !step.asks() && step.findOther().isPresent();
        boolean mayRightlyEndRound = turn.isWin() && step.trouble().isEmpty();
        // From turn 25 on, the program may tease the player with an "insult" message after it answers a guess. So if
        // the output stops right after the answer, the code that prints the insult is probably at fault.
        return turn.mayBeInsulted() && stopsAfterReply && !mayRightlyEndRound ? INSULT : usual;
    }

    /** Returns the letter that a step's reply names, or an empty string if it names none. */
    static String letterIn(ObservedStep step) {
        return step.find(LettersMessage.WRONG, LettersMessage.RIGHT, RIGHT_AT_ONCE)
                .map(reply -> reply.value("letter"))
                .orElse("");
    }

    private void checkTooLong(ObservedRound.Turn turn) {
        ObservedStep step = turn.step();
        StepAssertions check = evidence.at(step);
        check.expectRefusal(TOO_LONG, LettersMessage.TOO_LONG, LettersMessage.INSULT);
        int nextTurn = step.number(GUESS_PROMPT, "number").orElse(turn.shown());
        boolean isRefused = step.has(LettersMessage.TOO_LONG) || nextTurn == turn.shown();
        check.expectUnderstood(TOO_LONG, isRefused, "the program uses a turn for that line.");
        if (!evidence.isOutOfSyncAt(step)) {
            check.expectValue(TOO_LONG, GUESS_PROMPT, "number", turn.shown());
        }
    }

    private void checkReplyToLetter(ObservedRound.Turn turn) {
        ObservedStep step = turn.step();
        StepAssertions check = evidence.at(step);
        Rule rule = ruleOfReply(turn);
        String other = step.findOther(LettersMessage.WRONG, LettersMessage.INSULT)
                .map(OutputItem::text)
                .orElse("");
        if (!other.isEmpty() && !evidence.of(step).hasUnrecognisedLine()) {
            check.forbidReply(rule, true, "the program answers that letter with \"%s\".", other);
        } else if (rule.equals(RIGHT)) {
            checkWinningMessage(step, turn.number());
        } else if (!step.has(LettersMessage.WRONG)) {
            check.expectMessage(WRONG, LettersMessage.WRONG);
        }
        // The reply must repeat the guess, as in "my letter comes before M". Only a failure is recorded here. The rule
        // must not pass until SecretLetterRules has also checked the word "before" or "after".
        if (!letterIn(step).equals(step.command())) {
            check.expectValue(rule, LettersMessage.WRONG, "letter", step.command());
        }
    }

    private void checkReplyToNonLetter(ObservedRound.Turn turn) {
        ObservedStep step = turn.step();
        StepAssertions check = evidence.at(step);
        Rule rule = ruleOfReply(turn);
        LettersMessage reply = turn.isDigit() ? LettersMessage.DIGIT : LettersMessage.SYMBOL;
        String other = step.findOther(reply, LettersMessage.INSULT)
                .map(OutputItem::text)
                .orElse("");
        check.forbidReply(rule, !other.isEmpty(), "the program answers \"%s\".", other);
        check.expectValue(rule, reply, "character", step.command());
        if (other.isEmpty()) {
            check.expectMessage(rule, reply);
        }
    }

    /**
     * Checks the reply to a winning guess. The reply must say how many turns the player took. It may give the true
     * count, or a count based on the turn numbers in the program's prompts. Both are accepted, so that a program that
     * misnumbers its prompts is not penalised twice.
     */
    private void checkWin(ObservedRound.Turn turn) {
        ObservedStep step = turn.step();
        StepAssertions check = evidence.at(step);
        if (!turn.isLetter()) {
            checkReplyToNonLetter(turn);
        }
        int said = step.find(LettersMessage.RIGHT, RIGHT_AT_ONCE)
                .map(reply -> reply.number("count").orElse(1))
                .orElse(turn.number());
        int fromOne = turn.shown() - round.turns().get(0).shown() + 1;
        int count = said == turn.shown() || said == fromOne ? said : turn.number();
        checkWinningMessage(step, count);
        check.expectPrompt(
                ruleBrokenByEnding(turn, AGAIN), "the program does not ask whether to play again.", AGAIN_PROMPT);
        if (!evidence.isOutOfSyncAt(step)) {
            check.forbidMessage(WRONG, "the program calls that letter wrong, and also right.", LettersMessage.WRONG);
            checkInsult(turn);
        }
    }

    private void checkWinningMessage(ObservedStep step, int count) {
        evidence.at(step).expectCount(RIGHT, count, LettersMessage.RIGHT, RIGHT_AT_ONCE);
        boolean isAtOnce = step.has(RIGHT_AT_ONCE) || (count == 1 && !step.has(LettersMessage.RIGHT));
        evidence.at(step).expectValue(RIGHT, isAtOnce ? RIGHT_AT_ONCE : LettersMessage.RIGHT, "letter", step.command());
    }

    /**
     * From turn 25 on, the program may tease the player with an "insult", which students may word as they like. If the
     * answer to a guess is followed by one unrecognised line, this method accepts that line as the insult.
     */
    private void allowOwnInsult(ObservedRound.Turn turn) {
        if (!turn.mayBeInsulted()) {
            return;
        }
        List<OutputItem> lines = turn.step().items().stream()
                .filter(item -> !item.isPrompt() && OutputItem.hasWords(item.text()))
                .toList();
        int last = lines.size() - 1;
        boolean followsReply =
                last == 1 || (last > 1 && lines.subList(0, last).stream().allMatch(OutputItem::isMessage));
        // After a win, the program must ask "play again?". If the checker recognised no prompt, the last line may be
        // that question in the student's own words.
        boolean mayBePrompt = turn.isWin() && !turn.step().asks();
        boolean isOwn = followsReply && lines.get(last).isUnrecognised() && !mayBePrompt;
        evidence.of(turn.step()).leaveToStudent(isOwn ? List.of(lines.get(last)) : List.of());
    }

    /**
     * The assignment requires the program to insult a player who needs too many guesses. Checks the timing of the first
     * insult, which may come on either turn 25 or turn 26.
     */
    private void checkInsult(ObservedRound.Turn turn) {
        ObservedStep step = turn.step();
        StepAssertions check = evidence.at(step);
        Optional<OutputItem> insult = insultIn(step);
        // Turn 26 is the program's last chance to insult the player. No insult is required if that turn wins.
        boolean isExpected = Math.min(turn.number(), turn.shown()) == Letters.PATIENCE + 1 && !turn.isWin();
        if (insult.isPresent()) {
            evidence.addChoice(INSULT, insult.get().text());
            check.expect(INSULT, turn.mayBeInsulted(), "the insult comes before turn 25.");
        } else if (!turn.mayBeInsulted()) {
            check.markUnknownIfExtraLine(INSULT);
        } else if (isExpected
                && !step.template(LettersMessage.INSULT.key()).text().isEmpty()) {
            boolean hasInsulted = round.turns().stream()
                    .anyMatch(earlier -> insultIn(earlier.step()).isPresent());
            check.expectPrinted(INSULT, hasInsulted, "there has been no insult by turn 26.");
        }
    }

    private Optional<OutputItem> insultIn(ObservedStep step) {
        return step.items().stream()
                .filter(item -> evidence.of(step).isOwn(item) || step.is(item, LettersMessage.INSULT))
                .findFirst();
    }
}
