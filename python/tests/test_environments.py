import json
import pickle
import subprocess
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import nimonspoli
from nimonspoli._process import ENGINE

GAMES = ["nimonspoli", "ufscar", "rps", "sudoku", str(ENGINE / "examples/pig.ts")]
SHORT = {"MAX_TURN": 2}


@pytest.mark.parametrize("game", GAMES)
def test_gymnasium_accepts_each_game(make, game):
    check_env((make(game.title()) if game.isalpha() else make(game=game)).unwrapped)


@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoo_accepts_each_game(game):
    api_test(nimonspoli.aec_env(game=game), num_cycles=200)
    seed_test(partial(nimonspoli.aec_env, game=game), num_cycles=50)


def test_the_library_gives_the_same_episodes(make):
    script = f"""
      const {{ createEnvironment }} = await import({json.dumps((ENGINE / "dist/index.js").as_uri())});
      const environment = await createEnvironment({{ opponents: ['expert', 'random'], set: {{ MAX_TURN: 3 }} }});
      const steps = [];
      for (const seed of [7, undefined]) {{
        for (let step = environment.reset(seed); !step.terminated; ) {{
          const action = step.info.actionMask.lastIndexOf(1);
          step = environment.step(action);
          steps.push([action, [...step.observation], step.reward, step.terminated]);
        }}
      }}
      console.log(JSON.stringify(steps));"""
    steps = json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))
    env = make(opponents=["expert", "random"], set={"MAX_TURN": 3})
    env.reset(seed=7)
    for action, *expected in steps:
        observation, reward, terminated, _, _ = env.step(action)
        assert [observation.tolist(), reward, terminated] == expected
        if terminated:
            env.reset()


def test_a_vector_starts_its_next_episodes_and_keeps_the_last_observations(make):
    envs, env = make(num_envs=5, workers=2, adviser="greedy", set=SHORT), make(set=SHORT)
    first, infos = envs.reset(seed=3)
    kept = first.copy()
    env.reset(seed=3)
    episodes = 0
    for _ in range(60):
        observation, reward, terminated, _, info = env.step(infos["advice"][0])
        observations, rewards, terminations, _, infos = envs.step(infos["advice"])
        assert (rewards[0], terminations[0]) == (reward, terminated)
        if terminated:
            assert np.array_equal(infos["final_obs"][0], observation)
            assert np.array_equal(infos["final_info"]["scores"][0], info["scores"])
            assert np.array_equal(infos["_final_obs"], terminations)
            observation, info = env.reset()
            episodes += 1
        assert observations in envs.observation_space
        assert np.array_equal(observations[0], observation)
        assert np.array_equal(envs.action_masks()[0], info["action_mask"])
    assert episodes > 1
    assert np.array_equal(first, kept)


def test_self_play_pays_one_win_for_each_game(make):
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(make(num_envs=4, learners="all", set=SHORT))
    _, info = envs.reset(seed=1)
    envs.action_space.seed(1)
    seats, paid = set(), []
    for _ in range(300):
        seats.update(info["seat"])
        _, _, terminated, _, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        if terminated.any():
            paid += list(info["final_info"]["payoffs"][terminated].sum(1))
    assert seats == {0, 1, 2, 3}
    assert set(paid) == {1}


def test_an_illegal_action_forfeits(make):
    env = make(seat=0)
    env.reset(seed=1)
    buy = env.unwrapped.action_names.index("buy")
    assert not env.unwrapped.action_masks()[buy]
    _, reward, terminated, truncated, info = env.step(buy)
    assert (reward, terminated, truncated, info["forfeited"], info["ranks"][0]) == (0, True, False, True, 4)
    with pytest.raises(nimonspoli.InputError, match="call reset"):
        env.step(0)


def test_pettingzoo_rewards_the_agent_that_won():
    env = nimonspoli.aec_env(game="rps", set={"throws": 2})
    env.reset(seed=1)
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, _ = env.last()
        env.step(None if terminated else env.action_names.index("rock" if agent == "player_0" else "paper"))
    assert rewards == {"player_0": 0, "player_1": 1}


def test_demonstrations_are_an_agents_legal_decisions():
    observations, masks, actions = nimonspoli.demonstrations("rock", 4001, seed=1, game="rps")
    assert (len(observations), masks.shape, set(actions)) == (4001, (4001, 3), {2})
    _, masks, actions = nimonspoli.demonstrations("expert", 500, seed=1)
    assert masks[np.arange(500), actions].all()


def test_render_gives_text_and_a_pickled_environment_keeps_its_options(make):
    env = pickle.loads(pickle.dumps(make(render_mode="ansi", seat=0, set=SHORT).unwrapped))
    env.reset(seed=1)
    assert env.render().startswith("Round 1 of 2\nSeat 0: M1000 on GO, owns nothing")
    assert "Seat 0 may play: roll" in env.render()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"oponents": []}, "Did you mean opponents?"),
        ({"opponents": "expert"}, "must be an array"),
        ({"opponents": ["exprt"]}, "Did you mean expert?"),
        ({"opponents": [object]}, "cannot be sent to the engine"),
        ({"set": {"MAX_TURNS": 3}}, "Did you mean MAX_TURN?"),
        ({"num_envs": 0}, "must be a whole number from 1"),
    ],
)
def test_a_wrong_option_is_named(make, options, message):
    with pytest.raises(nimonspoli.InputError, match=message):
        make(**options)


def test_a_wrong_action_is_refused_and_the_episode_goes_on(make):
    env, envs = make(seat=0).unwrapped, make(num_envs=2, seat=0)
    with pytest.raises(nimonspoli.InputError, match="call reset"):
        env.step(0)
    env.reset(seed=1)
    envs.reset(seed=1)
    for step, action, message in [
        (env.step, 0.0, "one whole number, not float64"),
        (env.step, [0], r"in the shape \(1,\)"),
        (env.step, -1, "no such action: -1"),
        (envs.step, [[0], [0]], r"shape \(2,\), not int64 in the shape \(2, 1\)"),
        (envs.step, [[0], 0], r"shape \(2,\), not object"),
        (envs.step, [True, False], "not bool"),
        (envs.step, [0, 2**40], "no such action"),
    ]:
        with pytest.raises(nimonspoli.InputError, match=message):
            step(action)
    assert np.array_equal(env.step(0)[0], envs.step([0, 0])[0][0])
