import re
import subprocess
import sys
from pathlib import Path

import pytest

from nimonspoli._process import ENGINE

ROOT = Path(__file__).parents[2]
BLOCKS = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/learning.md").read_text("utf-8"), re.DOTALL))


def output(*command, cwd=None):
    return subprocess.check_output(command, cwd=cwd, text=True)


@pytest.mark.usefixtures("onnx_runtime")
def test_the_example_learns_to_beat_greedy_and_the_guide_plays_its_policy():
    sizes = ["--imitate", "20000", "--steps", "16000", "--games", "100"]
    printed = output(sys.executable, "-m", "nimonspoli.ppo", *sizes)
    assert float(re.search(r"Against three greedy: ([\d.]+)%", printed)[1]) > 60
    assert "Against three expert" in printed

    printed = output(sys.executable, "-c", BLOCKS["python"])
    assert "Round 1 of 15" in printed
    assert "'agent': 'policy.onnx'" in printed


def test_the_guides_library_code_runs():
    assert re.fullmatch(r"[01] [1-4]\n", output("node", "--input-type=module", "-e", BLOCKS["js"], cwd=ENGINE))
