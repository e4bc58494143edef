package dev.labarcade.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Searches the scripts and style sheets for features that Safari on iOS 15 lacks, according to its documentation. A
 * search is used because no browser that old is available to the tests.
 */
class OldSafariTest {

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        css ; (?m)^\\s*&
        css ; \\dcq[whib]|@container
        css ; \\(scripting
        css ; (?<!-webkit-user-select: \\w{1,9}.\\n {2,4})(?<!-)user-select
        js  ; requestSubmit|AbortSignal\\.timeout|\\(\\?<[=!]
        """)
    void noAssetHas(String ending, String pattern) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/assets"))) {
            assertThat(files.filter(file -> file.toString().endsWith("." + ending)))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content().doesNotContainPattern(pattern));
        }
    }
}
