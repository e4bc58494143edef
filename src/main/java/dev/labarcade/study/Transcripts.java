package dev.labarcade.study;

import dev.labarcade.engine.Run;
import dev.labarcade.system.limits.HeavyWork;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.limits.Places;
import dev.labarcade.system.limits.WorkGate;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.stereotype.Component;

/** Sends transcripts as they are made. A reader that pauses keeps nobody else from theirs. */
@Component
class Transcripts {

    private static final int LONG = 1_000;

    /** A long run takes up to a megabyte for as long as its reader dawdles. */
    private final Places longOnes;

    private final HeavyWork heavy;

    Transcripts(HeavyWork heavy, Limits limits) {
        this.longOnes = limits.places("long transcripts", 64);
        this.heavy = heavy;
    }

    /** The status cannot change once this has begun, so all checks must come first. The meter may be closed by now. */
    void send(Run run, boolean echo, String address, HttpServletResponse response, WorkGate.Meter meter)
            throws IOException {
        Places.Place place = run.commands().size() > LONG ? longOnes.take(address) : Places.Place.NONE;
        try (place) {
            response.setContentType("text/plain;charset=UTF-8");
            heavy.stream(run.transcriptInPieces(echo).iterator(), response.getOutputStream(), meter::chargeCharacters);
        }
    }
}
