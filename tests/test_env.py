import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from gamenight import IllegalMove
from gamenight.envs import knuknfutz_v0


# PettingZoo warns of the Dict observations that its own card games use for their action masks.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent"
)
@pytest.mark.parametrize("players", [2, 4, 8])
def test_pettingzoos_api_test(players):
    api_test(knuknfutz_v0.env(players, {"deck": "surprise", "rounds": 1}), num_cycles=300)


def test_pettingzoos_seed_test():
    seed_test(knuknfutz_v0.env, num_cycles=100)


def test_the_mask_is_exactly_what_is_legal_and_the_winner_is_rewarded():
    env, rng, rewards = (
        knuknfutz_v0.env(2, {"deck": "surprise", "rounds": 1}, "ansi"),
        np.random.default_rng(0),
        {},
    )
    env.reset(seed=1)
    assert env.render().count("#") == 18
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, _ = env.last()
        if not over:
            for action in np.flatnonzero(observation["action_mask"] == 0):
                with pytest.raises(IllegalMove):
                    env.step(action)
        env.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))
    (winner,) = env.unwrapped._match.summary()["winners"]
    assert rewards == {f"player_{winner}": 0.5, f"player_{1 - winner}": -0.5}
