"""How often each face of the d20 has come up."""

from bot.store.database import Database
from bot.store.writer import Batch

_COUNT = "INSERT INTO luck VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET count = count + ?4"


def count(database: Database, server: int, user: int, faces: list[int]) -> None:
    for face in set(faces):
        database.later(Batch().add(_COUNT, server, user, face, faces.count(face)))


async def counts(database: Database, server: int, user: int = 0) -> list[int]:
    """For the faces 1 to 20; of everyone, if `user` is 0."""
    await database.flush()
    sql = "SELECT face, sum(count) FROM luck WHERE server = ?1 AND (?2 = 0 OR user = ?2) GROUP BY face"
    found = dict(await database.read(sql, server, user))
    return [found.get(face, 0) for face in range(1, 21)]
