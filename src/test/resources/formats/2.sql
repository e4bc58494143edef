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
INSERT INTO flyway_schema_history VALUES(1,'1','players runs and moves','SQL','V1__players_runs_and_moves.sql',-1813623813,'','2026-12-25 07:03:36.608',5,1);
INSERT INTO flyway_schema_history VALUES(2,'2','teacher classes and seats','SQL','V2__teacher_classes_and_seats.sql',-278460192,'','2026-12-25 07:03:36.631',1,1);
CREATE TABLE players (
    id   TEXT PRIMARY KEY,
    -- A kept player stays even with no runs, because something else refers to it.
    kept BOOLEAN NOT NULL
) WITHOUT ROWID;
INSERT INTO players VALUES('Sycih8jgu0LWkaRqMvMiFw',1);
CREATE TABLE devices (
    cookie_hash TEXT PRIMARY KEY,
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO devices VALUES('ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg','Sycih8jgu0LWkaRqMvMiFw');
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
INSERT INTO runs VALUES('Ukx4kI-4qEEZv3bRN_UruQ','Sycih8jgu0LWkaRqMvMiFw','birds',42,'stage=10&birds=LRLRLRLR&cat=off',4,'open','0 birds in the tree',0,0,1798182219684298);
INSERT INTO runs VALUES('hilIZEs961xG8RrGgjGQfQ','Sycih8jgu0LWkaRqMvMiFw','hunt',7,'treasures=1&repeats=block&marks=x',5,'ended','Beat the troll in 2 tries',1,0,1798182219987574);
INSERT INTO runs VALUES('Ssun-orftB44VqIfboTI0g','Sycih8jgu0LWkaRqMvMiFw','explorer',1,'',3,'open','Found 1 of 5, at (1, -2)',0,0,1798182220140490);
INSERT INTO runs VALUES('-TZRyb4CYMORfS_6ki0yTA','Sycih8jgu0LWkaRqMvMiFw','letters',1,'clue=off',3,'open','Round 1, turn 3',0,1,1798182220289762);
CREATE TABLE moves (
    run_id  TEXT    NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    turn    INTEGER NOT NULL,
    kind    TEXT    NOT NULL,
    command TEXT    NOT NULL,
    PRIMARY KEY (run_id, turn)
) WITHOUT ROWID;
INSERT INTO moves VALUES('-TZRyb4CYMORfS_6ki0yTA',1,'COMMAND','é');
INSERT INTO moves VALUES('-TZRyb4CYMORfS_6ki0yTA',2,'HINT','');
INSERT INTO moves VALUES('-TZRyb4CYMORfS_6ki0yTA',3,'COMMAND','m');
INSERT INTO moves VALUES('Ssun-orftB44VqIfboTI0g',1,'COMMAND','e');
INSERT INTO moves VALUES('Ssun-orftB44VqIfboTI0g',2,'COMMAND','s');
INSERT INTO moves VALUES('Ssun-orftB44VqIfboTI0g',3,'COMMAND','s');
INSERT INTO moves VALUES('Ukx4kI-4qEEZv3bRN_UruQ',1,'COMMAND','n');
INSERT INTO moves VALUES('Ukx4kI-4qEEZv3bRN_UruQ',2,'COMMAND','n');
INSERT INTO moves VALUES('Ukx4kI-4qEEZv3bRN_UruQ',3,'COMMAND','c');
INSERT INTO moves VALUES('Ukx4kI-4qEEZv3bRN_UruQ',4,'COMMAND','n');
INSERT INTO moves VALUES('hilIZEs961xG8RrGgjGQfQ',1,'COMMAND','5');
INSERT INTO moves VALUES('hilIZEs961xG8RrGgjGQfQ',2,'COMMAND','aa');
INSERT INTO moves VALUES('hilIZEs961xG8RrGgjGQfQ',3,'COMMAND','bb');
INSERT INTO moves VALUES('hilIZEs961xG8RrGgjGQfQ',4,'UNDO','');
INSERT INTO moves VALUES('hilIZEs961xG8RrGgjGQfQ',5,'COMMAND','ce');
CREATE TABLE probes (
    id      TEXT PRIMARY KEY,
    padding TEXT NOT NULL
);
CREATE TABLE teacher_key (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    key_hash TEXT NOT NULL
);
INSERT INTO teacher_key VALUES(1,'$2a$10$8YHYYbMZA98lVh85SGZhXeBNtBupf8yb/B9ofOJgVCc4J884KwBwa');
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
INSERT INTO classes VALUES('DWWDWWFP','Año 1',0,1798182218939327);
CREATE TABLE activities (
    class_code TEXT PRIMARY KEY REFERENCES classes (code) ON DELETE CASCADE,
    game       TEXT    NOT NULL,
    options    TEXT    NOT NULL,
    seed       INTEGER NOT NULL,
    seed_each  BOOLEAN NOT NULL
);
INSERT INTO activities VALUES('DWWDWWFP','hunt','size=8x8&treasures=1&repeats=block&marks=x',7,0);
CREATE TABLE seats (
    player_id   TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    class_code  TEXT NOT NULL REFERENCES classes (code),
    alias       TEXT NOT NULL,
    label       TEXT NOT NULL,
    return_hash TEXT NOT NULL UNIQUE,
    hand_since  BIGINT,
    UNIQUE (class_code, alias)
);
INSERT INTO seats VALUES('Sycih8jgu0LWkaRqMvMiFw','DWWDWWFP','Bright Eagle','Desk 4','E4Va1eenAnmn83SIq42u7dwWCv1Re6TMb3QcW4_a4uM',1798182219179657);
CREATE TABLE deleted_classes (
    code TEXT PRIMARY KEY
);
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX devices_by_player ON devices (player_id);
CREATE INDEX runs_by_player ON runs (player_id);
COMMIT;
