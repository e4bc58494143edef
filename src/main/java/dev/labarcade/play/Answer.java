package dev.labarcade.play;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/**
 * The run as it stands after a post, and anything that the player should be told about that.
 *
 * @param sameQuestion whether the page is known to be asking the run's question already
 */
record Answer(LiveRun run, Optional<Notice> notice, boolean sameQuestion) {

    enum Notice {
        OUTDATED("This game has moved on in another tab or on another device, so that was not played. Here it is now."),
        NOTHING_TO_UNDO("There is nothing to undo."),
        NO_HINT("There is no hint to give here.");

        private final String text;

        Notice(String text) {
            this.text = text;
        }

        String text() {
            return text;
        }

        /** Its name in an address, by which it outlasts a redirect. */
        String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        static Optional<Notice> of(String key) {
            return Arrays.stream(values())
                    .filter(notice -> notice.key().equals(key))
                    .findFirst();
        }
    }

    static Answer of(LiveRun run) {
        return new Answer(run, Optional.empty(), false);
    }

    static Answer played(LiveRun before, LiveRun after) {
        return new Answer(
                after,
                Optional.empty(),
                before.run().question().equals(after.run().question()));
    }

    static Answer of(LiveRun run, Notice notice) {
        return new Answer(run, Optional.of(notice), false);
    }

    boolean isOutdated() {
        return notice.equals(Optional.of(Notice.OUTDATED));
    }
}
