"""Runs Gymnasium's own checks on the environment, and times single steps."""

import time

import gymnasium as gym
import royal_env  # noqa: F401, since importing it registers the environment
from gymnasium.utils.env_checker import check_env

STEPS = 5000

with gym.make("RoyalRendezvous-v0") as env:
    check_env(env.unwrapped)
    _, info = env.reset(seed=1)
    start = time.perf_counter()
    for _ in range(STEPS):
        _, _, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        if terminated:
            _, info = env.reset()
    print(f"check_env passes; singly: {STEPS / (time.perf_counter() - start):.0f} steps a second")
