-- A teacher's messages for a game. The id is a hash of the rest, so a row never changes.
CREATE TABLE wordings (
    id   TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    file TEXT NOT NULL
);

-- Empty for the game's own.
ALTER TABLE runs ADD COLUMN wording TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN score INTEGER;
ALTER TABLE runs ADD COLUMN par INTEGER;
-- The options with those chosen at a prompt. Where this is null, the next start replays the run for it and its score.
ALTER TABLE runs ADD COLUMN played_options TEXT;

CREATE INDEX runs_to_score ON runs (id) WHERE played_options IS NULL;

ALTER TABLE activities ADD COLUMN wording TEXT NOT NULL DEFAULT '';
ALTER TABLE activities ADD COLUMN is_written BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE activities ADD COLUMN instructions TEXT NOT NULL DEFAULT '';
ALTER TABLE activities ADD COLUMN set_at BIGINT NOT NULL DEFAULT 0;

-- The checker's latest report from each student, and its first finding if it has one.
CREATE TABLE reports (
    player_id  TEXT PRIMARY KEY REFERENCES seats (player_id) ON DELETE CASCADE,
    task       TEXT    NOT NULL,
    held       INTEGER NOT NULL,
    rule_count INTEGER NOT NULL,
    stuck_on   TEXT    NOT NULL,
    title      TEXT    NOT NULL,
    message    TEXT    NOT NULL,
    expected   TEXT    NOT NULL,
    got        TEXT    NOT NULL,
    replay     TEXT    NOT NULL,
    sent_at    BIGINT  NOT NULL
);

CREATE TABLE colleagues (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE,
    key_hash TEXT NOT NULL UNIQUE
);

-- Null for the installation's key.
ALTER TABLE classes ADD COLUMN owner_id TEXT REFERENCES colleagues (id) ON DELETE SET NULL;

CREATE TABLE helpers (
    class_code   TEXT NOT NULL REFERENCES classes (code) ON DELETE CASCADE,
    colleague_id TEXT NOT NULL REFERENCES colleagues (id) ON DELETE CASCADE,
    PRIMARY KEY (class_code, colleague_id)
);
