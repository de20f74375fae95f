"""The local table in a terminal: a prompt with completion and history, and replies as Discord would show them."""

import re
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import suppress

from platformdirs import user_cache_path
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.markup import printable
from bot.sandbox import lines
from bot.sandbox.limits import walk
from bot.sandbox.protocol import Json, UsageError
from bot.sandbox.table import DOT_LINES, Table

_SAMPLE = """Wren (ann), Tamsin (bob) and Brannoc (you, the GM) are ready. Try:
  /r dice:3dW+Str
  /init start
  /init join sheet:party
  /init add name:Ghoul count:2
  .click Next turn
  .click Act
"""
_HINT = "Tab completes. /help is the bot's help, and .help the table's. Ctrl-D leaves."
_MARKUP = re.compile(r"\\(.)|```\n?(.*?)\n?```|`([^`]*)`|(\*\*|~~)|(?m:^(-# |### ))|(\n)", re.DOTALL)
_STYLES = {"**": "bold", "~~": "strike dim", "-# ": "dim", "### ": "bold"}


def rendered(markdown: str, *, styled: bool) -> Text:
    """The part of Discord's markdown that the bot writes. With no styles, what is struck out keeps its tildes."""
    text, at, open_marks = Text(), 0, set[str]()
    markdown = printable(markdown).replace("\u200b", "")
    for found in _MARKUP.finditer(markdown):
        escaped, block, span, toggle, prefix, newline = found.groups()
        kept = escaped or newline or (toggle if toggle == "~~" and not styled else "")
        text.append(markdown[at : found.start()] + kept, " ".join(_STYLES[mark] for mark in open_marks))
        text.append(block or span or "", "cyan")
        open_marks = set() if newline else open_marks ^ ({toggle or prefix} - {None})
        at = found.end()
    return text.append(markdown[at:], " ".join(_STYLES[mark] for mark in open_marks))


class _Completer(Completer):
    def __init__(self, table: Table) -> None:
        self._table = table

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        """Commands, buttons and the names of options."""
        line, table = document.text_before_cursor, self._table
        whole = {f"/{name} ": command["description"] for name, command in table.commands.items()}
        whole |= {f"{word} ": about for word, about in DOT_LINES.items()}
        if line.startswith(".click "):
            items = [item for message in table.visible()[:4] for item in walk(message["components"])]
            whole = {
                f".click {each['label']}": ""
                for item in items
                for each in item.get("options", [item])
                if "label" in each
            }
        for text, about in whole.items():
            if text.lower().startswith(line.lower()) and text != line:
                yield Completion(text, -len(line), display_meta=about)
        with suppress(UsageError):
            name, rest = lines.split_command(line, table.commands)
            word = rest.rpartition(" ")[2]
            for option in table.commands[name].get("options", ()) if line.startswith(f"/{name} ") else ():
                if option["name"].startswith(word) and f"{option['name']}:" not in rest:
                    yield Completion(f"{option['name']}:", -len(word), display_meta=option["description"])

    async def get_completions_async(
        self, document: Document, complete_event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        """Then values, from the bot's own autocomplete."""
        for completion in self.get_completions(document, complete_event):
            yield completion
        line, table = document.text_before_cursor, self._table
        with suppress(UsageError):
            name, rest = lines.split_command(line, table.commands)
            typed = list(lines.split_options(rest, table.commands[name]).values())
            for value in await table.complete(line) if ":" in rest else ():
                if value != typed[-1].strip():
                    yield Completion(value, -len(typed[-1]))


def _history() -> History:
    try:
        return FileHistory(user_cache_path("turnwright", appauthor=False, ensure_exists=True) / "history")
    except OSError:
        return InMemoryHistory()


class Terminal:
    def __init__(self, table: Table) -> None:
        self._table, self._console = table, Console(highlight=False, markup=False, emoji=False)

    @property
    def _prompt(self) -> str:
        table = self._table
        return f"{table.user_name} {f'#{table.channel_name}' if table.channel_name else '(DM)'}> "

    async def converse(self, sample: bool) -> None:
        self._console.print(f"Turnwright's local table: the real bot, with no Discord.\n{_SAMPLE * sample}{_HINT}")
        session: PromptSession[str] = PromptSession(completer=_Completer(self._table), history=_history())
        with suppress(EOFError):
            while True:
                with suppress(KeyboardInterrupt):
                    if (line := (await session.prompt_async(self._prompt)).strip()) in (".quit", "quit", "exit"):
                        return
                    await self._answer(line)

    async def recite(self, piped: AsyncIterator[str]) -> None:
        silent = True
        async for line in piped:
            if line.strip() and not line.startswith("#"):
                self._console.print(self._prompt + printable(line), style="bold", soft_wrap=True)
                await self._answer(line)
                silent = False
        if silent:
            self._console.print(f"Nothing was typed. Run this in a terminal, or pipe lines in.\n{_SAMPLE}")

    async def _answer(self, line: str) -> None:
        if line.strip() in (".help", "help", "?"):
            return self._console.print("\n".join(f"{word} {about}" for word, about in DOT_LINES.items()))
        answer = await self._table.type(line)
        for message in answer.get("messages", ()):
            self._show(message, answer["outcome"])
        if "creatures" in answer or "choices" in answer:
            self._console.print_json(data=answer)
        return None

    def _show(self, message: Json, outcome: str) -> None:
        text = rendered(message["text"], styled=self._console.is_terminal)
        for label in message["buttons"]:
            text.append("\n" if label is message["buttons"][0] else " ").append(f"[{label}]", "bold blue")
        for placeholder, options in message.get("menus", {}).items():
            text.append(f"\n[{placeholder} ▾] ", "bold blue").append(", ".join(options) or ".click @ROLE", "dim")
        marks = [
            "only you" if message["private"] else "",
            "pinned" if message.get("pinned") else "",
            message.get("channel", ""),
        ]
        colour = "red" if outcome != "done" else "magenta" if message["private"] else "blue"
        title = Text(" · ".join(filter(None, marks))) or None
        self._console.print(Panel(text, title=title, title_align="left", border_style=colour, expand=False))
        for file in message.get("attachments", ()):  # outside the panel, which would break a long path
            self._console.print(f"📎 {file['path']} (until you leave the table)", style="dim", soft_wrap=True)
