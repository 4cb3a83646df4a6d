"""The library's experiments. Each takes the library's options in snake case, and returns what `--json` prints."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from os import PathLike
from typing import cast

from ._process import Json, Process, for_library

Result = dict[str, Json]
Agent = str | PathLike[str]


def call(name: str, /, **options: object) -> Result:
    with closing(Process()) as process:
        return cast(Result, process.ask({"type": "call", "name": name, "options": for_library(options)})[0]["result"])


def tournament(agents: Sequence[Agent] | None = None, **options: object) -> Result:
    """Plays a tournament. It writes files only if it is given `out`."""
    return call("tournament", agents=agents, **options)


def compare(a: Agent | None = None, b: Agent | None = None, **options: object) -> Result:
    """Plays paired blocks until it can say which of two agents is better."""
    return call("compare", a=a, b=b, **options)


def sweep(agents: Sequence[Agent] | None = None, **options: object) -> Result:
    """Plays one tournament, with the same luck, at each point of the grid `vary`."""
    return call("sweep", agents=agents, **options)


def tune(agent: Agent | None = None, **options: object) -> Result:
    """Searches an agent's parameters for more wins, and tests the best on fresh seeds."""
    return call("tune", agent=agent, **options)


def ablate(agent: Agent | None = None, with_: Agent | None = None, **options: object) -> Result:
    """Finds what each of an agent's decisions is worth, by handing it to another agent."""
    return call("ablate", agent=agent, with_=with_, **options)


def population(agents: Sequence[Agent] | None = None, **options: object) -> Result:
    """Measures every make-up of the table, and finds which agents survive in a population."""
    return call("population", agents=agents, **options)


def export(run: str | PathLike[str], *, decisions: bool = False, **options: object) -> Iterator[Result]:
    """The events of a stored run's games, or their decisions, as rows."""
    name = "readDecisions" if decisions else "readEvents"
    with closing(Process()) as process:
        reply, _ = process.ask({"type": "read", "name": name, "folder": run, "options": for_library(options)})
        while "item" in reply:
            yield cast(Result, reply["item"])
            reply, _ = process.ask(None)
