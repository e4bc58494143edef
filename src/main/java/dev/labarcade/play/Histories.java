package dev.labarcade.play;

import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Games;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.limits.Limits;
import dev.labarcade.system.limits.WorkGate;
import java.util.List;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Reads stored runs back. Replaying is the one costly thing that a player can ask for, so it is done at a gate. */
@Component
public class Histories {

    private static final Logger log = LoggerFactory.getLogger(Histories.class);

    private final Games games;
    private final MoveLog moveLog;
    private final WorkGate gate;

    Histories(Games games, MoveLog moveLog, Limits limits) {
        this.games = games;
        this.moveLog = moveLog;
        this.gate = limits.gate("replays for one player", 60_000);
    }

    /** Waits for this player's turn to replay. */
    public WorkGate.Meter admit(String who) {
        return gate.enter(who);
    }

    /** Reads a run and works something out from it. If what is stored does not fit the rules, the refusal says so. */
    public <T> T use(RunHead head, WorkGate.Meter meter, Function<History, T> work) {
        meter.countEntries(head.turn());
        try {
            return work.apply(read(head));
        } catch (DataAccessException | Refusal e) {
            throw e;
        } catch (RuntimeException e) {
            log.warn(
                    "A stored run of {} with {} entries cannot be replayed: {}",
                    head.game(),
                    head.turn(),
                    e.toString());
            Refusal damaged = new Refusal(
                    HttpStatus.GONE,
                    "This run cannot be replayed, because what is stored of it is damaged. Your other runs are not affected.");
            throw games.find(head.game()).isPresent()
                    ? damaged.withWayOn("Start a new game", "/play/" + head.game() + "?new")
                    : damaged;
        }
    }

    private History read(RunHead head) {
        Game<?> game = games.named(head.game());
        List<Entry> entries = moveLog.read(head);
        if (entries.size() != head.turn() || head.seed() < Dice.MIN_SEED || head.seed() > Dice.MAX_SEED) {
            throw new IllegalStateException("Its head does not fit its log, or its seed is out of range.");
        }
        return new History(head.id(), new Setup(game, head.seed(), Options.fromQuery(game, head.options())), entries);
    }
}
