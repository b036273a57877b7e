"""Learns a small linear policy by the cross-entropy method, and tries it against greedyBot on fresh deals."""

import json
import subprocess
import time

import numpy as np
from royal_env import ACTION_COUNT, COMMAND, Server

GENERATIONS, CANDIDATES, ELITE, DEALS_EACH = 8, 24, 6, 10
TRAINING_DEALS, TEST_DEALS = 10**9, range(32000, 32300)

# Action 0 deals, and 1 + kind * 17 + source plays a card. Source 0 is the waste, and kind 0 a straight pile.
KIND, SOURCE = np.divmod(np.arange(ACTION_COUNT) - 1, 17)
IS_DEAL = np.arange(ACTION_COUNT) == 0
WASTE_RANK_FLAGS = slice(15, 28)
MIDDLE_FLAG = 6
FEATURE_COUNT = 5
# Added to the spread of the candidates, so that the search does not settle too soon.
EXTRA_SPREAD = 0.2


def choose(weights: np.ndarray, reply: dict) -> int:
    """The legal action with the best score. How good a deal is depends on the card that it would bury."""
    flags = reply["observation"][WASTE_RANK_FLAGS]
    is_empty = 1 not in flags
    rank = 0 if is_empty else flags.index(1) - MIDDLE_FLAG
    deal = weights[0] + weights[1] * rank + weights[2] * is_empty
    scores = np.where(IS_DEAL, deal, weights[3] * (SOURCE == 0) + weights[4] * (KIND == 0))
    return int(np.argmax(np.where(reply["actionMask"], scores, -np.inf)))


def play(server: Server, games: list[tuple[np.ndarray, int]]) -> tuple[list[dict], int]:
    """Plays each policy on its deal, all in step. Gives the last replies, and the number of steps."""
    replies = server.ask([{"method": "reset", "game": at, "seed": deal} for at, (_, deal) in enumerate(games)])
    steps = 0
    while going := [at for at, reply in enumerate(replies) if not reply["terminated"]]:
        requests = [{"method": "step", "game": at, "action": choose(games[at][0], replies[at])} for at in going]
        for at, reply in zip(going, server.ask(requests)):
            replies[at] = reply
        steps += len(going)
    return replies, steps


def learn(server: Server) -> np.ndarray:
    random = np.random.default_rng(1)
    mean, spread = np.zeros(FEATURE_COUNT), np.ones(FEATURE_COUNT)
    for generation in range(GENERATIONS):
        candidates = random.normal(mean, spread, (CANDIDATES, FEATURE_COUNT))
        first = TRAINING_DEALS + generation * DEALS_EACH
        replies, _ = play(server, [(each, first + deal) for each in candidates for deal in range(DEALS_EACH)])
        cards = np.reshape([reply["info"]["cardsPlayed"] for reply in replies], (CANDIDATES, -1)).mean(axis=1)
        elite = candidates[np.argsort(cards, kind="stable")[-ELITE:]]
        mean, spread = elite.mean(axis=0), elite.std(axis=0) + EXTRA_SPREAD
        print(f"generation {generation + 1}: {cards.mean():.1f} cards played")
    return mean


def main() -> None:
    server = Server()
    weights = learn(server)
    start = time.perf_counter()
    replies, steps = play(server, [(weights, deal) for deal in TEST_DEALS])
    print(f"in batches of {len(TEST_DEALS)}: {steps / (time.perf_counter() - start):.0f} steps a second")
    server.close()

    flags = ["--bot", "greedy", "--from", str(TEST_DEALS.start), "--count", str(len(TEST_DEALS)), "--json"]
    greedy = json.loads(subprocess.check_output([*COMMAND, "simulate", *flags]))
    wins = sum(reply["reward"] for reply in replies)
    print(f"of {len(TEST_DEALS)} fresh deals, the policy won {wins} and greedyBot {greedy['wins']}")
    if wins / len(TEST_DEALS) <= greedy["interval"][1]:
        raise SystemExit("That is not clearly better.")


if __name__ == "__main__":
    main()
