-- A class has many activities, and each seat a result for each of them.

CREATE TABLE new_activities (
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
);

INSERT INTO new_activities (id, class_code, game, options, seed, seed_each, is_written, wording, instructions, status, set_at, lacks_results)
SELECT class_code, class_code, game, options, seed, seed_each, is_written, wording, instructions, 'OPEN', set_at, TRUE FROM activities;

-- Each report with its activity. Those on something that was set earlier get a closed one of their own.
CREATE TABLE old_reports AS
SELECT reports.*, seats.class_code,
       coalesce(activities.class_code,
                (SELECT min(player_id) FROM reports same JOIN seats theirs USING (player_id)
                 WHERE same.task = reports.task AND theirs.class_code = seats.class_code)) AS activity_id,
       CASE WHEN task LIKE 'birds&%' THEN 'birds' WHEN task LIKE 'hunt&%' THEN 'hunt'
            WHEN task LIKE 'letters&%' THEN 'letters' ELSE 'explorer' END AS game,
       CASE WHEN task LIKE '%&wording=%' THEN substr(task, length(task) - 21) ELSE '' END AS wording
FROM reports JOIN seats USING (player_id)
LEFT JOIN activities ON activities.class_code = seats.class_code
    AND rtrim(replace(task, '&wording=' || activities.wording, ''), '&') = rtrim(activities.game || '&' || activities.options, '&')
    AND (activities.wording = '' OR task LIKE '%&wording=%');

INSERT INTO new_activities (id, class_code, game, options, seed, seed_each, is_written, wording, instructions, status, set_at)
SELECT activity_id, class_code, game, substr(replace(task, '&wording=' || wording, ''), length(game) + 2), 1, FALSE, TRUE, wording, '', 'CLOSED', min(sent_at)
FROM old_reports WHERE activity_id <> class_code GROUP BY activity_id, class_code, game, task, wording;

DROP TABLE reports;
DROP TABLE activities;
ALTER TABLE new_activities RENAME TO activities;
CREATE INDEX activities_by_class ON activities (class_code);

-- The run that a student last began of an activity, until one is done. From then on the row never changes.
CREATE TABLE results (
    activity_id    TEXT NOT NULL REFERENCES activities (id) ON DELETE CASCADE,
    student        TEXT NOT NULL REFERENCES seats (player_id) ON DELETE CASCADE,
    -- No reference: a result outlasts its run.
    run_id         TEXT NOT NULL,
    done_at        BIGINT,
    final_progress TEXT    NOT NULL,
    final_score    INTEGER,
    final_par      INTEGER,
    final_undos    INTEGER NOT NULL,
    final_hints    INTEGER NOT NULL,
    PRIMARY KEY (activity_id, student)
) ${ordered_by_key};

CREATE INDEX results_by_student ON results (student);

-- Two rows for each student and written activity: the best report, and the latest.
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
    replay      TEXT    NOT NULL,
    PRIMARY KEY (activity_id, student, is_best)
);

CREATE INDEX reports_by_student ON reports (student);

INSERT INTO reports (activity_id, student, is_best, held, rule_count, stuck_on, title, sent_at, message, expected, got, replay)
SELECT activity_id, player_id, is_best, held, rule_count, stuck_on, title, sent_at, message, expected, got, replay
FROM old_reports, (SELECT TRUE AS is_best UNION ALL SELECT FALSE) AS both_kinds;

DROP TABLE old_reports;

-- Of the student's source file, for the commands that they are shown.
ALTER TABLE seats ADD COLUMN file_ending TEXT NOT NULL DEFAULT 'c';

-- The score as it was first reached, if no undo, hint or replay came before. Nothing later changes it.
ALTER TABLE runs ADD COLUMN unaided_score INTEGER;
UPDATE runs SET unaided_score = score WHERE score IS NOT NULL AND undos = 0 AND hints = 0 AND NOT from_replay;

-- A later go at a puzzle of the day, whose seed the player knows by then.
ALTER TABLE runs ADD COLUMN is_practice BOOLEAN NOT NULL DEFAULT FALSE;
