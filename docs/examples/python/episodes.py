"""What Python knows of the games on a server. Both environments play through this."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray
from server import Message, Server

ACTION_COUNT = 69
# An episode is truncated after this many masked actions in a row.
MAX_MASKED_ACTIONS = 100
# The options of `reset`, with the server's names for them.
OPTIONS = {"deal": "seed", "rules": "rules", "reserves": "reserveCount"}

Observation = NDArray[np.float32]
Info = dict[str, Any]


def reset_request(game: int, deal: int, options: Info | None) -> Message:
    request: Message = {"seed": deal}
    for name, value in (options or {}).items():
        if value is None:
            continue
        if name not in OPTIONS:
            raise ValueError(f'There is no option "{name}". The options are: {", ".join(OPTIONS)}.')
        request[OPTIONS[name]] = int(value) if isinstance(value, Integral) else str(value)
    # The deal goes as text, since JSON numbers lose digits past 2**53.
    return request | {"method": "reset", "game": game, "seed": str(request["seed"])}


@dataclass(frozen=True)
class Episode:
    """One game, as of the server's last reply."""

    reply: Message
    steps: int = 0
    masked_actions: int = 0

    @property
    def reward(self) -> float:
        return 0.0 if self.masked_actions else float(self.reply["reward"])

    @property
    def terminated(self) -> bool:
        return bool(self.reply["terminated"])

    @property
    def truncated(self) -> bool:
        return not self.terminated and self.masked_actions >= MAX_MASKED_ACTIONS

    def observation(self) -> Observation:
        return np.array(self.reply["observation"], np.float32)

    def mask(self) -> NDArray[np.bool_]:
        return np.array(self.reply["actionMask"], np.bool_)

    def info(self) -> Info:
        info = {**self.reply["info"], "action_mask": self.mask().astype(np.int8), "masked_actions": self.masked_actions}
        if self.truncated:
            info["truncated_by"] = "masked actions"
        return info


class Episodes:
    """Games numbered from 0, on one server.

    An exchange may be cut short at any point, and nobody then knows what the server has played. So each exchange
    forgets the episodes first, and puts them back as its last act. They are either the server's, or gone.
    """

    def __init__(self, count: int, rules: str, reserves: int) -> None:
        self.games = range(count)
        self.known: dict[int, Episode] = {}
        self.server = Server(rules, reserves)

    def __getitem__(self, game: int) -> Episode:
        if game not in self.known:
            raise gym.error.ResetNeeded("Call reset first. A call that was interrupted or failed ends every episode.")
        return self.known[game]

    def step_request(self, game: int, action: Any) -> Message:
        if not 0 <= action < ACTION_COUNT:
            raise ValueError(f"An action is a number from 0 to {ACTION_COUNT - 1}, not {action}.")
        is_legal = self[game].reply["actionMask"][int(action)]
        return {"method": "step" if is_legal else "masked", "game": game, "action": int(action)}

    def advance(self, requests: list[Message]) -> None:
        """Resets and steps games. A masked action changes nothing, so it is counted and not sent."""
        known, self.known = self.known, {}
        replies = iter(self.server.ask([request for request in requests if request["method"] != "masked"]))
        for request in requests:
            game = request["game"]
            if request["method"] == "reset":
                known[game] = Episode(next(replies))
            elif request["method"] == "step":
                known[game] = Episode(next(replies), known[game].steps + 1)
            else:
                known[game] = Episode(known[game].reply, known[game].steps + 1, known[game].masked_actions + 1)
        self.known = known

    def advise(self) -> list[int]:
        going = [game for game in self.games if not self[game].terminated]
        replies = self.query("advise", going)
        return [replies[game]["action"] if game in replies else 0 for game in self.games]

    def render(self) -> list[str]:
        return [reply["text"] for reply in self.query("render", list(self.games)).values()]

    def query(self, method: str, games: list[int]) -> dict[int, Message]:
        """Asks about games, and changes none."""
        for game in games:
            self[game]  # Raises for a game that needs a reset.
        known, self.known = self.known, {}
        replies = self.server.ask([{"method": method, "game": game} for game in games])
        self.known = known
        return dict(zip(games, replies, strict=True))
