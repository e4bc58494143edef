-- A result is now of an activity or of a day's puzzle, so its student need not have a seat.
CREATE TABLE new_results (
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

INSERT INTO new_results (activity_id, student, run_id, done_at, final_progress, final_score, final_par, final_undos, final_hints)
SELECT * FROM results;

DROP TABLE results;
ALTER TABLE new_results RENAME TO results;
CREATE UNIQUE INDEX results_of_activities ON results (activity_id, student);
CREATE UNIQUE INDEX results_of_puzzles ON results (student, puzzle);

-- Whether the player could know the answer, from another run or from a replay.
ALTER TABLE runs ADD COLUMN head_start BOOLEAN NOT NULL DEFAULT FALSE;
