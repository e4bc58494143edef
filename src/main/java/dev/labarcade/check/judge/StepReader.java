package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.coursework.checks.SeenStep.Given;
import dev.labarcade.coursework.checks.SeenStep.Trouble;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Cuts a trial's output into steps at its prompts, and pairs each with its command. */
record StepReader(Setup setup, OutputReader reader, Newlines newlines) {
    /** A step this long is an endless loop. A shorter one was only under way when the output's limit came. */
    private static final int ENDLESS = 8_000;

    StepReader with(Newlines other) {
        return new StepReader(setup, reader, other);
    }

    StepReader with(List<MessagePattern> ownWords) {
        return new StepReader(setup, reader.with(ownWords), newlines);
    }

    /** Nothing if the program's time was up before its opening was out. */
    Optional<SeenGame> read(Trial trial) {
        String text = OutputReader.tidy(trial.output().text());
        List<Item> items = reader.read(text, 2 * trial.tried().lines().size() + 3);
        List<SeenStep> steps = new ArrayList<>();
        Given given = new Given(
                setup.withSeed(trial.tried().seed()),
                trial.origin() != Trial.Origin.PASTE_WITHOUT_SEED,
                List.of(),
                "",
                "");
        int first = 0;
        int start = 0;
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (!item.isPrompt()) {
                continue;
            }
            int end = item.end() + (text.startsWith(" ", item.end()) ? 1 : 0);
            steps.add(new SeenStep(given, items.subList(first, i + 1), text.substring(start, end), Optional.empty()));
            first = i + 1;
            start = end;
            Optional<Given> next = next(given, item.key(), trial.tried().lines());
            if (next.isEmpty()) {
                return Optional.of(new SeenGame(
                        steps, rest(given, items.subList(first, items.size()), text.substring(start), trial.output())));
            }
            given = next.get();
        }
        boolean isCutOff = trial.output().ending() == Output.Ending.FLOOD && text.length() - start < ENDLESS;
        if (!isCutOff) {
            rest(given, items.subList(first, items.size()), text.substring(start), trial.output())
                    .ifPresent(steps::add);
        }
        return steps.isEmpty() ? Optional.empty() : Optional.of(new SeenGame(steps, Optional.empty()));
    }

    /** What the program reads at a prompt; nothing if the input has run out. */
    private Optional<Given> next(Given last, String prompt, List<String> lines) {
        if (newlines.areMistakenAfter(last, prompt)) {
            return Optional.of(new Given(last.setup(), last.hasSeed(), last.lines(), prompt, ""));
        }
        return IntStream.range(last.lines().size(), lines.size())
                .filter(line -> !lines.get(line).isBlank())
                .mapToObj(line -> new Given(
                        last.setup(), last.hasSeed(), lines.subList(0, line + 1), prompt, Text.tidy(lines.get(line))))
                .findFirst();
    }

    /** What follows the last prompt that counts. */
    private static Optional<SeenStep> rest(Given given, List<Item> items, String text, Output output) {
        return switch (output.ending()) {
            case NORMAL -> Optional.of(new SeenStep(given, items, text, Optional.empty()));
            case CRASH, HANG, FLOOD ->
                Optional.of(new SeenStep(
                        given,
                        items,
                        text,
                        Optional.of(new Trouble(output.ending() == Output.Ending.CRASH, output.trouble()))));
            case OUT_OF_TIME ->
                items.stream().anyMatch(Item::isPrompt)
                        ? Optional.of(
                                new SeenStep(given, items, text, Optional.of(new Trouble(false, output.trouble()))))
                        : Optional.empty();
        };
    }
}
