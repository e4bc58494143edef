package dev.labarcade.play.setup;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Stores the wordings that teachers have written for the games' messages. A wording's id is a hash of its text, so the
 * text for an id never changes.
 */
@Repository
public class WordingRepository {

    private static final int CACHE_SIZE = 200;

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Cache<String, Wording> cache = Caffeine.newBuilder()
            .maximumSize(CACHE_SIZE)
            .executor(Runnable::run)
            .build();

    WordingRepository(JdbcClient db, DatabaseWriter writer) {
        this.db = db;
        this.writer = writer;
    }

    /**
     * Gives an id to a wording, which is a set of texts for the messages that a game prints. The id is a hash of those
     * texts. This method does not store the wording.
     */
    public static Wording withId(Game<?> game, Wording wording) {
        // If no text was changed, use the game's default wording, whose id is empty.
        return wording.templates().equals(game.wording().templates())
                ? game.wording()
                : wording.storedAs(Tokens.derived(game.about().id() + "\n" + WordingFile.write(wording)));
    }

    /** Stores a wording that {@link #withId} has returned. The game's default wording is not stored. */
    public void store(Game<?> game, Wording wording) {
        if (!wording.id().isEmpty()) {
            writer.write(sql -> sql.sql("INSERT INTO wordings (id, game, file) VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                    .params(wording.id(), game.about().id(), WordingFile.write(wording))
                    .update());
        }
    }

    /**
     * Returns the wording with the given id, or the game's default wording if the id is empty.
     *
     * @throws BadInputException if the game has no wording with that id
     */
    public Wording named(Game<?> game, String id) {
        return named(db, game, id);
    }

    /** Finds a wording as {@link #named(Game, String)} does, but inside the caller's transaction. */
    public Wording named(JdbcClient sql, Game<?> game, String id) {
        if (id.isEmpty()) {
            return game.wording();
        }
        String key = game.about().id() + " " + id;
        Wording wording = cache.getIfPresent(key);
        if (wording == null) {
            wording = read(sql, game, id).orElseThrow(() -> unknownWording(id));
            cache.put(key, wording);
        }
        return wording;
    }

    private static BadInputException unknownWording(String id) {
        return BadInputException.of(Wording.PARAMETER, id, "the id of a wording that a teacher has set for this game");
    }

    private static Optional<Wording> read(JdbcClient sql, Game<?> game, String id) {
        if (!Tokens.isWellFormed(id)) {
            return Optional.empty();
        }
        return sql.sql("SELECT file FROM wordings WHERE id = ? AND game = ?")
                .params(id, game.about().id())
                .query(String.class)
                .optional()
                .map(file -> game.wording().changedBy(WordingFile.read(file)).storedAs(id));
    }
}
