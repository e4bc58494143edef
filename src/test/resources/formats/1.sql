PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE IF NOT EXISTS "flyway_schema_history" (
    "installed_rank" INT NOT NULL PRIMARY KEY,
    "version" VARCHAR(50),
    "description" VARCHAR(200) NOT NULL,
    "type" VARCHAR(20) NOT NULL,
    "script" VARCHAR(1000) NOT NULL,
    "checksum" INT,
    "installed_by" VARCHAR(100) NOT NULL,
    "installed_on" TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f','now')),
    "execution_time" INT NOT NULL,
    "success" BOOLEAN NOT NULL
);
INSERT INTO flyway_schema_history VALUES(1,'1','players runs and moves','SQL','V1__players_runs_and_moves.sql',-1813623813,'','2026-12-25 07:03:29.915',2,1);
CREATE TABLE players (
    id   TEXT PRIMARY KEY,
    -- A kept player stays even with no runs, because something else refers to it.
    kept BOOLEAN NOT NULL
) WITHOUT ROWID;
INSERT INTO players VALUES('CZRtdr7p6RClhDU1UXR8ew',0);
CREATE TABLE devices (
    cookie_hash TEXT PRIMARY KEY,
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO devices VALUES('ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg','CZRtdr7p6RClhDU1UXR8ew');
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
INSERT INTO runs VALUES('ZQXCT7DuAH2wSMYLO3nrNw','CZRtdr7p6RClhDU1UXR8ew','birds',42,'stage=10&birds=LRLRLRLR&cat=off',4,'open','0 birds in the tree',0,0,1798182212071041);
INSERT INTO runs VALUES('xZovKOA0a2I-4nWKMUD94g','CZRtdr7p6RClhDU1UXR8ew','hunt',7,'treasures=1&repeats=block&marks=x',5,'ended','Beat the troll in 2 tries',1,0,1798182212316079);
INSERT INTO runs VALUES('_2nTrPfpXgsOBUWWBhCV0w','CZRtdr7p6RClhDU1UXR8ew','explorer',1,'',3,'open','Found 1 of 5, at (1, -2)',0,0,1798182212428764);
INSERT INTO runs VALUES('LrVDIS3A987GZX_2M44-7g','CZRtdr7p6RClhDU1UXR8ew','letters',1,'clue=off',3,'open','Round 1, turn 3',0,1,1798182212548192);
CREATE TABLE moves (
    run_id  TEXT    NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    turn    INTEGER NOT NULL,
    kind    TEXT    NOT NULL,
    command TEXT    NOT NULL,
    PRIMARY KEY (run_id, turn)
) WITHOUT ROWID;
INSERT INTO moves VALUES('LrVDIS3A987GZX_2M44-7g',1,'COMMAND','é');
INSERT INTO moves VALUES('LrVDIS3A987GZX_2M44-7g',2,'HINT','');
INSERT INTO moves VALUES('LrVDIS3A987GZX_2M44-7g',3,'COMMAND','m');
INSERT INTO moves VALUES('ZQXCT7DuAH2wSMYLO3nrNw',1,'COMMAND','n');
INSERT INTO moves VALUES('ZQXCT7DuAH2wSMYLO3nrNw',2,'COMMAND','n');
INSERT INTO moves VALUES('ZQXCT7DuAH2wSMYLO3nrNw',3,'COMMAND','c');
INSERT INTO moves VALUES('ZQXCT7DuAH2wSMYLO3nrNw',4,'COMMAND','n');
INSERT INTO moves VALUES('_2nTrPfpXgsOBUWWBhCV0w',1,'COMMAND','e');
INSERT INTO moves VALUES('_2nTrPfpXgsOBUWWBhCV0w',2,'COMMAND','s');
INSERT INTO moves VALUES('_2nTrPfpXgsOBUWWBhCV0w',3,'COMMAND','s');
INSERT INTO moves VALUES('xZovKOA0a2I-4nWKMUD94g',1,'COMMAND','5');
INSERT INTO moves VALUES('xZovKOA0a2I-4nWKMUD94g',2,'COMMAND','aa');
INSERT INTO moves VALUES('xZovKOA0a2I-4nWKMUD94g',3,'COMMAND','bb');
INSERT INTO moves VALUES('xZovKOA0a2I-4nWKMUD94g',4,'UNDO','');
INSERT INTO moves VALUES('xZovKOA0a2I-4nWKMUD94g',5,'COMMAND','ce');
CREATE TABLE probes (
    id      TEXT PRIMARY KEY,
    padding TEXT NOT NULL
);
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX devices_by_player ON devices (player_id);
CREATE INDEX runs_by_player ON runs (player_id);
COMMIT;
