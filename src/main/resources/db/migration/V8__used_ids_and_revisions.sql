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
