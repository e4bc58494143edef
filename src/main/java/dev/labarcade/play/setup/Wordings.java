package dev.labarcade.play.setup;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.storage.DatabaseWriter;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The wordings that teachers have set. Each is named by a hash of its text, and so never changes. */
@Repository
public class Wordings {

    private static final int KEPT_IN_MEMORY = 200;

    private final JdbcClient db;
    private final DatabaseWriter writer;
    private final Cache<String, Wording> known = Caffeine.newBuilder()
            .maximumSize(KEPT_IN_MEMORY)
            .executor(Runnable::run)
            .build();

    Wordings(JdbcClient db, DatabaseWriter writer) {
        this.db = db;
        this.writer = writer;
    }

    /** The wording with the id that it has or would get here. The game's own needs none. */
    public static Wording withId(Game<?> game, Wording wording) {
        return wording.templates().equals(game.wording().templates())
                ? game.wording()
                : wording.storedAs(Tokens.derived(game.about().id() + "\n" + WordingFile.write(wording)));
    }

    /** Stores a wording that has its {@link #withId id}. */
    public void store(Game<?> game, Wording wording) {
        if (!wording.id().isEmpty()) {
            writer.write(sql -> sql.sql("INSERT INTO wordings (id, game, file) VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                    .params(wording.id(), game.about().id(), WordingFile.write(wording))
                    .update());
        }
    }

    /**
     * The wording of this id; for an empty one, the game's own.
     *
     * @throws BadInput if this game has none such
     */
    public Wording named(Game<?> game, String id) {
        return named(db, game, id);
    }

    /** The same as part of a write. */
    public Wording named(JdbcClient sql, Game<?> game, String id) {
        if (id.isEmpty()) {
            return game.wording();
        }
        String key = game.about().id() + " " + id;
        Wording wording = Optional.ofNullable(known.getIfPresent(key))
                .or(() -> Tokens.isWellFormed(id) ? read(sql, game, id) : Optional.empty())
                .orElseThrow(() ->
                        BadInput.of(Wording.PARAMETER, id, "the id of a wording that a teacher has set for this game"));
        known.put(key, wording);
        return wording;
    }

    private static Optional<Wording> read(JdbcClient sql, Game<?> game, String id) {
        return sql.sql("SELECT file FROM wordings WHERE id = ? AND game = ?")
                .params(id, game.about().id())
                .query(String.class)
                .optional()
                .map(file -> game.wording().changedBy(WordingFile.read(file)).storedAs(id));
    }
}
