"""Royal Rendezvous for Gymnasium: one game as an `Env`, or many as a `VectorEnv` over one server."""

from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from episodes import ACTION_COUNT, Episodes, Info, Observation, reset_request
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray
from server import Message

OBSERVATION_SIZE = 472
DEALS_TO_DRAW_FROM = 2**62


def make_spaces() -> tuple[gym.spaces.Box, gym.Space[Any]]:
    return gym.spaces.Box(0, 1, (OBSERVATION_SIZE,), np.float32), gym.spaces.Discrete(ACTION_COUNT)


def choose_deal(seed: int | None, random: np.random.Generator) -> int:
    return int(random.integers(DEALS_TO_DRAW_FROM)) if seed is None else seed


class RoyalRendezvousEnv(gym.Env[Observation, np.int64]):
    """The reward is 1 for a win. An action that `action_masks()` forbids changes nothing."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012, as Gymnasium declares it

    def __init__(self, rules: str = "standard", reserves: int = 16, render_mode: str | None = None) -> None:
        self.observation_space, self.action_space = make_spaces()
        self.render_mode = render_mode
        self.episodes = Episodes(1, rules, reserves)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self.episodes.advance([reset_request(0, choose_deal(seed, self.np_random), options)])
        return self.episodes[0].observation(), self.episodes[0].info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Info]:
        self.episodes.advance([self.episodes.step_request(0, action)])
        episode = self.episodes[0]
        return episode.observation(), episode.reward, episode.terminated, episode.truncated, episode.info()

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action. Maskable learners call this."""
        return self.episodes[0].mask()

    def advise(self) -> int:
        """The action that strongBot would play, or 0 once the game is over."""
        return self.episodes.advise()[0]

    def render(self) -> Any:
        return self.episodes.render()[0] if self.render_mode == "ansi" else None

    def close(self) -> None:
        self.episodes.server.close()


class RoyalRendezvousVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """The games of a `SyncVectorEnv` over the single `Env`, but all in one exchange, which is faster."""

    metadata = {**RoyalRendezvousEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        rules: str = "standard",
        reserves: int = 16,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.max_episode_steps = max_episode_steps
        self.single_observation_space, self.single_action_space = make_spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.games = range(num_envs)
        # One for each game, so that its deals depend on its own seed alone.
        self.randoms = [np.random.default_rng() for _ in self.games]
        self.episodes = Episodes(num_envs, rules, reserves)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """A list gives each game its seed, and one number counts up from there. `reset_mask` picks the games."""
        seeds = range(seed, seed + self.num_envs) if isinstance(seed, int) else seed
        if seeds is None:
            seeds = [None] * self.num_envs
        options = dict(options or {})
        mask = np.asarray(options.pop("reset_mask", [True] * self.num_envs))
        if len(seeds) != self.num_envs:
            raise ValueError(f"Give {self.num_envs} seeds, not {len(seeds)}.")
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans.")
        games = np.flatnonzero(mask).tolist()
        self.episodes.advance([self.reset_request(game, seeds[game], options) for game in games])
        return self.observations(), self.infos(games)

    def step(self, actions: NDArray[np.int64]) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """A game that has ended ignores its action, and is dealt afresh."""
        requests = [
            self.reset_request(game) if self.has_ended(game) else self.episodes.step_request(game, action)
            for game, action in zip(self.games, actions, strict=True)
        ]
        self.episodes.advance(requests)
        rewards = np.array([self.episodes[game].reward for game in self.games])
        terminations = np.array([self.episodes[game].terminated for game in self.games])
        truncations = np.array([self.is_truncated(game) for game in self.games])
        return self.observations(), rewards, terminations, truncations, self.infos(self.games)

    def action_masks(self) -> NDArray[np.bool_]:
        return np.stack([self.episodes[game].mask() for game in self.games])

    def advise(self) -> NDArray[np.int64]:
        return np.array(self.episodes.advise(), np.int64)

    def render(self) -> Any:
        return tuple(self.episodes.render()) if self.render_mode == "ansi" else None

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium may also close a vector whose server failed to start.
        if hasattr(self, "episodes"):
            self.episodes.server.close()

    def reset_request(self, game: int, seed: int | None = None, options: Info | None = None) -> Message:
        if seed is not None:
            self.randoms[game], _ = seeding.np_random(seed)
        return reset_request(game, choose_deal(seed, self.randoms[game]), options)

    def is_truncated(self, game: int) -> bool:
        episode = self.episodes[game]
        # As in `gym.make`, -1 also means no limit.
        return episode.truncated or 0 < (self.max_episode_steps or 0) <= episode.steps

    def has_ended(self, game: int) -> bool:
        return self.episodes[game].terminated or self.is_truncated(game)

    def observations(self) -> Observation:
        return np.stack([self.episodes[game].observation() for game in self.games])

    def infos(self, games: Iterable[int]) -> Info:
        infos: Info = {}
        for game in games:
            infos = self._add_info(infos, self.episodes[game].info(), game)
        return infos


gym.register(
    "RoyalRendezvous-v0",
    entry_point=f"{__name__}:RoyalRendezvousEnv",
    vector_entry_point=f"{__name__}:RoyalRendezvousVectorEnv",
)
