package dev.labarcade.games.hunt.coursework;

import static dev.labarcade.games.hunt.HuntMessage.MISS;
import static dev.labarcade.games.hunt.HuntMessage.TREASURES_LEFT;
import static dev.labarcade.games.hunt.HuntMessage.WON;
import static dev.labarcade.games.hunt.HuntMessage.WON_AT_ONCE;
import static dev.labarcade.games.hunt.coursework.HuntRules.DISTANCE;
import static dev.labarcade.games.hunt.coursework.HuntRules.HIT;
import static dev.labarcade.games.hunt.coursework.HuntRules.REPEATS;
import static dev.labarcade.games.hunt.coursework.HuntRules.TREASURES;
import static dev.labarcade.games.hunt.coursework.HuntRules.TRIES;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.hunt.HuntMessage;

/** What each try says, and how the tries are counted. */
record TryRules(SeenHunt hunt, Evidence evidence) {
    /** Tests each miss and each hit. */
    void check() {
        hunt.misses().forEach(this::reportsTheMiss);
        for (int found = 1; found <= hunt.hits().size(); found++) {
            reportsTheHit(hunt.hits().get(found - 1), hunt.treasures() - found);
        }
    }

    /** A miss names its cell and gives a distance. Whether that is true is for {@link TreasureRules}. */
    private void reportsTheMiss(SeenHunt.Dig dig) {
        SeenStep step = dig.step();
        step.find(MISS)
                .ifPresentOrElse(
                        miss -> {
                            evidence.forbid(
                                    DISTANCE,
                                    step,
                                    !miss.value("cell")
                                            .matches("|" + dig.place().name()),
                                    "yours names the cell %s.",
                                    miss.value("cell"));
                            evidence.forbid(
                                    DISTANCE,
                                    step,
                                    dig.distance().isEmpty()
                                            && step.template(MISS.key()).shows("distance"),
                                    "yours gives no distance.");
                        },
                        () -> evidence.expectMessage(DISTANCE, step, MISS));
    }

    /** A hit names its cell, and then says how many treasures are left or ends the game. */
    private void reportsTheHit(SeenHunt.Dig dig, int left) {
        SeenStep step = dig.step();
        evidence.expectMessage(HIT, step, HuntMessage.HIT)
                .filter(hit -> !hit.isReworded())
                .ifPresent(hit ->
                        evidence.expectValue(HIT, step, hit, "cell", dig.place().name()));
        if (left > 0) {
            if (evidence.expect(TREASURES, step, step.asks(), "yours ends, although a treasure is left.")) {
                evidence.expectMessage(TREASURES, step, TREASURES_LEFT)
                        .ifPresent(item -> evidence.expectValue(TREASURES, step, item, "count", left));
            }
        } else {
            boolean ends =
                    evidence.expect(HIT, step, step.ends(), "yours does not end, although the last treasure is found.");
            evidence.forbid(
                    HIT,
                    step,
                    step.findOther(HuntMessage.HIT, WON, WON_AT_ONCE).isPresent(),
                    "yours says more than that it is won.");
            (ends ? evidence.expectMessage(TRIES, step, WON, WON_AT_ONCE) : step.find(WON, WON_AT_ONCE))
                    .ifPresent(won -> countsTheTries(step, won));
        }
    }

    /** Its count is the number of digs that it took. Leaving out just the repeats breaks the rule for those. */
    private void countsTheTries(SeenStep step, Item won) {
        int tries = hunt.tries().size();
        long cells = hunt.tries().stream().map(SeenHunt.Dig::cell).distinct().count();
        boolean leavesOutRepeats = cells < tries && won.number("count").orElse(1) == cells && !evidence.isBroken(TRIES);
        if (hunt.digs().stream()
                .noneMatch(dig -> dig.step().isUnasked() && !dig.step().has(HuntMessage.OFF_THE_FIELD))) {
            evidence.expectCount(leavesOutRepeats ? REPEATS : TRIES, step, won, tries, WON, WON_AT_ONCE);
        }
    }
}
