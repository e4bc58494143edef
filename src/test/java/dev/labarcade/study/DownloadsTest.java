package dev.labarcade.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.support.AnyRuns;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.springframework.test.context.TestContextManager;

class DownloadsTest extends WebTest {

    /** Starts the application for property tests. JUnit's extensions normally do that, but jqwik does not run them. */
    @BeforeProperty
    void startTheApplication() throws Exception {
        new TestContextManager(getClass()).prepareTestInstance(this);
        connect();
    }

    @Provide
    Arbitrary<Run> anyRun() {
        return AnyRuns.of(courseworks);
    }

    @Property(tries = 120, seed = "1")
    void postingARunsInputGivesItsTranscriptByteForByte(@ForAll("anyRun") Run run, @ForAll Random random) {
        Visitor player = visitor();
        Tab tab = player.open(PlayPaths.again(run.setup()));
        for (Command command : run.commands()) {
            assertThat(tab.send(command.text()).notice()).isEmpty();
            switch (random.nextInt(8)) {
                case 0 -> tab.undo();
                case 1 -> tab.hint();
                default -> {}
            }
        }
        Reply page = tab.turn() == 0 ? player.get(PlayPaths.again(run.setup())) : tab.reload();
        byte[] input = tab.turn() == 0
                ? new byte[0]
                : player.get(page.attribute("a[href$=input.txt]", "href")).bytes();

        Reply posted = player.send(
                "POST",
                "/transcript/" + run.setup().gameId() + "?" + run.setup().query(),
                Map.of(),
                input);

        assertThat(posted.status()).isEqualTo(200);
        assertThat(player.get(page.attribute("a#transcript", "href")).bytes()).isEqualTo(posted.bytes());
    }
}
