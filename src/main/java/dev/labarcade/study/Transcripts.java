package dev.labarcade.study;

import dev.labarcade.engine.Run;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.limits.HeavyWork;
import dev.labarcade.system.limits.WorkGate;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Sends transcripts as they are made. A reader that pauses keeps nobody else from theirs. */
@Component
class Transcripts {

    private static final int LONG = 1_000;

    /** A long run takes up to a megabyte for as long as its reader dawdles. */
    private final Semaphore longOnes = new Semaphore(64);

    private final HeavyWork heavy;

    Transcripts(HeavyWork heavy) {
        this.heavy = heavy;
    }

    /** The status cannot change once this has begun, so all checks must come first. The meter may be closed by now. */
    void send(Run run, boolean echo, HttpServletResponse response, WorkGate.Meter meter) throws IOException {
        int places = run.commands().size() > LONG ? 1 : 0;
        if (!longOnes.tryAcquire(places)) {
            throw new Refusal(
                            HttpStatus.TOO_MANY_REQUESTS,
                            "Too many long transcripts are being sent just now. Try again in a few seconds.")
                    .retryAfter(5);
        }
        try {
            response.setContentType("text/plain;charset=UTF-8");
            heavy.stream(run.transcriptInPieces(echo).iterator(), response.getOutputStream(), meter::chargeCharacters);
        } finally {
            longOnes.release(places);
        }
    }
}
