from pathlib import Path

import gymnasium
import pytest

import nimonspoli  # noqa: F401


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NIMONSPOLI_DATA", str(tmp_path / "data"))


@pytest.fixture
def onnx_runtime(tmp_path):
    """As if `npm install onnxruntime-web` had been run in the test's folder."""
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules/onnxruntime-web").symlink_to(Path(__file__).parents[2] / "node_modules/onnxruntime-web")


@pytest.fixture
def make():
    """Makes environments, which are vectors if they are given `num_envs`, and closes them after the test."""
    made = []

    def make(name="Nimonspoli", **options):
        maker = gymnasium.make_vec if "num_envs" in options else gymnasium.make
        made.append(maker(f"nimonspoli/{name}-v0", **options))
        return made[-1]

    yield make
    for env in made:
        env.close()
