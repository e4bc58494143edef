CREATE TABLE teacher_key (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    key_hash TEXT NOT NULL
);

-- A sign-in counts only while the key that made it is the key.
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

CREATE TABLE activities (
    class_code TEXT PRIMARY KEY REFERENCES classes (code) ON DELETE CASCADE,
    game       TEXT    NOT NULL,
    options    TEXT    NOT NULL,
    seed       INTEGER NOT NULL,
    seed_each  BOOLEAN NOT NULL
);

CREATE TABLE seats (
    player_id   TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    class_code  TEXT NOT NULL REFERENCES classes (code),
    alias       TEXT NOT NULL,
    label       TEXT NOT NULL,
    return_hash TEXT NOT NULL UNIQUE,
    hand_since  BIGINT,
    UNIQUE (class_code, alias)
);

-- All that is left of a deleted class: enough to tell a student that the code is not just mistyped.
CREATE TABLE deleted_classes (
    code TEXT PRIMARY KEY
);
