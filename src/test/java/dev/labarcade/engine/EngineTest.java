package dev.labarcade.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.games.birds.Birds;
import dev.labarcade.games.explorer.Explorer;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.study.assignment.AssignmentText;
import dev.labarcade.study.assignment.ProgrammingTask;
import dev.labarcade.study.assignment.Requirements;
import dev.labarcade.support.Played;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the behaviour that the engine gives to every game. */
class EngineTest {

    @Test
    void aCommandIsTrimmedOfUnicodeWhiteSpaceAndByteOrderMarks() {
        assertThat(Command.parse("\uFEFF\u00A0\u3000\t c d \u2028\u0085\r")).contains(new Command("c d"));
    }

    @Test
    void aCommandIsComposedAndThenCountedInCodePoints() {
        assertThat(Command.parse("e\u0301")).contains(new Command("é"));
        assertThat(Command.parse("😀".repeat(40)).orElseThrow().length()).isEqualTo(40);
        assertThatThrownBy(() -> Command.parse("😀".repeat(41))).hasMessageContaining("at most 40 characters");
    }

    @Test
    void aBlankLineIsNoCommand() {
        assertThat(Command.parse(" \t\uFEFF")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\nb", "a\0", "\u001Cn", "a\u009Bb"})
    void controlCharactersAreRefused(String line) {
        assertThatThrownBy(() -> Command.parse(line)).hasMessageContaining("control characters");
    }

    @Test
    void onlyAToZMatchInEitherCase() {
        assertThat(new Command("quitſıß").capitals()).isEqualTo("QUITſıß");
    }

    @Test
    void theServersLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "de-DE", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                Played hunt = Played.start(new Hunt(), "size=10&marks=DISTANCE").then("ii");
                assertThat(hunt.messages()).containsExactly("No treasure at II. Distance: 7.07");
                Coursework birds = Courseworks.standard().of("birds");
                assertThat(AssignmentText.markdown(
                                new ProgrammingTask(birds, birds.setup(Map.of()), Requirements.USUAL)))
                        .contains("| The cat's first line | 14 | 31 |");
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void theDiceAreMinstdRand() {
        List<Integer> states = Stream.iterate(new Dice(1), Dice::roll)
                .skip(1)
                .limit(10_000)
                .map(Dice::state)
                .toList();
        assertThat(states).startsWith(48271, 182605794, 1291394886).endsWith(399268537);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "+1", "2147483647", "99999999999999999999", "1.0", "x", "٣"})
    void aSeedOutOfRangeIsRefusedWithWhatIsAllowed(String seed) {
        assertThatThrownBy(() -> Played.setup(new Birds(), "seed=" + seed))
                .hasMessageStartingWith("seed must be a whole number from 1 to 2147483646");
    }

    @Test
    void anOptionIsCheckedEvenWhereItIsUnused() {
        assertThatThrownBy(() -> Played.setup(new Birds(), "stage=10&birds=LR"))
                .hasMessageContaining("eight of L, R and -");
    }

    @Test
    void anOptionsValueIsTidiedLikeACommand() {
        assertThat(Played.setup(new Hunt(), "seed= 007 &size= 12 × 8&repeats=ALLOW")
                        .query())
                .isEqualTo("seed=7&size=12x8&treasures=1&repeats=allow&marks=x");
    }

    @Test
    void withEchoTheCommandFollowsThePromptInTheCaseTyped() {
        assertThat(transcript(true, "N", "q", "n")).isEqualTo("""
                Hidden Treasure Explorer
                Position (0, 0). Which way (N/E/S/W, Q=quit)? N
                Position (0, 1). Which way (N/E/S/W, Q=quit)? q
                Farewell, explorer! Treasures found: 0 of 5.
                """);
    }

    @Test
    void withoutEchoNothingFollowsThePromptAndTheTranscriptStopsAfterTheLastOne() {
        assertThat(transcript(false, "n")).isEqualTo("""
                Hidden Treasure Explorer
                Position (0, 0). Which way (N/E/S/W, Q=quit)? Position (0, 1). Which way (N/E/S/W, Q=quit)?\s""");
    }

    private static String transcript(boolean echo, String... commands) {
        return new Run(
                        Played.setup(new Explorer(), ""),
                        Stream.of(commands).map(Command::new).toList())
                .transcript(echo);
    }
}
