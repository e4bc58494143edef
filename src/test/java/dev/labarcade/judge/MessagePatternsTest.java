package dev.labarcade.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.checks.OutputItem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests exact and tolerant matching of single messages, and the choice between several messages. */
class MessagePatternsTest {
    private static final MessageVariant SCORE = variant("score", "Your score is {count} points.");

    private static MessageVariant variant(String key, String text) {
        return new MessageVariant(key, text, Map.of(), Map.of("count", SlotType.WHOLE_NUMBER));
    }

    private static Optional<String> keyFound(String line, MessageVariant... variants) {
        return new MessagePatterns(List.of(variants)).find(line, 0, 0, Set.of()).map(OutputItem::key);
    }

    @ParameterizedTest
    @CsvSource({"Your score is 7 points., 7", "YOUR  score is+007points ., 7", "Your score is nan points., nan"})
    void anExactPatternIgnoresSpacingAndCaseAndReadsEvenAFaultyValue(String line, String count) {
        OutputItem item =
                new ExactWordsPattern(SCORE).matchAt(line, 0, Set.of()).orElseThrow();

        assertThat(item.value("count")).isEqualTo(count);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Your scor is 7 points.", "Your score is 7 points!", "Your score is 7"})
    void anExactPatternNeedsEveryLetterAndPunctuationMark(String line) {
        assertThat(new ExactWordsPattern(SCORE).matchAt(line, 0, Set.of())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Your score is: 7 points!, 0", "Your scor is 7 points., 1", "Your skore is 7 poinnts., 2"})
    void aTolerantPatternCountsWrongLettersButNotPunctuation(String line, int typos) {
        TolerantPattern.Match match =
                new TolerantPattern(SCORE).matchAt(line, 0).orElseThrow();

        assertThat(match.typos()).isEqualTo(typos);
        assertThat(match.item().value("count")).isEqualTo("7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Your total is 7 points.", "Your score is seven points."})
    void aTolerantPatternRejectsAnotherWord(String line) {
        assertThat(new TolerantPattern(SCORE).matchAt(line, 0)).isEmpty();
    }

    @Test
    void theMessageWithTheFewestTyposIsChosen() {
        MessageVariant won = variant("won", "The game has been won.");
        MessageVariant done = variant("done", "The game has been done.");

        assertThat(keyFound("The gme has been done.", won, done)).contains("done");
    }

    @Test
    void ofTwoExactMatchesTheLongerOrElseTheOneWithFewerValuesIsChosen() {
        MessageVariant many = variant("many", "Tries: {count}");

        assertThat(keyFound("Tries: 1", variant("start", "Tries"), many)).contains("many");
        assertThat(keyFound("Tries: 1", many, variant("one", "Tries: 1"))).contains("one");
    }
}
