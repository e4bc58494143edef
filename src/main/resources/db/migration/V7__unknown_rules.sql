-- The ids of the rules that the checker could not decide, separated by a comma and a space.
ALTER TABLE reports ADD COLUMN unknown_rules TEXT NOT NULL DEFAULT '';
