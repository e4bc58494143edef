package dev.labarcade.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.judge.PasteJudge;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that the judge never throws an exception, whatever text is pasted. */
class PasteFuzzTest {
    private static final int PASTES_FOR_EACH_GAME = Integer.getInteger("pastes", 150);

    @ParameterizedTest
    @ValueSource(strings = {"birds", "hunt", "explorer", "letters"})
    void anExampleWithLinesDroppedMovedAndDamagedGetsAVerdictOrAPlainRefusal(String game) {
        Coursework coursework = Courseworks.standard().of(game);
        Random random = new Random(game.hashCode());
        Set<String> outcomes = new HashSet<>();
        for (int i = 0; i < PASTES_FOR_EACH_GAME; i++) {
            ExampleRun example = coursework
                    .examples()
                    .get(random.nextInt(coursework.examples().size()));
            Run run = example.run(coursework.game());
            boolean isPiped = random.nextInt(4) == 0;
            String pasted = damaged(run.transcript(!isPiped), random);
            List<String> piped = isPiped ? run.input().lines().toList() : List.of();
            try {
                outcomes.add(PasteJudge.judge(coursework, run.setup(), random.nextBoolean(), pasted, piped, Set.of())
                        .outcome());
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageEndingWith(".");
            }
        }
        assertThat(outcomes).containsExactlyInAnyOrder("pass", "unfinished", "fail");
    }

    private static String damaged(String transcript, Random random) {
        List<String> lines = new ArrayList<>(transcript.lines().toList());
        for (int changes = random.nextInt(4); changes > 0 && !lines.isEmpty(); changes--) {
            int at = random.nextInt(lines.size());
            String line = lines.get(at);
            int cut = random.nextInt(line.length() + 1);
            switch (random.nextInt(5)) {
                case 0 -> lines.remove(at);
                case 1 -> lines.add(random.nextInt(lines.size()), line);
                case 2 -> lines.set(at, line.substring(0, cut));
                case 3 -> lines.subList(0, at).clear();
                default -> lines.set(at, line.substring(0, cut) + (char) random.nextInt(200) + line.substring(cut));
            }
        }
        return String.join("\n", lines);
    }
}
