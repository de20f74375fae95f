-- A stat block is stored once for a server, and named by its id in creatures, encounters and history.
-- Rows of format 1 stay as they are: store/formats/ upgrades them as they are read.
CREATE TABLE stat_blocks (
    server INTEGER NOT NULL,
    id     TEXT    NOT NULL,
    at     REAL    NOT NULL,  -- when something last began to name it
    data   TEXT    NOT NULL,
    PRIMARY KEY (server, id)
);

-- JSON: the ids of the stat blocks that the row names.
ALTER TABLE records ADD COLUMN blocks TEXT NOT NULL DEFAULT '[]';
ALTER TABLE steps ADD COLUMN blocks TEXT NOT NULL DEFAULT '[]';

-- A digest of what the tracker shows; empty if that is not known.
ALTER TABLE fights ADD COLUMN shown TEXT NOT NULL DEFAULT '';

-- Counts each server's commits, so that one made from an outdated reading is refused.
CREATE TABLE revisions (
    server INTEGER PRIMARY KEY,
    number INTEGER NOT NULL CONSTRAINT not_outdated CHECK (number > 0)
);
