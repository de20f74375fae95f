import pytest

from bot.cli import main
from bot.store.migrating import migrate


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["roll", "3d1", "+", "2"], "3d1 (1, 1, 1) + 2 = 5"),
        (["roll", "-d1"], "= -1"),
        (["odds", "4d6kh3"], "Mean 12.24"),
    ],
)
def test_dice_at_the_shell(capsys, arguments, printed):
    assert main(arguments) == 0
    assert printed in capsys.readouterr().out


def test_a_bad_roll_fails_and_points_at_the_place(capsys):
    assert main(["roll", "1d20+"]) == 1
    assert "1d20+\n     ^" in capsys.readouterr().err


def test_backup_restore_and_doctor(tmp_path, capsys):
    database, copy = tmp_path / "a.db", str(tmp_path / "copy.db")
    where = ["--db", str(database)]
    assert main(["backup", *where]) == 1
    migrate(database)
    assert main(["backup", copy, *where]) == 0
    database.write_bytes(b"spoilt" * 1000)
    assert main(["doctor", *where]) == 1
    assert main(["restore", str(database), *where]) == 1
    assert main(["restore", copy, *where]) == 0
    assert main(["doctor", *where]) == 0
    assert "sound" in capsys.readouterr().out
