"""Runs Gymnasium's own checks on the Python example, and tries what a careless learner does."""

import time
import unittest
from contextlib import closing

import gymnasium as gym
import numpy as np
from episodes import MAX_MASKED_ACTIONS
from gymnasium.utils.env_checker import check_env, data_equivalence
from royal_env import RoyalRendezvousEnv

NAME = "RoyalRendezvous-v0"


class Single(unittest.TestCase):
    def test_check_env(self):
        with gym.make(NAME, render_mode="ansi") as env:
            check_env(env.unwrapped)

    def test_options_masks_and_render(self):
        with gym.make(NAME, render_mode="ansi") as env:
            env.reset(options={"deal": 1, "rules": "strict", "reserves": np.int64(12)})
            self.assertEqual(np.flatnonzero(env.unwrapped.action_masks())[:2].tolist(), [0, 19])
            self.assertEqual(env.step(19)[4]["cardsPlayed"], 1)
            self.assertRegex(env.render(), r"Strict rules.*\nStock: 79 cards")

    def test_an_unknown_option_is_refused(self):
        with gym.make(NAME) as env:
            for options in [{"num_reserves": 10}, {"seed": 1}, {"logger": object()}]:
                with self.assertRaisesRegex(ValueError, "no option .* deal, rules, reserves"):
                    env.reset(options=options)
            np.testing.assert_equal(env.reset(seed=1, options={"deal": None, "own": None}), env.reset(seed=1))

    def test_masked_actions_truncate(self):
        with RoyalRendezvousEnv() as env:
            env.reset(seed=1)
            steps = [env.step(1) for _ in range(MAX_MASKED_ACTIONS)]
            self.assertEqual([step[3] for step in steps[-2:]], [False, True])
            self.assertEqual(steps[-1][4]["truncated_by"], "masked actions")

    def test_a_lost_episode_names_its_deal(self):
        with RoyalRendezvousEnv(reserves=8) as env:
            env.reset(seed=1)
            start, terminated = env.reset(), False
            while not terminated:
                _, reward, terminated, _, info = env.step(env.action_masks().argmax())
            self.assertEqual(reward, 0)
            np.testing.assert_equal(env.reset(options={"deal": info["deal"]}), start)

    def test_following_the_advice_wins(self):
        with RoyalRendezvousEnv() as env:
            env.reset(seed=1)
            terminated = False
            while not terminated:
                _, reward, terminated, _, info = env.step(env.advise())
                self.assertEqual(info["masked_actions"], 0)
            self.assertEqual([reward, env.advise()], [1, 0])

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


class Vector(unittest.TestCase):
    """Every call goes to our vector and to Gymnasium's `SyncVectorEnv`, and must give the same."""

    def make(self, **options):
        self.ours, self.theirs = (gym.make_vec(NAME, 2, mode, **options) for mode in ["vector_entry_point", "sync"])
        self.addCleanup(self.ours.close)
        self.addCleanup(self.theirs.close)
        self.random = np.random.default_rng(1)

    def same(self, ours, theirs):
        np.testing.assert_equal(ours, theirs)
        self.assertTrue(data_equivalence(ours, theirs, exact=True), "The types differ.")
        return ours

    def reset(self, seed=None, **options):
        return self.same(self.ours.reset(seed=seed, options=options), self.theirs.reset(seed=seed, options=options))

    def step(self, actions):
        return self.same(self.ours.step(actions), self.theirs.step(actions))

    def play(self, count):
        """Plays at random, with some masked actions among the legal ones."""
        steps = []
        for _ in range(count):
            masks = self.same(self.ours.action_masks(), np.stack(self.theirs.call("action_masks")))
            steps.append(self.step((self.random.random(masks.shape) + 0.9 * masks).argmax(axis=1)))
        return steps

    def test_whole_games_and_the_deals_after_them(self):
        self.make(rules="strict", reserves=12, render_mode="ansi")
        self.reset(5, reserves=8)
        steps = self.play(450)
        self.assertTrue((sum(step[2].astype(int) for step in steps) >= 2).all())
        self.assertTrue(any(step[4]["masked_actions"].any() for step in steps))
        self.same(self.ours.render(), self.theirs.render())

    def test_each_game_has_its_own_seed(self):
        self.make()
        deals = []
        for seeds in [[1, 2], [1, 3], [1, None]]:
            self.reset(seeds)
            deals.append(self.reset()[1]["deal"])
        self.assertEqual([len(set(column)) for column in zip(*deals, strict=True)], [1, 3])

    def test_reset_mask_and_a_step_limit(self):
        self.make(max_episode_steps=50)
        self.reset(1)
        self.play(20)
        _, infos = self.reset([8, 9], reset_mask=np.array([False, True]))
        self.assertEqual(infos["_action_mask"].tolist(), [False, True])
        self.assertEqual(self.play(30)[-1][3].tolist(), [True, False])
        # The game that has just ended is left out, so its next step must still deal it afresh.
        self.reset(reset_mask=np.array([False, True]))
        self.assertEqual(self.play(51)[-1][3].tolist(), [True, False])
        self.reset(reset_mask=np.array([True, False]))
        self.play(5)

    def test_truncation_by_masked_actions(self):
        self.make()
        self.reset(1)
        steps = [self.step(np.array([1, 0])) for _ in range(MAX_MASKED_ACTIONS + 2)]
        self.assertEqual(steps[MAX_MASKED_ACTIONS - 1][4]["truncated_by"][0], "masked actions")

    def test_advice(self):
        self.make()
        self.reset(1)
        rewards = 0
        for _ in range(200):
            rewards += self.step(self.same(self.ours.advise(), np.array(self.theirs.call("advise"))))[1]
        self.assertEqual(rewards.tolist(), [1, 1])

    def test_bad_arguments_change_nothing(self):
        self.make()
        self.reset(1)
        for call in [
            lambda: self.ours.step(np.array([0, 69])),
            lambda: self.ours.step(np.array([0])),
            lambda: self.ours.reset(seed=[1]),
            lambda: self.ours.reset(options={"reset_mask": np.array([0, 1])}),
        ]:
            self.assertRaises(ValueError, call)
        self.play(5)

    def test_a_reset_that_is_half_refused_ends_every_episode(self):
        with closing(gym.make_vec(NAME, 2)) as envs:
            envs.reset(seed=1)
            self.assertRaises(ValueError, envs.reset, seed=[3, 10**300])
            self.assertRaises(gym.error.ResetNeeded, envs.step, np.array([0, 0]))
