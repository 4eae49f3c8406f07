"""A world with no screen, keyboard or clock to wait for, and with limits."""

from __future__ import annotations

import builtins
import contextlib
import io
import itertools
import os
import sys
import time
from types import CodeType, FrameType
from typing import IO, Any

from .meter import LOOP, METER, TICK, Endless

MAX_MEMORY = 1 << 30
MAX_FILE = 1 << 24
MAX_PRINTED = 1 << 16
PRINT_WORK = 5
PAUSE_WORK = 200
# In seconds. A loop that waits for the clock soon ends.
CLOCK_STEP = 1.0
TERMINAL = os.terminal_size((200, 60))


class Screen(io.TextIOBase):
    """Standard output. It keeps what is printed only when that is the answer."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.kept: io.StringIO | None = None
        # What these functions print is for debugging, even in the middle of an answer.
        self.muted: set[CodeType] = set()

    def write(self, text: str) -> int:
        METER.spend(PRINT_WORK + len(text) // 100)
        if self.kept is not None and not self.is_muted(sys._getframe()):
            self.kept.write(text)
            if self.kept.tell() > MAX_PRINTED:
                METER.left = -1
                raise Endless
        return len(text)

    def is_muted(self, frame: FrameType | None) -> bool:
        while frame is not None and frame.f_code not in self.muted:
            frame = frame.f_back
        return frame is not None

    def reconfigure(self, **_settings: Any) -> None:
        """Programs for Windows ask for UTF-8 in this way."""


class Keyboard:
    """Answers `input()` at once."""

    def __init__(self) -> None:
        self.answer = ""

    def read(self, _prompt: Any = "") -> str:
        METER.spend(PAUSE_WORK)
        return self.answer


SCREEN = Screen()
KEYBOARD = Keyboard()


def take_pipes() -> tuple[IO[str], IO[str]]:
    """Keeps standard input and output for the requests and replies, out of the submission's way."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    return requests, replies


def pause(*_arguments: Any) -> int:
    METER.spend(PAUSE_WORK)
    return 0


def prepare() -> None:
    sys.stdout = SCREEN
    sys.dont_write_bytecode = True
    setattr(builtins, TICK, METER.spend)
    setattr(builtins, LOOP, METER.loop)
    clock = itertools.count(time.time(), CLOCK_STEP)
    replacements: list[tuple[Any, str, Any]] = [
        (builtins, "input", KEYBOARD.read),
        (time, "sleep", pause),
        *((time, name, clock.__next__) for name in ("time", "monotonic", "perf_counter")),
        # It is there to clear the screen or to wait for a key.
        (os, "system", pause),
        (os, "get_terminal_size", lambda *_stream: TERMINAL),
    ]
    for module, name, replacement in replacements:
        setattr(module, name, replacement)
    if sys.platform != "win32":
        import resource

        for kind, most in [(resource.RLIMIT_DATA, MAX_MEMORY), (resource.RLIMIT_FSIZE, MAX_FILE)]:
            # It is refused when the limit is already lower.
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))
