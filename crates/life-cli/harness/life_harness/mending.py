"""Sets aside the definitions that have a syntax error, so that the others can still be marked."""

from __future__ import annotations

import re
import warnings

BROKEN = "__life_broken__"
DEFINITION = re.compile(r"\s*(def|class)\s+(\w+)")
# A line that starts so goes on with the statement above it.
GOES_ON = re.compile(r"\s*(#|$|[)\]}]|(else|elif|except|finally)\b)")


def error_in(source: str, file: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source, file, "exec", dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error), (file, 1, 1, ""))
    return None


def margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


class Mender:
    """Every line keeps its number. A broken function becomes one that raises its syntax error."""

    def __init__(self, source: str, file: str, errors: list[SyntaxError]) -> None:
        self.lines = source.split("\n")
        self.file = file
        self.errors = errors

    def mended(self) -> str:
        if error_in("\n".join(self.lines), self.file):
            self.mend(0, len(self.lines), "")
        return "\n".join(self.lines)

    def error(self, start: int, end: int, indent: str) -> SyntaxError | None:
        # Methods are tried inside a class, which takes the line above them.
        above = "\n" * (start - 1) + "class _:\n" if indent else "\n" * start
        return error_in(above + "\n".join(self.lines[start:end]), self.file)

    def starts_statement(self, number: int, indent: str) -> bool:
        line = self.lines[number]
        is_method = bool(indent and DEFINITION.match(line)) and len(margin(line)) <= len(indent) + 1
        return is_method or (margin(line) == indent and not GOES_ON.match(line))

    def mend(self, start: int, stop: int, indent: str) -> None:
        ends = [number for number in range(start + 1, stop) if self.starts_statement(number, indent)] + [stop]
        while ends:
            # A decorator or a long string takes in the lines that follow it.
            whole = next((end for end in ends if not self.error(start, end, indent)), None)
            if whole is None:
                whole = self.end_of_broken(start, ends)
                self.set_aside(start, whole, indent)
            start = whole
            ends = [end for end in ends if end > start]

    def end_of_broken(self, start: int, ends: list[int]) -> int:
        """A line that has lost its indentation does not end a function: the next definition does."""
        if not DEFINITION.match(self.lines[start]):
            return ends[0]
        return next((end for end in ends[:-1] if not margin(self.lines[end]) or self.is_head(end)), ends[-1])

    def is_head(self, number: int) -> bool:
        return bool(DEFINITION.match(self.lines[number])) or self.lines[number].lstrip().startswith("@")

    def set_aside(self, start: int, end: int, indent: str) -> None:
        error = self.error(start, end, indent)
        head = DEFINITION.match(self.lines[start])
        body = [number for number in range(start + 1, end) if not GOES_ON.match(self.lines[number])]
        if head and head[1] == "class" and body and not indent:
            header_error = error_in("\n" * start + self.lines[start] + "\n pass", self.file)
            if header_error:
                self.errors.append(header_error)
                self.lines[start] = f"class {head[2]}:"
            self.mend(body[0], end, margin(self.lines[body[0]]))
            if not self.error(start, end, indent):
                return
        if error is not None:
            # Python may point past the end of a function that is cut short.
            error.lineno = min(error.lineno or end, (body or [start])[-1] + 1)
            self.errors.append(error)
        self.lines[start:end] = [""] * (end - start)
        if head:
            parameters = "(*_, **__)" if head[1] == "def" else ""
            self.lines[start] = f"{indent}{head[1]} {head[2]}{parameters}: {BROKEN}({len(self.errors) - 1})"
        elif indent:
            self.lines[start] = f"{indent}pass"
