"""Royal Rendezvous as a Gymnasium environment, over `royal-rendezvous serve`."""

import json
import os
import shlex
import subprocess

import gymnasium as gym
import numpy as np

COMMAND = shlex.split(os.environ.get("ROYAL_RENDEZVOUS", "npx --no royal-rendezvous"))
OBSERVATION_SIZE = 472
ACTION_COUNT = 69


class Server:
    """One running `serve`. A list of requests gets a list of replies."""

    def __init__(self, rules: str = "standard", reserves: int = 16) -> None:
        arguments = [*COMMAND, "serve", "--rules", rules, "--reserves", str(reserves)]
        self.process = subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, requests: list[dict]) -> list[dict]:
        print(json.dumps(requests), file=self.process.stdin, flush=True)
        replies = json.loads(self.process.stdout.readline())
        for reply in replies if isinstance(replies, list) else [replies]:
            if "error" in reply:
                raise ValueError(reply["error"]["message"])
        return replies

    def close(self) -> None:
        if self.process.poll() is None:
            self.process.communicate()


class RoyalRendezvousEnv(gym.Env):
    """The reward is 1 for a win. An action that `info["action_mask"]` forbids changes nothing."""

    def __init__(self, rules: str = "standard", reserves: int = 16) -> None:
        self.observation_space = gym.spaces.Box(0, 1, (OBSERVATION_SIZE,), np.float32)
        self.action_space = gym.spaces.Discrete(ACTION_COUNT)
        self.server = Server(rules, reserves)

    def reset(self, *, seed: int | None = None, options: dict | None = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        deal = seed if seed is not None else self.np_random.integers(2**62)
        # As text, since JSON numbers lose digits past 2**53.
        [self.reply] = self.server.ask([{"method": "reset", "seed": str(deal)}])
        return self.observation(), self.info()

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, dict]:
        reward = 0.0
        if self.reply["actionMask"][action]:
            [self.reply] = self.server.ask([{"method": "step", "action": int(action)}])
            reward = float(self.reply["reward"])
        return self.observation(), reward, self.reply["terminated"], False, self.info()

    def observation(self) -> np.ndarray:
        return np.array(self.reply["observation"], np.float32)

    def info(self) -> dict:
        return {"action_mask": np.array(self.reply["actionMask"], np.int8)}

    def close(self) -> None:
        self.server.close()


gym.register("RoyalRendezvous-v0", entry_point=RoyalRendezvousEnv)
