package dev.labarcade.judge;

import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.ObservedStep.Given;
import dev.labarcade.coursework.checks.ObservedStep.Trouble;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The output of one trial, read into items. It is cut into steps at its prompts, and each step is paired with its command. */
record ParsedOutput(Judge judge, CaseResult trial, String text, List<OutputItem> items) {
    /** A step this long is an endless loop. A shorter step was merely under way when the limit on output was reached. */
    private static final int ENDLESS = 8_000;

    static ParsedOutput read(Judge judge, CaseResult trial) {
        String text = OutputReader.tidy(trial.output().text());
        List<String> lines = trial.tried().lines();
        Set<String> commands = lines.stream().map(Text::capitals).collect(Collectors.toSet());
        return new ParsedOutput(judge, trial, text, judge.reader().read(text, commands, 2 * lines.size() + 3));
    }

    /** Returns the names of the prompts in the output. */
    Set<String> prompts() {
        return items.stream()
                .filter(OutputItem::isPrompt)
                .map(OutputItem::key)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    ObservedGame game(StrayNewlines newlines) {
        List<ObservedStep> steps = new ArrayList<>();
        boolean hasSeed = trial.origin() != CaseResult.Origin.PASTE_WITHOUT_SEED;
        Given given = new Given(judge.setupOf(trial.tried()), hasSeed, List.of(), "", "");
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
            Optional<Given> next = next(given, prompt.key(), newlines);
            if (next.isEmpty()) {
                ObservedStep rest = lastStep(given, firstItem, start);
                boolean isCutShort = isOutOfTime() && rest.items().stream().noneMatch(OutputItem::isPrompt);
                return new ObservedGame(
                        trial.tried(), steps, isCutShort ? Optional.empty() : Optional.of(rest), isCutShort);
            }
            given = next.get();
        }
        boolean isCutShort = isOutOfTime()
                || (trial.output().ending() == ProgramOutput.Ending.FLOOD && text.length() - start < ENDLESS);
        if (!isCutShort) {
            steps.add(lastStep(given, firstItem, start));
        }
        return new ObservedGame(trial.tried(), steps, Optional.empty(), isCutShort);
    }

    private boolean isOutOfTime() {
        return trial.output().ending() == ProgramOutput.Ending.OUT_OF_TIME;
    }

    /** Returns what the program reads at a prompt, or nothing if the input has run out. */
    private Optional<Given> next(Given last, String prompt, StrayNewlines newlines) {
        if (newlines.isTakenAfter(last, prompt)) {
            return Optional.of(new Given(last.setup(), last.hasSeed(), last.lines(), prompt, ""));
        }
        List<String> lines = trial.tried().lines();
        for (int line = last.lines().size(); line < lines.size(); line++) {
            // A paste has a blank line only where the program answered although nothing was typed.
            if (!lines.get(line).isBlank() || trial.origin() != CaseResult.Origin.RUN) {
                String command = Text.tidy(lines.get(line));
                return Optional.of(
                        new Given(last.setup(), last.hasSeed(), lines.subList(0, line + 1), prompt, command));
            }
        }
        return Optional.empty();
    }

    /** Returns all that follows the last prompt that was answered. A line that a crash has cut off is left out of its items. */
    private ObservedStep lastStep(Given given, int firstItem, int start) {
        List<OutputItem> rest = items.subList(firstItem, items.size());
        Optional<Trouble> trouble = trial.output().trouble();
        if (trouble.isPresent() && !rest.isEmpty()) {
            OutputItem last = rest.get(rest.size() - 1);
            if (last.isUnread() && judge.reader().isCutOff(text.substring(last.start()))) {
                rest = rest.subList(0, rest.size() - 1);
            }
        }
        return new ObservedStep(given, rest, text.substring(start), trouble);
    }
}
