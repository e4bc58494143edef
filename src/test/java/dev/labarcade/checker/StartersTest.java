package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.checker.standards.CodingStandardResult;
import dev.labarcade.support.WebTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StartersTest extends WebTest {
    @ParameterizedTest
    @ValueSource(strings = {"c", "cpp", "java", "py"})
    void aStarterBreaksNoStandardByWhatItHoldsAndHasItsHeaderToFillIn(String ending) {
        for (String game : List.of("hunt", "explorer", "letters")) {
            String starter =
                    visitor().get("/learn/" + game + "/starter." + ending).body();
            String filled = starter.replaceAll("(?m)(Name|id|time|Pseudocode):$", "$0 Some 1")
                    .replace("[ ] yes", "[x] yes");
            assertThat(unmet(game, ending, starter))
                    .contains("header")
                    .isSubsetOf("header", "pseudocode", "functions", "grid", "struct");
            assertThat(unmet(game, ending, filled)).isSubsetOf("functions", "grid", "struct");
        }
        assertThat(visitor()
                        .get("/learn/letters/starter." + ending)
                        .body()
                        .lines()
                        .skip(1)
                        .limit(4))
                .map(line -> line.replaceFirst("^\\S+ ?", ""))
                .containsExactly("Student id:", "", "Start time:", "End time:");
    }

    private static List<String> unmet(String game, String ending, String source) {
        List<CodingStandardResult> results = StandardsTest.ofStarter(game, ending, source);
        assertThat(results)
                .filteredOn(result -> result.status() == CodingStandardResult.Status.UNKNOWN)
                .allMatch(result -> result.standard().id().startsWith("own-"));
        return results.stream()
                .filter(result -> result.status() == CodingStandardResult.Status.UNMET)
                .map(result -> result.standard().id())
                .toList();
    }

    @Test
    void theAssignmentListsItsStandards() {
        assertThat(visitor().get("/learn/hunt").html().select("#standards code").eachText())
                .startsWith("no-globals", "short-functions")
                .hasSize(7);
    }
}
