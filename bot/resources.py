"""Finds the grammars and migrations: inside the package when installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def folder(name: str) -> Path:
    installed = _PACKAGE / "_data" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def grammar(name: str) -> str:
    return (folder("grammar") / f"{name}.lark").read_text(encoding="utf-8")
