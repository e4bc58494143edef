-- Times are microseconds since 1970 in UTC. Only the placeholder differs between SQLite and PostgreSQL.

CREATE TABLE players (
    id   TEXT PRIMARY KEY,
    -- A kept player stays even with no runs, because something else refers to it.
    kept BOOLEAN NOT NULL
) ${ordered_by_key};

CREATE TABLE devices (
    cookie_hash TEXT PRIMARY KEY,
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE
) ${ordered_by_key};

CREATE INDEX devices_by_player ON devices (player_id);

CREATE TABLE runs (
    id            TEXT PRIMARY KEY,
    -- No cascade: clearing away a player must fail rather than take a run that was just started.
    player_id     TEXT    NOT NULL REFERENCES players (id),
    game          TEXT    NOT NULL,
    seed          INTEGER NOT NULL,
    options       TEXT    NOT NULL,
    turn          INTEGER NOT NULL,
    status        TEXT    NOT NULL,
    summary       TEXT    NOT NULL,
    undos         INTEGER NOT NULL,
    hints         INTEGER NOT NULL,
    last_activity BIGINT  NOT NULL
);

CREATE INDEX runs_by_player ON runs (player_id);

CREATE TABLE moves (
    run_id  TEXT    NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    turn    INTEGER NOT NULL,
    kind    TEXT    NOT NULL,
    command TEXT    NOT NULL,
    PRIMARY KEY (run_id, turn)
) ${ordered_by_key};

-- The health check writes here, and takes it back in the same transaction.
CREATE TABLE probes (
    id      TEXT PRIMARY KEY,
    padding TEXT NOT NULL
);
