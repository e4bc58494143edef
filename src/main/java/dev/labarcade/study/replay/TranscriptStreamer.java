package dev.labarcade.study.replay;

import dev.labarcade.engine.Run;
import dev.labarcade.system.limits.ConcurrencyLimit;
import dev.labarcade.system.limits.LimitFactory;
import dev.labarcade.system.limits.RateLimit;
import dev.labarcade.system.web.HttpUtils;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.stereotype.Component;

/** Streams a transcript to the client while it is being generated. A slow client does not delay other clients. */
@Component
class TranscriptStreamer {

    private static final int MAX_SHORT_RUN_COMMANDS = 1_000;
    private static final int COMMANDS_PER_RATE_UNIT = 10;

    private final RateLimit rateLimit;
    /**
     * Limits how many long transcripts are sent at once. Each one occupies up to a megabyte of memory until the client
     * has finished reading it.
     */
    private final ConcurrencyLimit longTranscripts;

    TranscriptStreamer(LimitFactory limits) {
        this.rateLimit = limits.rateLimit("transcripts from one address", 60_000, 60_000);
        this.longTranscripts = limits.atOnce("long transcripts", 64);
    }

    /**
     * Sends the run's transcript. The caller must validate the request first, because the HTTP status cannot be changed
     * once streaming has begun.
     */
    void send(Run run, boolean echo, String address, HttpServletResponse response) throws IOException {
        rateLimit.take(address, 1 + run.commands().size() / COMMANDS_PER_RATE_UNIT);
        response.setContentType("text/plain;charset=UTF-8");
        ConcurrencyLimit.Work<IOException> sending =
                () -> HttpUtils.stream(run.transcriptInPieces(echo), response.getOutputStream());
        if (run.commands().size() > MAX_SHORT_RUN_COMMANDS) {
            longTranscripts.run(address, sending);
        } else {
            sending.run();
        }
    }
}
