"""Royal Rendezvous for Gymnasium: one game as an `Env`, or many as a `VectorEnv` over one server."""

from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from server import Message, Server

OBSERVATION_SIZE = 472
ACTION_COUNT = 69
# An episode is truncated after this many masked actions in a row.
MAX_MASKED_ACTIONS = 100

Observation = NDArray[np.float32]
Info = dict[str, Any]


def make_spaces() -> tuple[gym.spaces.Box, gym.Space[Any]]:
    return gym.spaces.Box(0, 1, (OBSERVATION_SIZE,), np.float32), gym.spaces.Discrete(ACTION_COUNT)


def reset_request(game: int, deal: int, options: Info | None) -> Message:
    """`options` may name the `rules`, the number of `reserves` and the `deal`, for this episode alone."""
    given = options or {}
    variant = {"rules": given.get("rules"), "reserveCount": given.get("reserves", given.get("reserveCount"))}
    # As text, since JSON numbers lose digits past 2**53.
    request = {"method": "reset", "game": game, "seed": str(given.get("deal", deal))}
    return request | {name: value for name, value in variant.items() if value is not None}


class Episode:
    """What is known of one game on the server."""

    def __init__(self, game: int, reply: Message) -> None:
        self.game = game
        self.reply = reply
        self.masked_actions = 0

    def request(self, action: Any) -> Message | None:
        """The request for an action. A masked one needs none: it changes nothing, and is counted."""
        if not 0 <= action < ACTION_COUNT:
            raise ValueError(f"An action is a number from 0 to {ACTION_COUNT - 1}, not {action}.")
        if self.reply["actionMask"][int(action)]:
            self.masked_actions = 0
            return {"method": "step", "game": self.game, "action": int(action)}
        self.masked_actions += 1
        return None

    def mask(self) -> NDArray[np.bool_]:
        return np.array(self.reply["actionMask"], np.bool_)

    def result(self) -> tuple[Observation, float, bool, bool, Info]:
        reward = 0.0 if self.masked_actions else float(self.reply["reward"])
        terminated = self.reply["terminated"]
        truncated = not terminated and self.masked_actions >= MAX_MASKED_ACTIONS
        info: Info = {
            "action_mask": self.mask().astype(np.int8),
            "cardsPlayed": self.reply["info"]["cardsPlayed"],
            "masked_actions": self.masked_actions,
        }
        if truncated:
            info["truncated_by"] = "masked actions"
        return np.array(self.reply["observation"], np.float32), reward, terminated, truncated, info


class RoyalRendezvousEnv(gym.Env[Observation, np.int64]):
    """The reward is 1 for a win. An action that `action_masks()` forbids changes nothing."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012, as Gymnasium declares it

    def __init__(self, rules: str = "standard", reserves: int = 16, render_mode: str | None = None) -> None:
        self.observation_space, self.action_space = make_spaces()
        self.render_mode = render_mode
        self.server = Server(rules, reserves)
        self.current: Episode | None = None

    @property
    def episode(self) -> Episode:
        if self.current is None:
            raise gym.error.ResetNeeded("Call reset first.")
        return self.current

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        deal = seed if seed is not None else int(self.np_random.integers(2**62))
        [reply] = self.server.ask([reset_request(0, deal, options)])
        self.current = Episode(0, reply)
        observation, *_, info = self.current.result()
        return observation, info

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Info]:
        if request := self.episode.request(action):
            [self.episode.reply] = self.server.ask([request])
        return self.episode.result()

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. Maskable learners call this."""
        return self.episode.mask()

    def render(self) -> Any:
        if self.render_mode != "ansi":
            return None
        return self.server.ask([{"method": "render", "game": self.episode.game}])[0]["text"]

    def close(self) -> None:
        self.server.close()


class RoyalRendezvousVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Many games in one exchange, which is much faster. A game that has ended is dealt afresh at its next step."""

    metadata = {**RoyalRendezvousEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self, num_envs: int = 1, rules: str = "standard", reserves: int = 16, render_mode: str | None = None
    ) -> None:
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_observation_space, self.single_action_space = make_spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.episodes: dict[int, Episode] = {}
        self.has_ended = np.zeros(num_envs, np.bool_)
        self.server = Server(rules, reserves)

    def reset(self, *, seed: int | list[int] | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """A list gives each game its deal, and one number deals from there on. `reset_mask` picks the games."""
        deals = list(range(seed, seed + self.num_envs)) if isinstance(seed, int) else seed
        if deals is not None and len(deals) != self.num_envs:
            raise ValueError(f"Give {self.num_envs} seeds, not {len(deals)}.")
        super().reset(seed=deals[0] if deals else None)
        games = np.flatnonzero((options or {}).get("reset_mask", np.ones(self.num_envs))).tolist()
        self.exchange([reset_request(game, deals[game] if deals else self.new_deal(), options) for game in games])
        observations, *_, infos = self.results()
        return observations, infos

    def step(self, actions: NDArray[np.int64]) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        if not self.episodes:
            raise gym.error.ResetNeeded("Call reset first.")
        requests = [
            reset_request(game, self.new_deal(), None) if has_ended else self.episodes[game].request(action)
            for game, (action, has_ended) in enumerate(zip(actions, self.has_ended, strict=True))
        ]
        self.exchange([request for request in requests if request])
        return self.results()

    def action_masks(self) -> NDArray[np.bool_]:
        return np.stack([self.episodes[game].mask() for game in range(self.num_envs)])

    def render(self) -> Any:
        if self.render_mode != "ansi":
            return None
        replies = self.server.ask([{"method": "render", "game": game} for game in range(self.num_envs)])
        return tuple(reply["text"] for reply in replies)

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "server"):
            self.server.close()

    def new_deal(self) -> int:
        return int(self.np_random.integers(2**62))

    def exchange(self, requests: list[Message]) -> None:
        for request, reply in zip(requests, self.server.ask(requests), strict=True):
            self.episodes[request["game"]] = Episode(request["game"], reply)

    def results(self) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        results = [self.episodes[game].result() for game in range(self.num_envs)]
        infos: Info = {}
        for game, result in enumerate(results):
            infos = self._add_info(infos, result[-1], game)
        observations, rewards, terminations, truncations = (np.array([each[at] for each in results]) for at in range(4))
        self.has_ended = terminations | truncations
        return observations, rewards, terminations, truncations, infos


gym.register(
    "RoyalRendezvous-v0",
    entry_point=f"{__name__}:RoyalRendezvousEnv",
    vector_entry_point=f"{__name__}:RoyalRendezvousVectorEnv",
)
