-- Every id that a teacher's form has used. A row outlasts what the form made, so the form cannot make it again.
CREATE TABLE used_ids (
    id TEXT PRIMARY KEY
);

INSERT INTO used_ids (id)
SELECT key_hash FROM colleagues
UNION SELECT key_hash FROM teacher_sign_ins WHERE key_hash NOT IN (SELECT key_hash FROM teacher_key)
UNION SELECT code FROM classes
UNION SELECT code FROM deleted_classes
UNION SELECT id FROM activities;

-- Goes up with each edit, so that a form which was opened before an edit can be recognised.
ALTER TABLE activities ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;

-- What a teacher asks of a program: a language by its file ending, the ids that do not count, and whether standards count for "done".
ALTER TABLE activities ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE activities ADD COLUMN skipped TEXT NOT NULL DEFAULT '';
ALTER TABLE activities ADD COLUMN needs_standards BOOLEAN NOT NULL DEFAULT FALSE;

-- The ids of the rules that a student's pastes have kept since the last one that failed.
ALTER TABLE reports ADD COLUMN pasted_rules TEXT NOT NULL DEFAULT '';
