"""The Node process that holds the rules, and the requests that it answers. The other end is src/cli/bridge.ts."""

import contextlib
import functools
import json
import os
import re
import shutil
import subprocess
import warnings
import weakref
from collections.abc import Mapping
from io import BufferedReader, BufferedWriter
from pathlib import Path
from typing import TypeAlias, TypedDict, cast

import numpy as np
from numpy.typing import NDArray

Json: TypeAlias = "dict[str, Json] | list[Json] | str | int | float | bool | None"

GRACE_SECONDS = 3
PACKAGE = Path(__file__).parent
# A wheel carries the engine. An editable install uses that of its repository.
ENGINE = PACKAGE / "engine" if (PACKAGE / "engine").is_dir() else PACKAGE.parents[1]


class InputError(ValueError):
    """An option, a file or an action is wrong."""


class EngineError(RuntimeError):
    """The engine could not start or go on: Node is missing, say, or an opponent has failed."""


class Reply(TypedDict, total=False):
    result: Json
    item: Json
    warning: str
    error: str
    input: bool
    bytes: int


def find_node() -> str:
    needed = "nimonspoli needs Node.js 20.19, or 22.12 or later (https://nodejs.org)"
    node = shutil.which("node")
    if node is None:
        raise EngineError(f"{needed}, and there is no node on PATH")
    version = version_of(node)
    numbers = tuple(map(int, re.findall(r"\d+", version)[:2]))
    if not ((20, 19) <= numbers < (21, 0) or numbers >= (22, 12)):
        raise EngineError(f"{needed}, but {node} is {version or 'unable to give its version'}")
    return node


@functools.cache
def version_of(node: str) -> str:
    return subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()


def for_library(options: Mapping[str, object]) -> dict[str, object]:
    """The library's names: `max_games` is `maxGames`, `from_` is `from`, and None leaves an option out."""
    return {
        re.sub(r"_(\w)", lambda match: match[1].upper(), name.rstrip("_")): value
        for name, value in options.items()
        if value is not None
    }


def for_python(error: str) -> str:
    """An error that lists the library's options gives them as Python writes them."""
    if not error.startswith("unknown option of"):
        return error
    names = re.sub(r"(?<=[a-z])[A-Z]", lambda match: f"_{match[0].lower()}", error.partition(":")[2])
    return f"unknown option:{names}"


def to_json(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, range):
        return list(value)
    raise InputError(f"{value!r} cannot be sent to the engine, which takes text, numbers, paths, lists and dicts")


class Process:
    def __init__(self, cwd: str | None = None) -> None:
        command = [find_node(), str(ENGINE / "dist/bridge.js"), str(os.getpid())]
        # In a session of its own, it does not get the Ctrl-C that a terminal or a notebook sends to Python's group.
        self._child = subprocess.Popen(
            command, cwd=cwd, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        self._owner = os.getpid()
        self.close = weakref.finalize(self, end, self._child, self._owner)

    @property
    def closed(self) -> bool:
        """To a fork of Python, its parent's process is closed."""
        return self._owner != os.getpid() or not self.close.alive

    def ask(self, request: Mapping[str, object] | None) -> tuple[Reply, NDArray[np.uint8]]:
        """Sends a request, if there is one, and returns the next reply with the bytes that follow it."""
        try:
            line = b"" if request is None else json.dumps(request, default=to_json, allow_nan=False).encode() + b"\n"
        except ValueError as error:
            raise InputError(str(error)) from None
        try:
            reply, data = self._exchange(line)
        except BaseException:
            # After Ctrl-C in the middle of a reply, there is no telling where the next one starts.
            self.close()
            raise
        if "error" in reply:
            raise (InputError if reply["input"] else EngineError)(for_python(reply["error"]))
        return reply, data

    def _exchange(self, line: bytes) -> tuple[Reply, NDArray[np.uint8]]:
        requests, replies = cast(BufferedWriter, self._child.stdin), cast(BufferedReader, self._child.stdout)
        with contextlib.suppress(BrokenPipeError):
            requests.write(line)
            requests.flush()
        while (header := replies.readline()).endswith(b"\n"):
            if not header.startswith(b"{"):
                raise EngineError(f"an agent wrote {header[:80]!r} to the engine's output. Print to standard error")
            reply: Reply = json.loads(header)
            data = np.empty(reply["bytes"], np.uint8)
            if replies.readinto(data.data) < data.size:
                break
            if "warning" not in reply:
                return reply, data
            warnings.warn(reply["warning"], stacklevel=2)
        status = self._child.wait()
        raise EngineError(
            f"the engine was killed by signal {-status}" if status < 0 else f"the engine exited with status {status}"
        )


def end(child: "subprocess.Popen[bytes]", owner: int) -> None:
    """Asks the engine to stop before killing it, so that an experiment can store its work."""
    if owner != os.getpid():
        return
    child.terminate()
    try:
        child.communicate(timeout=GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()
