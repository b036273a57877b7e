"""Learns a small linear policy by the cross-entropy method, and tries it against greedyBot on fresh deals."""

import contextlib
import json
import subprocess
import time

import numpy as np
from episodes import ACTION_COUNT, Observation
from numpy.typing import NDArray
from royal_env import RoyalRendezvousVectorEnv
from server import COMMAND

GENERATIONS, CANDIDATES, ELITE, DEALS_EACH = 8, 24, 6, 10
TRAINING_DEALS, TEST_DEALS = 10**9, range(32000, 32000 + CANDIDATES * DEALS_EACH)

# Action 0 deals, and 1 + kind * 17 + source plays a card. Source 0 is the waste, and kind 0 a straight pile.
KIND, SOURCE = np.divmod(np.arange(ACTION_COUNT) - 1, 17)
WASTE_RANK_FLAGS = slice(15, 28)
RANKS_FROM_SEVEN = np.arange(13) - 6
FEATURE_COUNT = 5
ALL_CARDS = 92
# Added to the spread of the candidates, so that the search does not settle too soon.
EXTRA_SPREAD = 0.2

Weights = NDArray[np.float64]


def choose(weights: Weights, observations: Observation, masks: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Each game's legal action with the best score. How good a deal is depends on the card that it would bury."""
    flags = observations[:, WASTE_RANK_FLAGS]
    scores = np.outer(weights[:, 3], SOURCE == 0) + np.outer(weights[:, 4], KIND == 0)
    scores[:, 0] = weights[:, 0] + weights[:, 1] * (flags @ RANKS_FROM_SEVEN) + weights[:, 2] * ~flags.any(axis=1)
    return np.asarray(np.where(masks, scores, -np.inf).argmax(axis=1))


def play(envs: RoyalRendezvousVectorEnv, weights: Weights, deals: list[int]) -> tuple[NDArray[np.int64], int]:
    """Plays each row of weights on its deal. Gives the cards that each played, and the number of steps."""
    observations, _ = envs.reset(seed=deals)
    cards = np.zeros(len(deals), np.int64)
    is_going = np.ones(len(deals), np.bool_)
    steps = 0
    while is_going.any():
        observations, _, terminations, _, infos = envs.step(choose(weights, observations, envs.action_masks()))
        cards[is_going] = infos["cardsPlayed"][is_going]
        is_going &= ~terminations
        steps += len(deals)
    return cards, steps


def learn(envs: RoyalRendezvousVectorEnv) -> Weights:
    random = np.random.default_rng(1)
    mean, spread = np.zeros(FEATURE_COUNT), np.ones(FEATURE_COUNT)
    for generation in range(GENERATIONS):
        candidates = random.normal(mean, spread, (CANDIDATES, FEATURE_COUNT))
        first = TRAINING_DEALS + generation * DEALS_EACH
        deals = list(range(first, first + DEALS_EACH)) * CANDIDATES
        cards, _ = play(envs, candidates.repeat(DEALS_EACH, axis=0), deals)
        scores = cards.reshape(CANDIDATES, DEALS_EACH).mean(axis=1)
        elite = candidates[np.argsort(scores, kind="stable")[-ELITE:]]
        mean, spread = elite.mean(axis=0), elite.std(axis=0) + EXTRA_SPREAD
        print(f"generation {generation + 1}: {scores.mean():.1f} cards played")
    return mean


def main() -> None:
    count = len(TEST_DEALS)
    with contextlib.closing(RoyalRendezvousVectorEnv(count)) as envs:
        weights = learn(envs)
        start = time.perf_counter()
        cards, steps = play(envs, np.tile(weights, (count, 1)), list(TEST_DEALS))
        print(f"in batches of {count}: {steps / (time.perf_counter() - start):.0f} steps a second")

    flags = ["--bot", "greedy", "--from", str(TEST_DEALS.start), "--count", str(count), "--json"]
    greedy = json.loads(subprocess.check_output([*COMMAND, "simulate", *flags]))
    wins = np.count_nonzero(cards == ALL_CARDS)
    print(f"of {count} fresh deals, the policy won {wins} and greedyBot {greedy['wins']}")
    if wins / count <= greedy["interval"][1]:
        raise SystemExit("That is not clearly better.")


if __name__ == "__main__":
    main()
