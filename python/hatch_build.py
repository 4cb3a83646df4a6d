"""Puts the engine into the wheel: the built npm package, and each package that it depends on."""

import json
import shutil
import subprocess
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ENGINE = Path("nimonspoli/engine")
NEVER_RUN = (".map", ".d.ts", ".d.cts", ".d.mts", ".pyc")


class EngineHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, dict[str, str]]) -> None:
        root = Path(self.root).resolve().parent
        # The npm package comes built. A clone's build may be missing, or older than its source.
        if (root / "src").is_dir():
            build(root)
        if version == "editable":
            return
        published = json.loads((root / "package.json").read_bytes())["files"]
        own = {"package.json", "LICENSE", *published} - {"docs", "python"}
        for target, source in packages(root).items():
            parts = [root / name for name in own] if source == root else [source]
            for path in (path for part in parts for path in [part, *part.rglob("*")]):
                inside = path.relative_to(source)
                # A file has one place in the wheel, and pyproject.toml has given the PPO example another.
                if str(path) in self.build_config.force_include:
                    continue
                if path.is_file() and "node_modules" not in inside.parts and not path.name.endswith(NEVER_RUN):
                    build_data["force_include"][str(path)] = str(target / inside)


def build(root: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise FileNotFoundError("building from a clone needs Node.js (https://nodejs.org), and there is no npm on PATH")
    subprocess.run([npm, "run", "build"] if (root / "node_modules").is_dir() else [npm, "ci"], cwd=root, check=True)


def packages(root: Path) -> dict[Path, Path]:
    """Where each package goes in the wheel, and where npm has installed it. A second version of one is nested."""
    placed = {ENGINE: root}
    queue = [ENGINE]
    for target in queue:
        source = placed[target]
        for name in json.loads((source / "package.json").read_bytes()).get("dependencies", {}):
            installed = next((path for path in lookups(source, name) if path.is_dir()), None)
            if installed is None:
                raise FileNotFoundError(f"the npm package {name} is not installed. Run npm install in {root}")
            found = next((placed[path] for path in lookups(target, name) if path in placed), None)
            if found != installed.resolve():
                queue.append((ENGINE if found is None else target) / "node_modules" / name)
                placed[queue[-1]] = installed.resolve()
    return placed


def lookups(package: Path, name: str) -> list[Path]:
    """The folders in which Node looks for a package's dependency, in order."""
    return [folder / "node_modules" / name for folder in [package, *package.parents]]
