import torch
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv

torch.set_num_threads(1)


def test_ppo_trains_through_its_illegal_actions(make):
    model = PPO("MlpPolicy", make(), n_steps=64, n_epochs=1, seed=1).learn(64)
    assert len(model.ep_info_buffer) > 10


def test_maskable_ppo_plays_whole_games_in_other_processes():
    options = {"set": {"MAX_TURN": 3}}
    envs = make_vec_env("nimonspoli:nimonspoli/Nimonspoli-v0", n_envs=2, env_kwargs=options, vec_env_cls=SubprocVecEnv)
    model = MaskablePPO("MlpPolicy", envs, n_steps=96, n_epochs=1, seed=1).learn(192)
    envs.close()
    assert min(episode["l"] for episode in model.ep_info_buffer) >= 6


def test_maskable_ppo_learns_to_beat_rock(make):
    env = make("Rps", opponents=["rock"], set={"throws": 1})
    model = MaskablePPO("MlpPolicy", env, n_steps=128, seed=1).learn(256)
    action, _ = model.predict(env.reset()[0], deterministic=True)
    assert env.step(action)[1] == 1
