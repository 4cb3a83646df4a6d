import csv
import json
import subprocess
from pathlib import Path

import pytest

import nimonspoli
from nimonspoli._process import ENGINE

QUICK = {"seed": 1, "workers": 1}


def command(line):
    return subprocess.check_output(["node", ENGINE / "bin/nimonspoli.cjs", *line.split()], text=True)


@pytest.mark.parametrize(
    ("line", "arguments", "options"),
    [
        ("tournament --agents greedy,passive --games 40", [["greedy", "passive"]], {"games": 40}),
        ("compare greedy passive --max-games 200", ["greedy", "passive"], {"max_games": 200}),
        (
            "sweep --agents greedy,passive --games 20 --vary MAX_TURN=2,3",
            [["greedy", "passive"]],
            {"games": 20, "vary": {"MAX_TURN": range(2, 4)}},
        ),
        ("tune cautious --against greedy --games 4000", ["cautious"], {"against": ["greedy"], "games": 4000}),
        ("ablate cautious --with greedy --games 440", ["cautious", "greedy"], {"games": 440}),
        ("population --agents greedy,passive --games 400", [["greedy", "passive"]], {"games": 400}),
    ],
)
def test_an_experiment_returns_what_its_command_prints(line, arguments, options):
    result = getattr(nimonspoli, line.split()[0])(*arguments, **options, **QUICK, out=Path("python"))
    printed = json.loads(command(f"{line} --seed 1 --workers 1 --json --out command"))
    assert result | {"folder": None} == printed | {"folder": None}


def test_export_gives_the_rows_of_the_command():
    nimonspoli.tournament(["greedy", "passive"], games=4, out="run", **QUICK)
    rows = list(nimonspoli.export("run", decisions=True, from_=2, to=3))
    printed = list(csv.DictReader(command("export run --decisions --from 2 --to 3").splitlines()))
    assert [str(row["game"]) for row in rows] == [row["game"] for row in printed]
    assert {row["game"] for row in rows} == {2, 3}
    assert next(nimonspoli.export("run"))["game"] == 1


def test_an_unknown_option_is_refused():
    with pytest.raises(nimonspoli.InputError, match="Did you mean against"):
        nimonspoli.compare("greedy", "passive", opponents=["greedy"])
    with pytest.raises(nimonspoli.InputError, match=r'unknown option: "max_gmes"\. Did you mean max_games'):
        nimonspoli.compare("greedy", "passive", max_gmes=100)


@pytest.mark.usefixtures("onnx_runtime")
def test_a_model_of_other_sizes_is_refused():
    model = Path(__file__).parents[2] / "tests/fixtures/policies/paper.onnx"
    with pytest.raises(nimonspoli.InputError, match=r"\[batch, 126\], but nimonspoli gives float32 in \[batch, 785\]"):
        nimonspoli.tournament([model, "greedy"], **QUICK)
