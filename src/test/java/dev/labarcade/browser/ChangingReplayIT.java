package dev.labarcade.browser;

import com.microsoft.playwright.Page;
import dev.labarcade.support.Tab;
import org.junit.jupiter.api.Test;

/** A replay that is open while its run changes, or the network does. */
class ChangingReplayIT extends BrowserTest {

    private final Tab owner = server.visitor().open("/play/explorer");

    private Page replayOfThreeSteps() {
        owner.send("n", "n", "n");
        return open("/runs/" + owner.runId());
    }

    @Test
    void itFollowsARunThatGrowsOrShrinks() {
        Page page = replayOfThreeSteps();
        owner.send("e", "e", "e");

        page.click("#forward");
        expect(page, "#position").containsText("Step 4 of 6");
        owner.send("e");
        page.click("#last");
        expect(page, "#position").containsText("Step 7 of 7");
        owner.undo();
        owner.undo();
        page.click("#back");
        expect(page, "#position").containsText("Step 5 of 5");
        expect(page, "#slider").hasAttribute("max", "5");
    }

    @Test
    void aStepThatFailedIsTheOneThatTheNextTryShows() {
        Page page = replayOfThreeSteps();
        page.context().setOffline(true);
        page.click("#back");
        expect(page, "#notice").containsText("did not answer");
        page.context().setOffline(false);

        page.click("#back");
        expect(page, "#position").containsText("Step 2 of 3");
        expect(page, "#notice").isEmpty();
    }

    @Test
    void aSignInPageIsNotTakenForAStep() {
        Page page = replayOfThreeSteps();
        behindASignInPage(page, "**/runs/*");
        page.click("#back");

        expect(page, "#notice").containsText("did not answer");
        expect(page, "#prompt").containsText("(0, 3)");
    }
}
