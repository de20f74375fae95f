-- What a server owns, as JSON that store/models.py and combat/ validate. Server 0 holds personal macros.
CREATE TABLE records (
    server INTEGER NOT NULL,
    key    TEXT    NOT NULL,  -- kind/id
    kind   TEXT    NOT NULL,
    name   TEXT    NOT NULL,  -- as it is compared: no case or accents
    title  TEXT    NOT NULL,  -- as it is shown
    owner  INTEGER NOT NULL,
    links  TEXT    NOT NULL,  -- JSON: the keys that are loaded with this one
    data   TEXT    NOT NULL,
    PRIMARY KEY (server, key)
);
CREATE INDEX records_by_name ON records (server, kind, name, title, owner, key);
CREATE INDEX records_by_owner ON records (server, kind, owner);

-- Each channel's history, for undo, amendments and the log.
CREATE TABLE steps (
    seq     INTEGER PRIMARY KEY AUTOINCREMENT,
    id      INTEGER NOT NULL UNIQUE,  -- of the interaction
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    fight   TEXT    NOT NULL,
    at      REAL    NOT NULL,
    undone  INTEGER NOT NULL DEFAULT 0,
    data    TEXT    NOT NULL,
    changes TEXT    NOT NULL
);
CREATE INDEX steps_by_channel ON steps (server, channel, undone, seq);

-- Interactions that changed something, so that none does so twice.
CREATE TABLE interactions (
    id      INTEGER PRIMARY KEY,
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    at      REAL    NOT NULL,
    unsent  TEXT  -- the public result, until Discord has it
);
CREATE INDEX interactions_unsent ON interactions (id) WHERE unsent IS NOT NULL;

-- Channels with a fight, or with a tracker still to be closed.
CREATE TABLE fights (
    channel INTEGER PRIMARY KEY,
    server  INTEGER NOT NULL,
    turn    TEXT    NOT NULL,  -- empty once the fight is over
    since   REAL    NOT NULL,  -- when that turn began
    nudges  INTEGER NOT NULL DEFAULT 0,
    message INTEGER NOT NULL DEFAULT 0,  -- the tracker
    drawn   TEXT    NOT NULL DEFAULT ''  -- the fight that the tracker shows
);

-- What a button needs that does not fit in its id: secret rolls, long dice text, roll cards.
CREATE TABLE stash (
    id     INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    at     REAL    NOT NULL,
    data   TEXT    NOT NULL
);

CREATE TABLE luck (
    server INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    face   INTEGER NOT NULL,
    count  INTEGER NOT NULL,
    PRIMARY KEY (server, user, face)
) WITHOUT ROWID;

-- Servers that removed the bot, until their data is erased.
CREATE TABLE departures (
    server INTEGER PRIMARY KEY,
    at     REAL NOT NULL
);

-- Rows that `turnwright doctor --repair` could not read.
CREATE TABLE set_aside (
    server INTEGER NOT NULL,
    key    TEXT    NOT NULL,
    data   TEXT    NOT NULL
);

CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
