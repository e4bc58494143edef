package dev.labarcade.system.limits;

import dev.labarcade.system.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.springframework.http.HttpStatus;

/** Room for a few requests that each hold much memory while their client dawdles. No address can take more than half. */
public final class Places {

    private static final int RETRY_SECONDS = 5;

    private final String what;
    private final int count;
    private final int share;

    /** The address of each request that has a place. */
    private final List<String> taken = new ArrayList<>();

    Places(String what, int count, int share) {
        this.what = what;
        this.count = count;
        this.share = share;
    }

    /** A place, which closing gives back. */
    public interface Place extends AutoCloseable {

        /** For a request that is too small to need one. */
        Place NONE = () -> {};

        @Override
        void close();
    }

    /** Takes a place, or refuses. */
    public synchronized Place take(String address) {
        if (taken.size() >= count || Collections.frequency(taken, address) >= share) {
            throw new Refusal(
                            HttpStatus.TOO_MANY_REQUESTS,
                            "Too many " + what + " are under way just now. Try again in a few seconds.")
                    .retryAfter(RETRY_SECONDS);
        }
        taken.add(address);
        return () -> giveBack(address);
    }

    private synchronized void giveBack(String address) {
        taken.remove(address);
    }
}
