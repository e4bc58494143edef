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

-- Of a player's runs of one game, seed and options, all but the first had a head start. The time at which a run began was
-- never stored, so its last move decides. The explorer's fixed world is the same for every seed.
UPDATE runs SET head_start = TRUE WHERE id IN (
    SELECT id FROM (
        SELECT id, row_number() OVER (
            PARTITION BY player_id, game, coalesce(played_options, options), CASE WHEN game = 'explorer' AND options = '' THEN 0 ELSE seed END
            ORDER BY is_practice, last_activity) AS place
        FROM runs) AS numbered
    WHERE place > 1)
AND played_options <> 'clue=on' AND score IS NOT NULL;
