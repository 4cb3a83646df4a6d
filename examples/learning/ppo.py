"""Imitates expert, improves by masked PPO, saves the policy as ONNX, and enters it in two tournaments."""

import argparse
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, cast

import torch
from torch import Tensor, nn
from torch.optim import Adam, Optimizer

import nimonspoli

# A table of greedy alone is won too easily to learn from, and one of expert alone teaches nothing about greedy.
OPPONENTS = ["greedy", "expert", "greedy"]
ENVS, HORIZON, MINIBATCH = 128, 64, 512
LAMBDA, CLIP, RATE = 0.8, 0.2, 1.5e-3
# Luck outweighs any one decision, so in a short run PPO alone forgets more than it learns. The policy therefore also
# follows expert's advice in its own games, and PPO starts only once the critic has had this share of the steps.
PPO_WEIGHT, WARM_UP = 0.3, 0.4


class Rollout(NamedTuple):
    observations: Tensor
    masks: Tensor
    advice: Tensor
    actions: Tensor
    logs: Tensor
    rewards: Tensor
    ended: Tensor


class Network(nn.Module):
    """It centres and scales its inputs by a sample, since most of them vary little."""

    def __init__(self, sample: Tensor, width: int, outputs: int) -> None:
        super().__init__()
        self.mean, self.scale = nn.Buffer(sample.mean(0)), nn.Buffer(1 / (sample.std(0) + 0.2))
        first = [nn.Linear(sample.shape[1], width), nn.LayerNorm(width), nn.ReLU()]
        self.layers = nn.Sequential(*first, nn.Linear(width, width), nn.ReLU(), nn.Linear(width, outputs))

    def forward(self, observation: Tensor) -> Tensor:
        return cast(Tensor, self.layers((observation - self.mean) * self.scale))


class Critic(Network):
    """It estimates the final lead. Starting from the present one leaves it much less to learn."""

    def __init__(self, sample: Tensor, names: list[str]) -> None:
        super().__init__(sample, 64, 1)
        self.cash = [names.index(f"seat:{seat}:cash") for seat in range(4)]

    def forward(self, observation: Tensor) -> Tensor:
        squashed = observation[..., self.cash]
        cash = 500 * squashed / (1 - squashed)
        return super().forward(observation) + lead(cash[..., :1], cash)


def lead(own: Tensor, cash: Tensor) -> Tensor:
    """How far a seat's cash is above the table's mean, in thousands. The richest wins, but a win alone says little."""
    return (own - cash.mean(-1, keepdim=True)) / 1000


def log_chances(policy: nn.Module, observations: Tensor, masks: Tensor) -> Tensor:
    return torch.where(masks, policy(observations), -1e9).log_softmax(-1)


def descend(optimizer: Optimizer, loss: Tensor) -> None:
    optimizer.zero_grad()
    torch.autograd.backward(loss)
    optimizer.step()


def imitate(policy: nn.Module, observations: Tensor, masks: Tensor, actions: Tensor, epochs: int = 6) -> None:
    choices = (masks.sum(1) > 1).nonzero().flatten()
    optimizer = Adam(policy.parameters(), fused=True)
    for epoch in range(epochs):
        optimizer.param_groups[0]["lr"] = 3e-3 * (1 - epoch / epochs)
        for rows in torch.split(choices[torch.randperm(len(choices))], 256):
            logs = log_chances(policy, observations[rows], masks[rows])
            descend(optimizer, nn.functional.nll_loss(logs, actions[rows]))


@torch.no_grad()
def play(envs: nimonspoli.VectorEnv, policy: nn.Module, seed: int) -> Iterator[tuple[Rollout, Tensor]]:
    """Yields the next steps of every row, and the observations that follow them."""
    observations, info = envs.reset(seed=seed)
    while True:
        steps = []
        for _ in range(HORIZON):
            seen, masks = torch.from_numpy(observations), torch.from_numpy(envs.action_masks())
            advice, seats = (torch.tensor(info[key]).long()[:, None] for key in ("advice", "seat"))
            logs = log_chances(policy, seen, masks)
            cumulative = logs.softmax(1).cumsum(1)
            actions = torch.searchsorted(cumulative, (1 - torch.rand(ENVS, 1)) * cumulative[:, -1:])
            observations, _, ended, _, info = envs.step(actions.flatten().numpy())
            rewards = torch.zeros(ENVS)
            if ended.any():
                # The scores are 0 in the rows that play on.
                cash = torch.tensor(cast(dict[str, object], info["final_info"])["scores"]).float()
                rewards = lead(cash.gather(1, seats), cash).flatten()
            steps.append(Rollout(seen, masks, advice, actions, logs.gather(1, actions), rewards, torch.tensor(ended)))
        yield Rollout._make(map(torch.stack, zip(*steps, strict=True))), torch.from_numpy(observations)


@torch.no_grad()
def advantages_and_returns(critic: nn.Module, rollout: Rollout, last: Tensor) -> tuple[Tensor, Tensor]:
    values = torch.cat([critic(rollout.observations), critic(last)[None]]).squeeze(-1)
    gains = torch.zeros_like(values)
    for at in reversed(range(HORIZON)):
        gains[at] = rollout.rewards[at] - values[at] + ~rollout.ended[at] * (values[at + 1] + LAMBDA * gains[at + 1])
    advantages = gains[:-1].reshape(-1, 1)
    return (advantages - advantages.mean()) / advantages.std(), (gains + values)[:-1].reshape(-1, 1)


def improve(policy: nn.Module, critic: nn.Module, envs: nimonspoli.VectorEnv, steps: int, seed: int) -> None:
    optimizer = Adam([*policy.parameters(), *critic.parameters()], fused=True)
    updates, leads = -(-steps // (ENVS * HORIZON)), []
    for update, (rollout, last) in enumerate(islice(play(envs, policy, seed), updates)):
        optimizer.param_groups[0]["lr"] = RATE * (1 - update / updates)
        weight = PPO_WEIGHT if update >= WARM_UP * updates else 0
        advantages, returns = advantages_and_returns(critic, rollout, last)
        observations, masks, advice, actions, old, rewards, ended = (column.flatten(0, 1) for column in rollout)
        for rows in torch.split(torch.randperm(len(actions)), MINIBATCH):
            seen = observations[rows]
            logs = log_chances(policy, seen, masks[rows])
            ratios = (logs.gather(1, actions[rows]) - old[rows]).exp()
            gain = torch.min(ratios * advantages[rows], ratios.clamp(1 - CLIP, 1 + CLIP) * advantages[rows])
            gain = weight * gain + logs.gather(1, advice[rows])
            descend(optimizer, nn.functional.mse_loss(critic(seen), returns[rows]) - gain.mean())
        leads.append(rewards[ended])
        if (update + 1) % 20 == 0:
            print(f"{(update + 1) * ENVS * HORIZON:,} steps: a lead of M{1000 * torch.cat(leads).mean():.0f}")
            leads.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--imitate", type=int, default=100_000, help="decisions of expert to imitate")
    parser.add_argument("--steps", type=int, default=1_500_000, help="steps of PPO")
    parser.add_argument("--games", type=int, default=2000, help="games in each tournament")
    parser.add_argument("--seed", type=int, default=1, help="fixes the whole run")
    parser.add_argument("--out", default="policy.onnx", help="where to save the policy")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)

    envs = nimonspoli.VectorEnv(ENVS, opponents=OPPONENTS, adviser="expert")
    shown = nimonspoli.demonstrations("expert", options.imitate, seed=options.seed, opponents=OPPONENTS)
    observations, masks, actions = map(torch.from_numpy, shown)
    policy = Network(observations, 128, len(envs.action_names))
    imitate(policy, observations, masks, actions)
    improve(policy, Critic(observations, envs.observation_names), envs, options.steps, options.seed + 1)
    envs.close()

    sample, shapes = (observations[:2],), [{0: "batch"}]
    torch.onnx.export(
        policy.eval(),
        sample,
        options.out,
        input_names=["observation"],
        dynamic_shapes=shapes,
        external_data=False,
        verbose=False,
    )
    for rival in ("greedy", "expert"):
        result = nimonspoli.tournament([options.out, rival, rival, rival], games=options.games, seed="test")
        own = next(row for row in cast(list[dict[str, object]], result["standings"]) if row["agent"] == options.out)
        print(f"Against three {rival}: {own['winRate']:.1%} ({own['low']:.1%} to {own['high']:.1%})")


if __name__ == "__main__":
    main()
