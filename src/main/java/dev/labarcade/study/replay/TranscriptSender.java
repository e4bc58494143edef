package dev.labarcade.study.replay;

import dev.labarcade.engine.Run;
import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import dev.labarcade.system.web.HttpSupport;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.stereotype.Component;

/** Sends transcripts as they are made. A reader that pauses keeps nobody else from theirs. */
@Component
class TranscriptSender {

    private static final int LONG = 1_000;
    private static final int COMMANDS_A_UNIT = 10;

    private final RateLimit budget;
    /** A long run takes up to a megabyte for as long as a slow client reads. */
    private final ConcurrencyLimit longOnes;

    TranscriptSender(LimitFactory limits) {
        this.budget = limits.budget("transcripts from one address", 60_000, 60_000);
        this.longOnes = limits.atOnce("long transcripts", 64);
    }

    /** The status cannot change once this has begun, so all checks must come first. */
    void send(Run run, boolean echo, String address, HttpServletResponse response) throws IOException {
        budget.take(address, 1 + run.commands().size() / COMMANDS_A_UNIT);
        response.setContentType("text/plain;charset=UTF-8");
        ConcurrencyLimit.Work<IOException> sending =
                () -> HttpSupport.stream(run.transcriptInPieces(echo), response.getOutputStream());
        if (run.commands().size() > LONG) {
            longOnes.run(address, sending);
        } else {
            sending.run();
        }
    }
}
