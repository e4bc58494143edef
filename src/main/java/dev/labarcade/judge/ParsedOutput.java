package dev.labarcade.judge;

import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.ObservedStep.Given;
import dev.labarcade.coursework.checks.ObservedStep.Trouble;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Holds the output of one test case, parsed into messages, boards and unrecognised lines. */
record ParsedOutput(Judge judge, CaseOutput result, String text, List<OutputItem> items) {
    /**
     * A program is stopped if it prints too much. If its last reply has at least this many characters, the checker
     * assumes an endless loop. If the reply has fewer, the program is not blamed, because a long test case can reach
     * the output limit through ordinary replies.
     */
    private static final int ENDLESS_STEP_LENGTH = 8_000;

    static ParsedOutput read(Judge judge, CaseOutput result) {
        String text = OutputReader.tidy(result.output().text());
        List<String> lines = result.testCase().lines();
        Set<String> commands = lines.stream().map(TextUtils::capitals).collect(Collectors.toSet());
        return new ParsedOutput(judge, result, text, judge.reader().read(text, commands, 2 * lines.size() + 3));
    }

    /** Returns the names of the prompts in the output. */
    Set<String> prompts() {
        return items.stream()
                .filter(OutputItem::isPrompt)
                .map(OutputItem::key)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /**
     * Splits the output into the program's replies, and pairs each reply with the command that it answers.
     *
     * <p>A faulty program may leave the newline after a command unread, and then read it as the next command. The extra
     * reply to that newline must not be paired with a real command.
     *
     * @param newlines the prompts at which the program is thought to make that mistake
     */
    ObservedGame game(LeftoverNewlineMistake newlines) {
        List<ObservedStep> steps = new ArrayList<>();
        boolean hasSeed = result.origin() != CaseOutput.Origin.PASTE_WITHOUT_SEED;
        Given given = new Given(judge.setupOf(result.testCase()), hasSeed, List.of(), "", "");
        int firstItem = 0;
        int start = 0;
        for (int i = 0; i < items.size(); i++) {
            OutputItem prompt = items.get(i);
            if (!prompt.isPrompt()) {
                continue;
            }
            int end = prompt.end() + (text.startsWith(" ", prompt.end()) ? 1 : 0);
            steps.add(new ObservedStep(
                    given, items.subList(firstItem, i + 1), text.substring(start, end), Optional.empty()));
            firstItem = i + 1;
            start = end;
            Optional<Given> next = nextInput(given, prompt.key(), newlines);
            if (next.isEmpty()) {
                ObservedStep rest = lastStep(given, firstItem, start);
                boolean isCutShort = isOutOfTime() && rest.items().stream().noneMatch(OutputItem::isPrompt);
                Optional<ObservedStep> afterInput = isCutShort ? Optional.empty() : Optional.of(rest);
                return new ObservedGame(result.testCase(), steps, afterInput, isCutShort);
            }
            given = next.get();
        }
        boolean reachedOutputLimit = result.output().ending() == ProgramOutput.Ending.FLOOD;
        boolean isCutShort = isOutOfTime() || (reachedOutputLimit && text.length() - start < ENDLESS_STEP_LENGTH);
        if (!isCutShort) {
            steps.add(lastStep(given, firstItem, start));
        }
        return new ObservedGame(result.testCase(), steps, Optional.empty(), isCutShort);
    }

    private boolean isOutOfTime() {
        return result.output().ending() == ProgramOutput.Ending.OUT_OF_TIME;
    }

    /** Returns the input that the program reads at a prompt, or empty if the input has run out. */
    private Optional<Given> nextInput(Given last, String prompt, LeftoverNewlineMistake newlines) {
        if (newlines.isTakenAfter(last, prompt)) {
            return Optional.of(new Given(last.setup(), last.hasSeed(), last.lines(), prompt, ""));
        }
        List<String> lines = result.testCase().lines();
        for (int line = last.lines().size(); line < lines.size(); line++) {
            // Skip blank input lines only if the checker ran the program, because the program should ignore them. In a
            // game pasted from a console, every input line, even a blank one, answers one prompt. Skipping a line would
            // pair the later replies with the wrong commands.
            if (!lines.get(line).isBlank() || result.origin() != CaseOutput.Origin.RUN) {
                String command = TextUtils.tidy(lines.get(line));
                return Optional.of(
                        new Given(last.setup(), last.hasSeed(), lines.subList(0, line + 1), prompt, command));
            }
        }
        return Optional.empty();
    }

    /** Returns the program's reply to the last command that it read. */
    private ObservedStep lastStep(Given given, int firstItem, int start) {
        List<OutputItem> rest = items.subList(firstItem, items.size());
        Optional<Trouble> trouble = result.output().trouble();
        if (trouble.isPresent() && !rest.isEmpty()) {
            OutputItem last = rest.get(rest.size() - 1);
            // A crash can cut off the last line. Drop that line, so that it is not reported as a misspelled message.
            if (last.isUnrecognised() && judge.reader().isCutOff(text.substring(last.start()))) {
                rest = rest.subList(0, rest.size() - 1);
            }
        }
        return new ObservedStep(given, rest, text.substring(start), trouble);
    }
}
