package dev.labarcade.study.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.games.Games;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class ExamplesZipTest {

    @Test
    void theZipIsTheSameBytesInEveryTimeZone() {
        Coursework birds = Games.standard().courseworkOf("birds");
        byte[] here = ExamplesZip.of(birds, birds.game().wording());
        TimeZone before = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Auckland"));
            assertThat(ExamplesZip.of(birds, birds.game().wording())).isEqualTo(here);
        } finally {
            TimeZone.setDefault(before);
        }
    }
}
