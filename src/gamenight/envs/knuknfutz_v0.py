"""KnukNFutz as a PettingZoo AEC environment."""

import json
from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, cast

import numpy as np

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers
except ImportError as error:
    raise ImportError('This needs the rl extra. In a clone of gamenight, run: pip install ".[rl]"') from error

from gamenight.engine.errors import IllegalMove
from gamenight.engine.game import CHANCE
from gamenight.engine.phrases import as_phrase
from gamenight.envs.knuknfutz_encoding import all_moves, encode
from gamenight.games.knuknfutz.rules.view import KnukNFutzView
from gamenight.match import Match

__all__ = ["env"]


def env(players: int = 4, options: Mapping[str, Any] | None = None, render_mode: str | None = None) -> Any:
    """One episode is a whole game, with the options of a `Match`."""
    return wrappers.OrderEnforcingWrapper(_KnukNFutz(players, options, render_mode))


def _key(move: Mapping[str, Any]) -> str:
    return json.dumps(move, sort_keys=True)


class _KnukNFutz(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "knuknfutz_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(self, players: int, options: Mapping[str, Any] | None, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._options = options
        self._rng = Random()
        self._deal()
        self._moves = [all_moves(seat, players) for seat in range(players)]
        self._actions = {_key(move): action for moves in self._moves for action, move in enumerate(moves)}
        size, actions = len(encode(self._view(0))), len(self._moves[0])
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                {
                    "observation": spaces.Box(-1, 1, (size,), np.float32),
                    "action_mask": spaces.Box(0, 1, (actions,), np.int8),
                }
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self._deal()
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(len(self._moves[seat]), np.int8)
        mask[[self._actions[_key(move)] for move in self._match.legal_moves(seat)]] = 1
        return {"observation": encode(self._view(seat)), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        moves = self._moves[self.possible_agents.index(agent)]
        if action is None or not 0 <= action < len(moves):
            raise IllegalMove(as_phrase(f"An action is a number from 0 to {len(moves) - 1}."))
        self._match.apply(moves[action])
        self._move_on()

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        layout = self._match.view(None)["layout"]
        marks = {None: "", "down": "#"}
        rows = [
            " |".join(
                "".join(f"{marks.get(face, face)!s:>6.5}" for face in grid[top : top + 3])
                for grid in layout["grids"]
            )
            for top in (0, 3, 6)
        ]
        return "\n".join(
            [*rows, f"{self.agent_selection} to {layout['step']}; discard: {layout['discards'][-1:]}"]
        )

    def close(self) -> None:
        """There is nothing to release."""

    def _view(self, seat: int) -> KnukNFutzView:
        return cast(KnukNFutzView, self._match.view(seat))

    def _deal(self) -> None:
        self._match = Match("knuknfutz", self.possible_agents, self._options)
        self._match.apply(self._match.chance(self._rng))

    def _move_on(self) -> None:
        while (waiting_on := self._match.waiting_on()) == [CHANCE]:
            self._match.apply(self._match.chance(self._rng))
        if waiting_on:
            self.agent_selection = self.possible_agents[cast(int, waiting_on[0])]
            return
        winners = self._match.summary()["winners"]
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = (seat in winners) / len(winners) - 1 / len(self.possible_agents)
            self.terminations[agent] = True
        self._accumulate_rewards()
