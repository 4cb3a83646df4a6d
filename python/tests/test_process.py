import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import nimonspoli

# It says which process it is in, and then never answers.
STUCK = """
import { writeSync } from 'node:fs';
import { Agent } from 'nimonspoli';
export default class extends Agent {
  decide() { writeSync(2, `${process.pid}\\n`); for (;;); }
}"""


def start(script):
    """Runs Python as a terminal or a notebook does: in a group of its own, which gets Ctrl-C."""
    Path("stuck.mjs").write_text(STUCK)
    preamble = "import signal, nimonspoli\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", preamble + script], text=True, start_new_session=True, **pipes)


def wait_until_gone(pid):
    for _ in range(300):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
        if state.strip()[:1] in ("", "Z"):
            return
        time.sleep(0.1)
    os.kill(pid, signal.SIGKILL)
    pytest.fail(f"the process {pid} lives on")


@pytest.mark.parametrize("version", ["v18.20.0", "v20.9.0", "v22.11.0"])
def test_a_missing_or_old_node_is_named(make, tmp_path, monkeypatch, version):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(nimonspoli.EngineError, match="no node on PATH"):
        make()
    (tmp_path / "node").write_text(f"#!/bin/sh\necho {version}\n")
    (tmp_path / "node").chmod(0o755)
    with pytest.raises(nimonspoli.EngineError, match=rf"needs Node\.js 20\.19.* is {version}"):
        nimonspoli.tournament()


def test_an_engine_that_dies_is_named_and_reset_starts_another(make):
    env = make()
    first, _ = env.reset(seed=1)
    env.unwrapped._batch._process._child.kill()
    with pytest.raises(nimonspoli.EngineError, match="killed by signal 9"):
        env.step(0)
    assert (env.reset(seed=1)[0] == first).all()


def test_an_opponent_may_print_and_its_fault_is_named(make, capfd):
    Path("loud.mjs").write_text(
        """import { Agent } from 'nimonspoli';
        export default class extends Agent { decide() { console.log('thinking'); throw new Error('oops'); } }"""
    )
    with pytest.raises(nimonspoli.EngineError, match=r"the opponent loud\.mjs failed: oops"):
        make(opponents=[Path("loud.mjs")], seat=1).reset()
    assert "thinking" in capfd.readouterr().err


@pytest.mark.parametrize(
    "script",
    [
        "nimonspoli.Env(opponents=['stuck.mjs'], seat=1).reset()",
        "nimonspoli.tournament(['stuck.mjs', 'greedy'], workers=1, timeout=600_000)",
    ],
)
def test_nothing_outlives_a_killed_python(script):
    with start(script) as python:
        engine = int(python.stderr.readline())
        python.kill()
        wait_until_gone(engine)


def test_ctrl_c_interrupts_a_step_and_spares_other_environments():
    script = """
idle = nimonspoli.Env(seat=0)
idle.reset()
stuck = nimonspoli.Env(opponents=['stuck.mjs'], seat=0)
stuck.reset(seed=1)
try:
    while True:
        stuck.step(stuck.action_masks().argmax())
except KeyboardInterrupt:
    print(idle.step(0)[2], stuck.reset()[1]['seat'])
"""
    with start(script) as python:
        engine = int(python.stderr.readline())
        os.killpg(python.pid, signal.SIGINT)
        assert python.communicate()[0] == "False 0\n"
        wait_until_gone(engine)


def test_a_fork_leaves_its_parents_engine_alone(make):
    env = make(seat=0)
    env.reset(seed=1)
    expected = env.step(0)[0]
    env.reset(seed=1)
    if (child := os.fork()) == 0:
        try:
            env.reset(seed=2)
            env.close()
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    assert (env.step(0)[0] == expected).all()
