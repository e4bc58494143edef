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
INSERT INTO flyway_schema_history VALUES(1,'1','players runs and moves','SQL','V1__players_runs_and_moves.sql',-1813623813,'','2026-12-25 13:23:09.121',5,1);
INSERT INTO flyway_schema_history VALUES(2,'2','teacher classes and seats','SQL','V2__teacher_classes_and_seats.sql',-278460192,'','2026-12-25 13:23:09.135',2,1);
INSERT INTO flyway_schema_history VALUES(3,'3','departures and continued runs','SQL','V3__departures_and_continued_runs.sql',1805731732,'','2026-12-25 13:23:09.147',2,1);
CREATE TABLE players (
    id   TEXT PRIMARY KEY,
    -- A kept player stays even with no runs, because something else refers to it.
    kept BOOLEAN NOT NULL
) WITHOUT ROWID;
INSERT INTO players VALUES('4JE-VbA82oLE7fCDjjDDlQ',1);
INSERT INTO players VALUES('SvQtawW-yP3YkdiHd5qNSw',1);
CREATE TABLE devices (
    cookie_hash TEXT PRIMARY KEY,
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO devices VALUES('ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg','4JE-VbA82oLE7fCDjjDDlQ');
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
, from_replay BOOLEAN NOT NULL DEFAULT FALSE);
INSERT INTO runs VALUES('bObH1hVsHitlVgeTuvUB4g','4JE-VbA82oLE7fCDjjDDlQ','birds',42,'stage=10&birds=LRLRLRLR&cat=off',4,'open','0 birds in the tree',0,0,1798204992252975,0);
INSERT INTO runs VALUES('o-3fzlzvyqQhRFrhLKXXgA','4JE-VbA82oLE7fCDjjDDlQ','hunt',7,'treasures=1&repeats=block&marks=x',5,'ended','Beat the troll in 2 tries',1,0,1798204992366430,0);
INSERT INTO runs VALUES('pVqGVIqnIsKU35G2e_by1w','4JE-VbA82oLE7fCDjjDDlQ','explorer',1,'',3,'open','Found 1 of 5, at (1, -2)',0,0,1798204992394152,0);
INSERT INTO runs VALUES('18O2W8FZyLpHY5FnxYyjGg','4JE-VbA82oLE7fCDjjDDlQ','letters',1,'clue=off',3,'open','Round 1, turn 3',0,1,1798204992466370,0);
INSERT INTO runs VALUES('lUbgYmZPtRhNTsQYXwKuWQ','SvQtawW-yP3YkdiHd5qNSw','hunt',7,'treasures=1&repeats=block&marks=x',2,'open','0 of 1 found in 1 try',0,0,1798204992559917,1);
CREATE TABLE moves (
    run_id  TEXT    NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    turn    INTEGER NOT NULL,
    kind    TEXT    NOT NULL,
    command TEXT    NOT NULL,
    PRIMARY KEY (run_id, turn)
) WITHOUT ROWID;
INSERT INTO moves VALUES('18O2W8FZyLpHY5FnxYyjGg',1,'COMMAND','é');
INSERT INTO moves VALUES('18O2W8FZyLpHY5FnxYyjGg',2,'HINT','');
INSERT INTO moves VALUES('18O2W8FZyLpHY5FnxYyjGg',3,'COMMAND','m');
INSERT INTO moves VALUES('bObH1hVsHitlVgeTuvUB4g',1,'COMMAND','n');
INSERT INTO moves VALUES('bObH1hVsHitlVgeTuvUB4g',2,'COMMAND','n');
INSERT INTO moves VALUES('bObH1hVsHitlVgeTuvUB4g',3,'COMMAND','c');
INSERT INTO moves VALUES('bObH1hVsHitlVgeTuvUB4g',4,'COMMAND','n');
INSERT INTO moves VALUES('lUbgYmZPtRhNTsQYXwKuWQ',1,'COMMAND','5');
INSERT INTO moves VALUES('lUbgYmZPtRhNTsQYXwKuWQ',2,'COMMAND','aa');
INSERT INTO moves VALUES('o-3fzlzvyqQhRFrhLKXXgA',1,'COMMAND','5');
INSERT INTO moves VALUES('o-3fzlzvyqQhRFrhLKXXgA',2,'COMMAND','aa');
INSERT INTO moves VALUES('o-3fzlzvyqQhRFrhLKXXgA',3,'COMMAND','bb');
INSERT INTO moves VALUES('o-3fzlzvyqQhRFrhLKXXgA',4,'UNDO','');
INSERT INTO moves VALUES('o-3fzlzvyqQhRFrhLKXXgA',5,'COMMAND','ce');
INSERT INTO moves VALUES('pVqGVIqnIsKU35G2e_by1w',1,'COMMAND','e');
INSERT INTO moves VALUES('pVqGVIqnIsKU35G2e_by1w',2,'COMMAND','s');
INSERT INTO moves VALUES('pVqGVIqnIsKU35G2e_by1w',3,'COMMAND','s');
CREATE TABLE probes (
    id      TEXT PRIMARY KEY,
    padding TEXT NOT NULL
);
CREATE TABLE teacher_key (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    key_hash TEXT NOT NULL
);
INSERT INTO teacher_key VALUES(1,'$2a$10$gJZf84OtkxGMvFHRL/9ysO02uAzjF9yJ3RGgjJWi.485.wCPfZI7S');
CREATE TABLE teacher_sign_ins (
    cookie_hash TEXT PRIMARY KEY,
    key_hash    TEXT   NOT NULL,
    expires_at  BIGINT NOT NULL
);
CREATE TABLE classes (
    code       TEXT PRIMARY KEY,
    name       TEXT    NOT NULL,
    locked     BOOLEAN NOT NULL,
    created_at BIGINT  NOT NULL
);
INSERT INTO classes VALUES('M3PKRMNX','Año 1',0,1798204991878257);
INSERT INTO classes VALUES('NTDN7P9F','Shared',0,1798204992505723);
CREATE TABLE activities (
    class_code TEXT PRIMARY KEY REFERENCES classes (code) ON DELETE CASCADE,
    game       TEXT    NOT NULL,
    options    TEXT    NOT NULL,
    seed       INTEGER NOT NULL,
    seed_each  BOOLEAN NOT NULL
);
INSERT INTO activities VALUES('M3PKRMNX','hunt','size=8x8&treasures=1&repeats=block&marks=x',7,0);
CREATE TABLE seats (
    player_id   TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    class_code  TEXT NOT NULL REFERENCES classes (code),
    alias       TEXT NOT NULL,
    label       TEXT NOT NULL,
    return_hash TEXT NOT NULL UNIQUE,
    hand_since  BIGINT,
    UNIQUE (class_code, alias)
);
INSERT INTO seats VALUES('4JE-VbA82oLE7fCDjjDDlQ','M3PKRMNX','Sunny Dragonfly','Desk 4','yuiRllm1KBtsPCggjcJzDCSleIURUnjHMgSGTAndzts',1798204992211614);
INSERT INTO seats VALUES('SvQtawW-yP3YkdiHd5qNSw','NTDN7P9F','Brave Ibis','','oE1XtDUT0zFDSG1xU2xuB-NkaDrC1eZohXOsjwCXB1k',NULL);
CREATE TABLE deleted_classes (
    code TEXT PRIMARY KEY
);
CREATE TABLE departures (
    mark      TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, mark)
) WITHOUT ROWID;
INSERT INTO departures VALUES('o5-5Oqodb6oTS16Bh9CZ4w','SvQtawW-yP3YkdiHd5qNSw');
CREATE TABLE device_seats (
    cookie_hash TEXT NOT NULL,
    class_code  TEXT NOT NULL,
    player_id   TEXT NOT NULL REFERENCES seats (player_id) ON DELETE CASCADE,
    PRIMARY KEY (cookie_hash, class_code)
) WITHOUT ROWID;
INSERT INTO device_seats VALUES('ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg','M3PKRMNX','4JE-VbA82oLE7fCDjjDDlQ');
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX devices_by_player ON devices (player_id);
CREATE INDEX runs_by_player ON runs (player_id);
CREATE INDEX device_seats_by_player ON device_seats (player_id);
COMMIT;
