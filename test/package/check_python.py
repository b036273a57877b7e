"""Runs Gymnasium's own checks on the Python example, and tries what a careless learner does."""

import os
import subprocess
import time
import unittest

import gymnasium as gym
import numpy as np
from gymnasium.utils.env_checker import check_env
from royal_env import MAX_MASKED_ACTIONS, RoyalRendezvousEnv

NAME = "RoyalRendezvous-v0"


class Checks(unittest.TestCase):
    def test_check_env(self):
        with gym.make(NAME, render_mode="ansi") as env:
            check_env(env.unwrapped)

    def test_options_masks_and_render(self):
        with RoyalRendezvousEnv(render_mode="ansi") as env:
            env.reset(options={"deal": 1, "rules": "strict", "reserves": 12})
            self.assertEqual(np.flatnonzero(env.action_masks())[:2].tolist(), [0, 19])
            self.assertEqual(env.step(19)[4]["cardsPlayed"], 1)
            self.assertRegex(env.render(), r"Strict rules.*\nStock: 79 cards")

    def test_masked_actions_truncate(self):
        with RoyalRendezvousEnv() as env:
            env.reset(seed=1)
            steps = [env.step(1) for _ in range(MAX_MASKED_ACTIONS)]
            self.assertEqual([step[3] for step in steps[-2:]], [False, True])
            self.assertEqual(steps[-1][4]["truncated_by"], "masked actions")

    def test_a_server_that_fails_gives_its_own_message(self):
        with self.assertRaisesRegex(RuntimeError, 'no rule set "poker"'):
            RoyalRendezvousEnv(rules="poker")
        with RoyalRendezvousEnv() as env, self.assertRaisesRegex(RuntimeError, "ended with code -9"):
            env.server.process.kill()
            env.reset()

    def test_close_ends_a_server_whose_pipe_is_still_held(self):
        env = RoyalRendezvousEnv()
        with subprocess.Popen(["sleep", "600"], pass_fds=[env.server.process.stdin.fileno()]) as holder:
            env.close()
            holder.kill()
        with self.assertRaises(ProcessLookupError):
            os.killpg(env.server.process.pid, 0)

    def test_the_vector_plays_as_single_games_do(self):
        ours, theirs = (gym.make_vec(NAME, 2, mode) for mode in ["vector_entry_point", "sync"])
        self.addCleanup(ours.close)
        self.addCleanup(theirs.close)
        _, infos = ours.reset(seed=5)
        theirs.reset(seed=5)
        while not ours.has_ended.any():
            actions = infos["action_mask"].argmax(axis=1)
            step = ours.step(actions)
            np.testing.assert_equal(step, theirs.step(actions))
            infos = step[4]
        ended = ours.has_ended.argmax()
        self.assertEqual(ours.step(np.zeros(2, np.int64))[4]["cardsPlayed"][ended], 0)

    def test_a_masked_random_policy_never_misses(self):
        with gym.make(NAME) as env:
            _, info = env.reset(seed=1)
            start, steps = time.perf_counter(), 3000
            for _ in range(steps):
                _, _, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
                self.assertEqual(info["masked_actions"], 0)
                if terminated:
                    _, info = env.reset()
            print(f"singly: {steps / (time.perf_counter() - start):.0f} steps a second")


if __name__ == "__main__":
    unittest.main(warnings="error")
