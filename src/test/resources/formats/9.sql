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
INSERT INTO flyway_schema_history VALUES(1,'1','players runs and moves','SQL','V1__players_runs_and_moves.sql',-1813623813,'','2026-12-25 16:47:22.503',10,1);
INSERT INTO flyway_schema_history VALUES(2,'2','teacher classes and seats','SQL','V2__teacher_classes_and_seats.sql',-278460192,'','2026-12-25 16:47:22.524',2,1);
INSERT INTO flyway_schema_history VALUES(3,'3','departures and continued runs','SQL','V3__departures_and_continued_runs.sql',1805731732,'','2026-12-25 16:47:22.533',1,1);
INSERT INTO flyway_schema_history VALUES(4,'4','scores wordings reports and staff','SQL','V4__scores_wordings_reports_and_staff.sql',-1097460803,'','2026-12-25 16:47:22.546',4,1);
INSERT INTO flyway_schema_history VALUES(5,'5','sweeps','SQL','V5__sweeps.sql',-1536702456,'','2026-12-25 17:24:09.472',10,1);
INSERT INTO flyway_schema_history VALUES(6,'6','activities and results','SQL','V6__activities_and_results.sql',580826742,'','2026-12-27 12:05:52.857',9,1);
INSERT INTO flyway_schema_history VALUES(7,'7','unknown rules','SQL','V7__unknown_rules.sql',1890351934,'','2026-12-29 13:21:02.187',6,1);
INSERT INTO flyway_schema_history VALUES(8,'8','used ids requirements and pastes','SQL','V8__used_ids_requirements_and_pastes.sql',-107510648,'','2026-12-29 20:29:05.645',10,1);
INSERT INTO flyway_schema_history VALUES(9,'9','puzzle results and head starts','SQL','V9__puzzle_results_and_head_starts.sql',-1699084202,'','2026-12-31 03:39:52.318',12,1);
INSERT INTO flyway_schema_history VALUES(10,NULL,'scores and results of earlier releases','JDBC','dev.labarcade.upgrade.OldDataMigration',1,'','2026-12-31 03:39:52.418',91,1);
CREATE TABLE players (
    id   TEXT PRIMARY KEY,
    -- A kept player stays even with no runs, because something else refers to it.
    kept BOOLEAN NOT NULL
) WITHOUT ROWID;
INSERT INTO players VALUES('5ZMaUATYXRzksTIvMZhGvA',0);
INSERT INTO players VALUES('OTMwV6cSB_qwuz3BWsNo_g',1);
INSERT INTO players VALUES('X1yf_OOYD1kToS6S9b1ubA',1);
INSERT INTO players VALUES('X__sblkLGHcMKnBf0_wwZQ',1);
INSERT INTO players VALUES('dwWMBrEAP0t-YxGJtKKBEA',1);
INSERT INTO players VALUES('uVxmycdBxDdQo78u9lNkNw',1);
INSERT INTO players VALUES('vzwB4AwERFkKtWGXTI3IGw',1);
CREATE TABLE devices (
    cookie_hash TEXT PRIMARY KEY,
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO devices VALUES('wxdwKQuqNI1ZcumtarciD0tO7jtdo-rdTR5D3atP-6M','5ZMaUATYXRzksTIvMZhGvA');
INSERT INTO devices VALUES('OPtbZFmX3WPHiDEoyriH7nHRae5ZWkGjxHqPlnNdlco','OTMwV6cSB_qwuz3BWsNo_g');
INSERT INTO devices VALUES('giCW0h8dPNseM6NXwbRNmUygZbOX5nYZppNotLtbVTY','X1yf_OOYD1kToS6S9b1ubA');
INSERT INTO devices VALUES('foPCJ-s_HOrlhaaMyAijdMy6NRDagmasjFZ1MvPOr6w','X__sblkLGHcMKnBf0_wwZQ');
INSERT INTO devices VALUES('MxZQuZI3OeW14051ilyrNeT84RDeNPrXhX9uP_5WXsM','uVxmycdBxDdQo78u9lNkNw');
INSERT INTO devices VALUES('ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg','vzwB4AwERFkKtWGXTI3IGw');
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
, from_replay BOOLEAN NOT NULL DEFAULT FALSE, wording TEXT NOT NULL DEFAULT '', score INTEGER, par INTEGER, played_options TEXT, unaided_score INTEGER, is_practice BOOLEAN NOT NULL DEFAULT FALSE, head_start BOOLEAN NOT NULL DEFAULT FALSE);
INSERT INTO runs VALUES('yiloQTWKRKFdfQCUtH6x2Q','vzwB4AwERFkKtWGXTI3IGw','birds',42,'stage=10&birds=LRLRLRLR&cat=off',4,'open','0 birds in the tree',0,0,1798217246472479,0,'',NULL,NULL,'stage=10&birds=LRLRLRLR&cat=off',NULL,0,0);
INSERT INTO runs VALUES('UyRaYzuxxP5Lj-LTlOdT3A','vzwB4AwERFkKtWGXTI3IGw','hunt',7,'treasures=1&repeats=block&marks=x',5,'ended','Beat the troll in 2 tries',1,0,1798217246619960,0,'',2,3,'size=5x5&treasures=1&repeats=block&marks=x',NULL,0,0);
INSERT INTO runs VALUES('DKCTvwGh4CXPGefbh-2M3A','vzwB4AwERFkKtWGXTI3IGw','explorer',1,'',3,'open','Found 1 of 5, at (1, -2)',0,0,1798217246662603,0,'',NULL,NULL,'',NULL,0,0);
INSERT INTO runs VALUES('4N5QRnzyKVvstBKsZ9iXnA','vzwB4AwERFkKtWGXTI3IGw','letters',1,'clue=off',3,'open','Round 1, turn 3',0,1,1798217246769454,0,'',NULL,5,'clue=off',NULL,0,0);
INSERT INTO runs VALUES('c2LT-HqVLEy90_tVy4I4LQ','dwWMBrEAP0t-YxGJtKKBEA','hunt',7,'treasures=1&repeats=block&marks=x',2,'open','0 of 1 found in 1 try',0,0,1798217246873456,1,'',NULL,3,'size=5x5&treasures=1&repeats=block&marks=x',NULL,0,0);
INSERT INTO runs VALUES('8VV20AbDqiJZmaKaO2GwQw','X1yf_OOYD1kToS6S9b1ubA','hunt',7,'size=5x5&treasures=1&repeats=block&marks=x',1,'open','0 of 1 found in 1 try',0,0,1798217247409533,0,'PCROz5J7E5pamZRHKVW82w',NULL,3,'size=5x5&treasures=1&repeats=block&marks=x',NULL,0,0);
INSERT INTO runs VALUES('nR4Y2U-8YtJgN-nwGBg2_g','uVxmycdBxDdQo78u9lNkNw','hunt',7,'size=5x5&treasures=1&repeats=block&marks=x',2,'ended','Beat the troll in 2 tries',0,0,1798373160950637,0,'',2,3,'size=5x5&treasures=1&repeats=block&marks=x',2,0,0);
INSERT INTO runs VALUES('ybsK5WjMXDZ1W7HV2Gob3w','5ZMaUATYXRzksTIvMZhGvA','hunt',1687933272,'size=14x14&treasures=1&repeats=block&marks=x',3,'ended','Beat the troll in 2 tries',0,1,1798688396380686,0,'',2,3,'size=14x14&treasures=1&repeats=block&marks=x',NULL,0,1);
CREATE TABLE moves (
    run_id  TEXT    NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    turn    INTEGER NOT NULL,
    kind    TEXT    NOT NULL,
    command TEXT    NOT NULL,
    PRIMARY KEY (run_id, turn)
) WITHOUT ROWID;
INSERT INTO moves VALUES('4N5QRnzyKVvstBKsZ9iXnA',1,'COMMAND','é');
INSERT INTO moves VALUES('4N5QRnzyKVvstBKsZ9iXnA',2,'HINT','');
INSERT INTO moves VALUES('4N5QRnzyKVvstBKsZ9iXnA',3,'COMMAND','m');
INSERT INTO moves VALUES('8VV20AbDqiJZmaKaO2GwQw',1,'COMMAND','aa');
INSERT INTO moves VALUES('DKCTvwGh4CXPGefbh-2M3A',1,'COMMAND','e');
INSERT INTO moves VALUES('DKCTvwGh4CXPGefbh-2M3A',2,'COMMAND','s');
INSERT INTO moves VALUES('DKCTvwGh4CXPGefbh-2M3A',3,'COMMAND','s');
INSERT INTO moves VALUES('UyRaYzuxxP5Lj-LTlOdT3A',1,'COMMAND','5');
INSERT INTO moves VALUES('UyRaYzuxxP5Lj-LTlOdT3A',2,'COMMAND','aa');
INSERT INTO moves VALUES('UyRaYzuxxP5Lj-LTlOdT3A',3,'COMMAND','bb');
INSERT INTO moves VALUES('UyRaYzuxxP5Lj-LTlOdT3A',4,'UNDO','');
INSERT INTO moves VALUES('UyRaYzuxxP5Lj-LTlOdT3A',5,'COMMAND','ce');
INSERT INTO moves VALUES('c2LT-HqVLEy90_tVy4I4LQ',1,'COMMAND','5');
INSERT INTO moves VALUES('c2LT-HqVLEy90_tVy4I4LQ',2,'COMMAND','aa');
INSERT INTO moves VALUES('nR4Y2U-8YtJgN-nwGBg2_g',1,'COMMAND','aa');
INSERT INTO moves VALUES('nR4Y2U-8YtJgN-nwGBg2_g',2,'COMMAND','ce');
INSERT INTO moves VALUES('ybsK5WjMXDZ1W7HV2Gob3w',1,'COMMAND','aa');
INSERT INTO moves VALUES('ybsK5WjMXDZ1W7HV2Gob3w',2,'HINT','');
INSERT INTO moves VALUES('ybsK5WjMXDZ1W7HV2Gob3w',3,'COMMAND','jm');
INSERT INTO moves VALUES('yiloQTWKRKFdfQCUtH6x2Q',1,'COMMAND','n');
INSERT INTO moves VALUES('yiloQTWKRKFdfQCUtH6x2Q',2,'COMMAND','n');
INSERT INTO moves VALUES('yiloQTWKRKFdfQCUtH6x2Q',3,'COMMAND','c');
INSERT INTO moves VALUES('yiloQTWKRKFdfQCUtH6x2Q',4,'COMMAND','n');
CREATE TABLE probes (
    id      TEXT PRIMARY KEY,
    padding TEXT NOT NULL
);
CREATE TABLE teacher_key (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    key_hash TEXT NOT NULL
);
INSERT INTO teacher_key VALUES(1,'$2a$10$sJorXdiNZngZIErkzM0vN.2xIMrPj6mWcTeh3tQ9/BLJK/xGj1W5a');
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
, owner_id TEXT REFERENCES colleagues (id) ON DELETE SET NULL);
INSERT INTO classes VALUES('WDTTN4NM','Año 1',0,1798217245942757,NULL);
INSERT INTO classes VALUES('9TD9WPRR','Shared',0,1798217246802210,NULL);
INSERT INTO classes VALUES('F73RPJFP','Deutsch',0,1798217247052661,'F7xJOS8bd_JBwquz-JD49w');
INSERT INTO classes VALUES('JD4NF3JH','Term',0,1798373157163202,NULL);
INSERT INTO classes VALUES('F9DR47NX','Undecided',0,1798550491339638,NULL);
INSERT INTO classes VALUES('XX99FHXP','Chosen',0,1798576150207571,NULL);
CREATE TABLE seats (
    player_id   TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    class_code  TEXT NOT NULL REFERENCES classes (code),
    alias       TEXT NOT NULL,
    label       TEXT NOT NULL,
    return_hash TEXT NOT NULL UNIQUE,
    hand_since  BIGINT, file_ending TEXT NOT NULL DEFAULT 'c',
    UNIQUE (class_code, alias)
);
INSERT INTO seats VALUES('vzwB4AwERFkKtWGXTI3IGw','WDTTN4NM','Dashing Orca','Desk 4','KK4d2GpSa3-rfzsHasmPfYtpYz3p0q5FZrVIipBX7WE',1798217246422113,'c');
INSERT INTO seats VALUES('dwWMBrEAP0t-YxGJtKKBEA','9TD9WPRR','Fearless Seahorse','','_aLOfmZb7Gy9lHhzLbsChWNud3tinijCGMnaY48B4SA',NULL,'c');
INSERT INTO seats VALUES('X1yf_OOYD1kToS6S9b1ubA','F73RPJFP','Daring Condor','','ZA5GpudfDJdlElwLopoW2bIM2q6tesdoacCKb8s_g14',NULL,'c');
INSERT INTO seats VALUES('uVxmycdBxDdQo78u9lNkNw','JD4NF3JH','Breezy Otter','','UWtSVLkdQHf4nUjQUJYa7MbCCiY54FVzSWtsnn50LAc',NULL,'py');
INSERT INTO seats VALUES('OTMwV6cSB_qwuz3BWsNo_g','F9DR47NX','Agile Badger','','l4YsF7xIpM8cVliFp7WdUOMlkd8ZkvzZyKwlaoRMacM',NULL,'c');
INSERT INTO seats VALUES('X__sblkLGHcMKnBf0_wwZQ','XX99FHXP','Cosmic Condor','','d5zx6YKughC7UGdAzayEcSbUyNuF-ZMiKigYvPafXJM',NULL,'c');
CREATE TABLE deleted_classes (
    code TEXT PRIMARY KEY
);
CREATE TABLE departures (
    mark      TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, mark)
) WITHOUT ROWID;
INSERT INTO departures VALUES('o5-5Oqodb6oTS16Bh9CZ4w','dwWMBrEAP0t-YxGJtKKBEA');
CREATE TABLE device_seats (
    cookie_hash TEXT NOT NULL,
    class_code  TEXT NOT NULL,
    player_id   TEXT NOT NULL REFERENCES seats (player_id) ON DELETE CASCADE,
    PRIMARY KEY (cookie_hash, class_code)
) WITHOUT ROWID;
INSERT INTO device_seats VALUES('OPtbZFmX3WPHiDEoyriH7nHRae5ZWkGjxHqPlnNdlco','F9DR47NX','OTMwV6cSB_qwuz3BWsNo_g');
INSERT INTO device_seats VALUES('giCW0h8dPNseM6NXwbRNmUygZbOX5nYZppNotLtbVTY','F73RPJFP','X1yf_OOYD1kToS6S9b1ubA');
INSERT INTO device_seats VALUES('foPCJ-s_HOrlhaaMyAijdMy6NRDagmasjFZ1MvPOr6w','XX99FHXP','X__sblkLGHcMKnBf0_wwZQ');
INSERT INTO device_seats VALUES('MxZQuZI3OeW14051ilyrNeT84RDeNPrXhX9uP_5WXsM','JD4NF3JH','uVxmycdBxDdQo78u9lNkNw');
INSERT INTO device_seats VALUES('ilvbTMFRZBJsbvJmjendJA0pnOY5ekLJWpQRuT0IDtg','WDTTN4NM','vzwB4AwERFkKtWGXTI3IGw');
CREATE TABLE wordings (
    id   TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    file TEXT NOT NULL
);
INSERT INTO wordings VALUES('PCROz5J7E5pamZRHKVW82w','hunt',replace('# Change the text after each = sign, in any language. Keep the names, and each {value} somewhere in its text.\n# A line that starts with | is one more line of the message above it. A message that you leave out stays ours.\n\n# First line. May be empty.\ntitle = The Troll''s Treasure\n\n# Second line. May be empty.\nstory = A troll has buried treasure in a field.\n\n# The prompt for the size\nsize-prompt = Field size (5 to 26, such as 10 or 12x8):\n\n# After anything that is not a size\nbad-size = The field must be from 5x5 to 26x26.\n\n# The prompt for a dig\ndig-prompt = Wo graben?\n\n# After anything that is not a cell of the field, with the field''s last letters\noff-the-field = That is not on the field. Columns are A to {column}, rows A to {row}.\n\n# After a dig that finds nothing\nmiss = No treasure at {cell}. Distance: {distance}\n\n# After a dig that finds a treasure\nhit = You found a treasure at {cell}!\n\n# Then, if some are left\ntreasures-left = Treasures left: {count}\n\n# Or, after the last\nwon = You beat the troll in {count} tries!\n\n# Or, if that was the first try\nwon-at-once = You beat the troll in 1 try!\n\n# After a second dig at a cell, with `repeats=block`\nalready-dug = You already dug at {cell}.\n\n# After `q`. May be empty.\nfarewell = The troll keeps the treasure.\n','\n',char(10)));
CREATE TABLE colleagues (
    id       TEXT PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE,
    key_hash TEXT NOT NULL UNIQUE
);
INSERT INTO colleagues VALUES('F7xJOS8bd_JBwquz-JD49w','Owner','5FwxGNJiIgproVrFwqg7fluqnobuSRrAZBkL6DFT7l0');
INSERT INTO colleagues VALUES('NtATok3v_Ni0V4mbWxxIAA','Helper','SsLjcM_EoCAgsD7YbxVvkM2AeEBNoyHP8w-XOoaVFQ4');
CREATE TABLE helpers (
    class_code   TEXT NOT NULL REFERENCES classes (code) ON DELETE CASCADE,
    colleague_id TEXT NOT NULL REFERENCES colleagues (id) ON DELETE CASCADE,
    PRIMARY KEY (class_code, colleague_id)
);
INSERT INTO helpers VALUES('F73RPJFP','NtATok3v_Ni0V4mbWxxIAA');
CREATE TABLE sweeps (
    only_row   INTEGER PRIMARY KEY CHECK (only_row = 1),
    last_at    BIGINT NOT NULL,
    held_until BIGINT NOT NULL
);
INSERT INTO sweeps VALUES(1,1798217247409533,0);
CREATE TABLE IF NOT EXISTS "activities" (
    id           TEXT PRIMARY KEY,
    class_code   TEXT    NOT NULL REFERENCES classes (code) ON DELETE CASCADE,
    game         TEXT    NOT NULL,
    options      TEXT    NOT NULL,
    seed         INTEGER NOT NULL,
    seed_each    BOOLEAN NOT NULL,
    is_written   BOOLEAN NOT NULL,
    wording      TEXT    NOT NULL,
    -- The wordings that it had before, with commas between. Work in those still counts. "-" is the game's own.
    old_wordings TEXT    NOT NULL DEFAULT '',
    -- Empty for the default.
    title        TEXT    NOT NULL DEFAULT '',
    instructions TEXT    NOT NULL,
    due_at       BIGINT,
    zone         TEXT    NOT NULL DEFAULT 'UTC',
    status       TEXT    NOT NULL,
    set_at       BIGINT  NOT NULL,
    -- The next start takes its results from the runs, which only the rules can match with it.
    lacks_results BOOLEAN NOT NULL DEFAULT FALSE
, revision INTEGER NOT NULL DEFAULT 1, language TEXT NOT NULL DEFAULT '', skipped TEXT NOT NULL DEFAULT '', needs_standards BOOLEAN NOT NULL DEFAULT FALSE);
INSERT INTO activities VALUES('WDTTN4NM','WDTTN4NM','hunt','size=8x8&treasures=1&repeats=block&marks=x',7,0,0,'','','','',NULL,'UTC','OPEN',1798217245999356,0,1,'','',0);
INSERT INTO activities VALUES('F73RPJFP','F73RPJFP','hunt','treasures=1&repeats=allow&marks=x',7,0,1,'PCROz5J7E5pamZRHKVW82w','','','Bis Freitag.',NULL,'UTC','OPEN',1798217247353756,0,1,'','',0);
INSERT INTO activities VALUES('WYJAEbnqvsaGqbQQ0_mKRA','JD4NF3JH','hunt','size=5x5&treasures=1&repeats=block&marks=x',7,0,0,'','','Week 1','',NULL,'UTC','CLOSED',1798373159306527,0,1,'','',0);
INSERT INTO activities VALUES('-AKHpGaP3qD7FYf9tzDLpw','JD4NF3JH','letters','clue=on',1465139964,0,1,'','','Week 2','Hand it in by Friday.',1797609600000000,'Europe/Berlin','OPEN',1798373163023698,0,1,'','',0);
INSERT INTO activities VALUES('a9y-BW529uvNj8kwz4MPHg','F9DR47NX','letters','clue=on',1056894884,0,1,'','','Week 3','',NULL,'UTC','OPEN',1798550491500433,0,1,'','',0);
INSERT INTO activities VALUES('YGqgnTj-4rc3a7q1IJE4yA','XX99FHXP','birds','stage=4&birds=LRLRLRLR&cat=off',1569431220,0,1,'','','','',NULL,'UTC','OPEN',1798576151460249,0,1,'py','text',0);
CREATE TABLE reports (
    activity_id TEXT    NOT NULL REFERENCES activities (id) ON DELETE CASCADE,
    student     TEXT    NOT NULL REFERENCES seats (player_id) ON DELETE CASCADE,
    is_best     BOOLEAN NOT NULL,
    held        INTEGER NOT NULL,
    rule_count  INTEGER NOT NULL,
    stuck_on    TEXT    NOT NULL,
    title       TEXT    NOT NULL,
    left_out    TEXT    NOT NULL DEFAULT '',
    from_paste  BOOLEAN NOT NULL DEFAULT FALSE,
    sent_at     BIGINT  NOT NULL,
    standards   TEXT    NOT NULL DEFAULT '',
    message     TEXT    NOT NULL,
    expected    TEXT    NOT NULL,
    got         TEXT    NOT NULL,
    replay      TEXT    NOT NULL, unknown_rules TEXT NOT NULL DEFAULT '', pasted_rules TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (activity_id, student, is_best)
);
INSERT INTO reports VALUES('F73RPJFP','X1yf_OOYD1kToS6S9b1ubA',1,1,15,'size','It asks until it gets a width and a height from 5 to 26.','',0,1798217247518739,'','After 4, yours takes it.','The field must be from 5x5 to 26x26.','A B C D','/replay/hunt?seed=7&treasures=1&repeats=allow&marks=x&wording=PCROz5J7E5pamZRHKVW82w&commands=4','','');
INSERT INTO reports VALUES('F73RPJFP','X1yf_OOYD1kToS6S9b1ubA',0,1,15,'size','It asks until it gets a width and a height from 5 to 26.','',0,1798217247518739,'','After 4, yours takes it.','The field must be from 5x5 to 26x26.','A B C D','/replay/hunt?seed=7&treasures=1&repeats=allow&marks=x&wording=PCROz5J7E5pamZRHKVW82w&commands=4','','');
INSERT INTO reports VALUES('-AKHpGaP3qD7FYf9tzDLpw','uVxmycdBxDdQo78u9lNkNw',1,15,15,'','','',0,1798373168434356,'no-globals met, functions met, header met, pseudocode met, own-insult met','','','','','','');
INSERT INTO reports VALUES('-AKHpGaP3qD7FYf9tzDLpw','uVxmycdBxDdQo78u9lNkNw',0,14,15,'turns','The prompt counts the turns from 1 in each round, and every single character uses one.','',0,1798373172346699,'no-globals met, functions met, header met, pseudocode met, own-insult met',replace('At the start, yours prints "Turn 0. Your guess?". It should print "Turn 1. Your guess?".\nWith this seed, our variable secret holds K.','\n',char(10)),replace('Guess My Letter\nAI: Hello, human! Let us play.\nAI: Round 1. ...abcdefghijKlmnopqrstuvwxyz...\nAI: I have picked a secret letter.\nTurn 1. Your guess? ','\n',char(10)),replace('Guess My Letter\nAI: Hello, human! Let us play.\nAI: Round 1. ...abcdefghijKlmnopqrstuvwxyz...\nAI: I have picked a secret letter.\nTurn 0. Your guess? ','\n',char(10)),'/replay/letters?seed=226&clue=on&commands=','','');
INSERT INTO reports VALUES('a9y-BW529uvNj8kwz4MPHg','OTMwV6cSB_qwuz3BWsNo_g',1,13,15,'','','',0,1798550491673047,'no-globals met, functions met, header met, pseudocode met, own-insult met','','','','','end-of-input, text','');
INSERT INTO reports VALUES('a9y-BW529uvNj8kwz4MPHg','OTMwV6cSB_qwuz3BWsNo_g',0,13,15,'','','',0,1798550491673047,'no-globals met, functions met, header met, pseudocode met, own-insult met','','','','','end-of-input, text','');
INSERT INTO reports VALUES('YGqgnTj-4rc3a7q1IJE4yA','X__sblkLGHcMKnBf0_wwZQ',1,3,4,'','','refusal',1,1798576152994725,'','','','','','','loop,title,tree');
INSERT INTO reports VALUES('YGqgnTj-4rc3a7q1IJE4yA','X__sblkLGHcMKnBf0_wwZQ',0,3,4,'','','refusal',1,1798576152994725,'','','','','','','loop,title,tree');
CREATE TABLE used_ids (
    id TEXT PRIMARY KEY
);
INSERT INTO used_ids VALUES('-AKHpGaP3qD7FYf9tzDLpw');
INSERT INTO used_ids VALUES('5FwxGNJiIgproVrFwqg7fluqnobuSRrAZBkL6DFT7l0');
INSERT INTO used_ids VALUES('9TD9WPRR');
INSERT INTO used_ids VALUES('F73RPJFP');
INSERT INTO used_ids VALUES('F9DR47NX');
INSERT INTO used_ids VALUES('JD4NF3JH');
INSERT INTO used_ids VALUES('SsLjcM_EoCAgsD7YbxVvkM2AeEBNoyHP8w-XOoaVFQ4');
INSERT INTO used_ids VALUES('WDTTN4NM');
INSERT INTO used_ids VALUES('WYJAEbnqvsaGqbQQ0_mKRA');
INSERT INTO used_ids VALUES('a9y-BW529uvNj8kwz4MPHg');
INSERT INTO used_ids VALUES('XX99FHXP');
INSERT INTO used_ids VALUES('YGqgnTj-4rc3a7q1IJE4yA');
CREATE TABLE IF NOT EXISTS "results" (
    activity_id      TEXT REFERENCES activities (id) ON DELETE CASCADE,
    student          TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- No reference: a result outlasts its run.
    run_id           TEXT NOT NULL,
    done_at          BIGINT,
    final_progress   TEXT    NOT NULL,
    final_score      INTEGER,
    final_par        INTEGER,
    final_undos      INTEGER NOT NULL,
    final_hints      INTEGER NOT NULL,
    final_head_start BOOLEAN NOT NULL DEFAULT FALSE,
    -- The game and the day, such as "hunt 2026-01-31".
    puzzle           TEXT,
    CHECK ((activity_id IS NULL) <> (puzzle IS NULL))
);
INSERT INTO results VALUES('WYJAEbnqvsaGqbQQ0_mKRA','uVxmycdBxDdQo78u9lNkNw','nR4Y2U-8YtJgN-nwGBg2_g',1798373160950637,'Beat the troll in 2 tries (ended)',2,3,0,0,0,NULL);
INSERT INTO results VALUES(NULL,'5ZMaUATYXRzksTIvMZhGvA','ybsK5WjMXDZ1W7HV2Gob3w',1798688396380686,'Beat the troll in 2 tries (ended)',2,3,0,1,1,'hunt 2026-12-31');
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX devices_by_player ON devices (player_id);
CREATE INDEX runs_by_player ON runs (player_id);
CREATE INDEX device_seats_by_player ON device_seats (player_id);
CREATE INDEX runs_to_score ON runs (id) WHERE played_options IS NULL;
CREATE INDEX activities_by_class ON activities (class_code);
CREATE INDEX reports_by_student ON reports (student);
CREATE UNIQUE INDEX results_of_activities ON results (activity_id, student);
CREATE UNIQUE INDEX results_of_puzzles ON results (student, puzzle);
COMMIT;
