package dev.labarcade.study.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class ExamplesZipTest {

    @Test
    void theZipIsTheSameBytesInEveryTimeZone() {
        Coursework birds = Courseworks.standard().of("birds");
        ProgrammingTask task = new ProgrammingTask(birds, birds.setup(Map.of()), Requirements.USUAL);
        byte[] here = ExamplesZip.of(task);
        TimeZone before = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Auckland"));
            assertThat(ExamplesZip.of(task)).isEqualTo(here);
        } finally {
            TimeZone.setDefault(before);
        }
    }
}
