package dev.labarcade.coursework.letters;

import static dev.labarcade.coursework.letters.LettersRules.AGAIN;
import static dev.labarcade.coursework.letters.LettersRules.DIGIT;
import static dev.labarcade.coursework.letters.LettersRules.INSULT;
import static dev.labarcade.coursework.letters.LettersRules.RIGHT;
import static dev.labarcade.coursework.letters.LettersRules.SYMBOL;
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
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.games.letters.LettersMessage;
import java.util.List;
import java.util.Optional;

/** Rules 3 and 4: checks the reply to one guess. Whether the reply to a letter is true is for {@link SecretRules}. */
record GuessRules(ObservedRound round, Evidence evidence) {
    /** Checks one step, and returns the rules that cannot be seen in full if the game is lost there. */
    List<Rule> check(ObservedStep step, ObservedStep previous) {
        int counted = round.turns().size() + 1;
        int shown = previous.prompt().flatMap(prompt -> prompt.number("number")).orElse(counted);
        ObservedRound.Turn turn = new ObservedRound.Turn(step, counted, shown);
        allowsOwnInsult(turn);
        if (Text.length(step.command()) > 1) {
            refusesTheLine(turn);
            return List.of(TOO_LONG, TURNS, RIGHT);
        }
        round.turns().add(turn);
        if (turn.isWin()) {
            wins(turn);
            return LettersRules.OF_LATER_ROUNDS;
        }
        Rule rule = turn.isLetter() ? answersLetter(turn) : answersOther(step);
        evidence.expectPrompt(
                ruleOfAnEnd(turn, rule), step, "the program does not ask for another guess.", GUESS_PROMPT);
        if (evidence.of(step).hasUnread()
                && !step.has(LettersMessage.WRONG, LettersMessage.DIGIT, LettersMessage.SYMBOL)) {
            // The unread lines could be a win and the question after it, unless the round plainly goes on.
            boolean goesOn = turn.isPlainlyWrong() && !step.has(LettersMessage.ROUND, LettersMessage.PICKED);
            evidence.expectUnderstood(TURNS, step, goesOn, "the round does not go on.");
        }
        evidence.expectValue(TURNS, step, GUESS_PROMPT, "number", shown + 1);
        if (!evidence.isLostAt(step)) {
            insultsInTime(turn);
        }
        boolean hasGuessedTheClue = turn.isLetter() && round.clue().equals(Optional.of(turn.letter()));
        return hasGuessedTheClue ? LettersRules.OF_LATER_ROUNDS : LettersRules.OF_GUESSING;
    }

    /** From turn 25 on, what follows the reply is the insult. A program that stops there breaks that rule, and not the usual one. */
    private static Rule ruleOfAnEnd(ObservedRound.Turn turn, Rule usual) {
        ObservedStep step = turn.step();
        boolean stopsAfterReply = !step.asks() && step.findOther().isPresent();
        boolean mayRightlyEndRound = turn.isWin() && step.trouble().isEmpty();
        return turn.mayBeInsulted() && stopsAfterReply && !mayRightlyEndRound ? INSULT : usual;
    }

    /** Returns the letter that a step's reply names, or an empty string if it names none. */
    static String letterIn(ObservedStep step) {
        return step.find(LettersMessage.WRONG, LettersMessage.RIGHT, RIGHT_AT_ONCE)
                .map(reply -> reply.value("letter"))
                .orElse("");
    }

    private static Optional<Integer> nextTurnIn(ObservedStep step) {
        return step.find(GUESS_PROMPT).flatMap(prompt -> prompt.number("number"));
    }

    private void refusesTheLine(ObservedRound.Turn turn) {
        ObservedStep step = turn.step();
        evidence.expectRefusal(TOO_LONG, step, LettersMessage.TOO_LONG, LettersMessage.INSULT);
        boolean isRefused =
                step.has(LettersMessage.TOO_LONG) || nextTurnIn(step).orElse(turn.shown()) == turn.shown();
        evidence.expectUnderstood(TOO_LONG, step, isRefused, "the program uses a turn for that line.");
        if (!evidence.isLostAt(step)) {
            evidence.expectValue(TOO_LONG, step, GUESS_PROMPT, "number", turn.shown());
        }
    }

    private Rule answersLetter(ObservedRound.Turn turn) {
        ObservedStep step = turn.step();
        Rule rule = round.clue().equals(Optional.of(turn.letter())) && !step.has(LettersMessage.WRONG) ? RIGHT : WRONG;
        String other = step.findOther(LettersMessage.WRONG, LettersMessage.INSULT)
                .map(OutputItem::text)
                .orElse("");
        if (!other.isEmpty() && !evidence.of(step).hasUnread()) {
            evidence.forbidReply(rule, step, true, "the program answers that letter with \"%s\".", other);
        } else if (rule.equals(RIGHT)) {
            announcesTheWin(step, turn.number());
        } else if (!step.has(LettersMessage.WRONG)) {
            evidence.expectMessage(WRONG, step, LettersMessage.WRONG);
        }
        // Naming the letter does not show the rule kept. Only a true answer does.
        if (!letterIn(step).equals(step.command())) {
            evidence.expectValue(rule, step, LettersMessage.WRONG, "letter", step.command());
        }
        return rule;
    }

    private Rule answersOther(ObservedStep step) {
        boolean isDigit = step.command().matches("[0-9]");
        Rule rule = isDigit ? DIGIT : SYMBOL;
        LettersMessage reply = isDigit ? LettersMessage.DIGIT : LettersMessage.SYMBOL;
        String other = step.findOther(reply, LettersMessage.INSULT)
                .map(OutputItem::text)
                .orElse("");
        evidence.forbidReply(rule, step, !other.isEmpty(), "the program answers \"%s\".", other);
        evidence.expectValue(rule, step, reply, "character", step.command());
        if (other.isEmpty()) {
            evidence.expectMessage(rule, step, reply);
        }
        return rule;
    }

    /** The count is right if it is ours or the prompt's. They differ only in a program whose prompts count wrongly. */
    private void wins(ObservedRound.Turn turn) {
        ObservedStep step = turn.step();
        if (!turn.isLetter()) {
            answersOther(step);
        }
        int said = step.find(LettersMessage.RIGHT, RIGHT_AT_ONCE)
                .map(reply -> reply.number("count").orElse(1))
                .orElse(turn.number());
        int fromOne = turn.shown() - round.turns().get(0).shown() + 1;
        int count = said == turn.shown() || said == fromOne ? said : turn.number();
        announcesTheWin(step, count);
        evidence.expectPrompt(
                ruleOfAnEnd(turn, AGAIN), step, "the program does not ask whether to play again.", AGAIN_PROMPT);
        if (!evidence.isLostAt(step)) {
            evidence.forbidMessage(
                    WRONG, step, "the program calls that letter wrong, and also right.", LettersMessage.WRONG);
            insultsInTime(turn);
        }
    }

    private void announcesTheWin(ObservedStep step, int count) {
        evidence.expectCount(RIGHT, step, count, LettersMessage.RIGHT, RIGHT_AT_ONCE);
        boolean isAtOnce = step.has(RIGHT_AT_ONCE) || (count == 1 && !step.has(LettersMessage.RIGHT));
        evidence.expectValue(RIGHT, step, isAtOnce ? RIGHT_AT_ONCE : LettersMessage.RIGHT, "letter", step.command());
    }

    /** From turn 25 on, one extra line after the reply is the student's own insult. */
    private void allowsOwnInsult(ObservedRound.Turn turn) {
        if (!turn.mayBeInsulted()) {
            return;
        }
        List<OutputItem> lines = turn.step().items().stream()
                .filter(item -> !item.isPrompt() && OutputItem.hasWords(item.text()))
                .toList();
        int last = lines.size() - 1;
        boolean followsReply =
                last == 1 || (last > 1 && lines.subList(0, last).stream().allMatch(OutputItem::isMessage));
        // After a win that is not followed by a prompt, the line may be that prompt.
        boolean isOwn =
                followsReply && lines.get(last).isUnread() && (turn.step().asks() || !turn.isWin());
        evidence.of(turn.step()).leaveToStudent(isOwn ? List.of(lines.get(last)) : List.of());
    }

    /** The first insult comes on turn 25 or 26. It is optional after that, and on a winning turn. */
    private void insultsInTime(ObservedRound.Turn turn) {
        ObservedStep step = turn.step();
        Optional<OutputItem> insult = insultIn(step);
        boolean isDue = Math.min(turn.number(), turn.shown()) == Letters.PATIENCE + 1 && !turn.isWin();
        if (insult.isPresent()) {
            evidence.chose(INSULT, insult.get().text());
            evidence.expect(INSULT, step, turn.mayBeInsulted(), "the insult comes before turn 25.");
        } else if (!turn.mayBeInsulted()) {
            evidence.doubtIfExtraLine(step, INSULT);
        } else if (isDue && !step.template(LettersMessage.INSULT.key()).text().isEmpty()) {
            boolean hasInsulted = round.turns().stream()
                    .anyMatch(earlier -> insultIn(earlier.step()).isPresent());
            evidence.expectPrinted(INSULT, step, hasInsulted, "there has been no insult by turn 26.");
        }
    }

    private Optional<OutputItem> insultIn(ObservedStep step) {
        return step.items().stream()
                .filter(item -> evidence.of(step).isOwn(item) || step.is(item, LettersMessage.INSULT))
                .findFirst();
    }
}
