import { expect, test } from 'vitest';
import {
  Environment,
  encodeView,
  lowCardBot,
  policyBot,
  runArena,
  runArenaAsync,
  Simulator,
} from '../../src/bots.js';
import {
  applyAction,
  createGame,
  gameStatus,
  playerView,
  progress,
  ruleSets,
  seededRandom,
} from '../../src/index.js';
import { after, anyState, check, playOut, thrown } from '../support/games.js';

test('the cheap reads agree with the observation', () => {
  check(100, anyState, (state) => {
    const simulator = new Simulator(state);
    const seen = Array(Simulator.observationSize);
    simulator.observe(seen);
    const list = (length, read) => Array.from({ length }, (_, at) => read(at));
    expect(simulator.stockSize()).toBe(seen[0]);
    expect(simulator.wasteSize()).toBe(seen[1]);
    expect(list(16, (at) => simulator.cardAt(at + 1))).toEqual(seen.slice(2, 18));
    expect(list(16, (at) => simulator.foundationSize(at))).toEqual(seen.slice(18, 34));
    expect(simulator.cardAt(0)).toBe(seen[86]);
    expect(list(76, (at) => simulator.wasteCard(at))).toEqual(seen.slice(86));
    expect(simulator.cardsPlayed()).toBe(progress(state).onFoundations - 12);
  });
  expect(
    [0, 1, 20, 68, 69].map((action) => [Simulator.kindOf(action), Simulator.sourceOf(action)].join()),
  ).toEqual(['-1,-1', '0,0', '1,2', '3,16', '-1,-1']);
});

test('the key of a view ignores the order of the stock, and nothing else', () => {
  const simulator = new Simulator(createGame({ seed: 1 }));
  const [key, viewKey] = [simulator.key(), simulator.viewKey()];
  simulator.reshuffle(seededRandom(1));
  expect(simulator.key()).not.toBe(key);
  expect(simulator.viewKey()).toBe(viewKey);
  simulator.play(0);
  expect(simulator.viewKey()).not.toBe(viewKey);
});

test('a rollout plays exactly as lowCardBot does', () => {
  check(60, anyState, (state) => {
    const simulator = new Simulator(state);
    let game = state;
    while (gameStatus(game) === 'playing') game = applyAction(game, lowCardBot(playerView(game)));
    expect(simulator.rollOut()).toEqual(gameStatus(game));
    expect(simulator.toState()).toEqual(game);
  });
});

const policy = (observation, mask) => (observation[10] > 0.05 ? mask.lastIndexOf(1) : mask.indexOf(1));

test('a policy plays the same games in the environment and in the arena', async () => {
  const environment = new Environment({ rules: 'pysol' });
  let [wins, cards] = [0, 0];
  for (let seed = 1; seed <= 20; seed++) {
    let step = environment.reset({ seed });
    while (!step.terminated) {
      expect(step.reward === 0 && step.observation.every((value) => value >= 0 && value <= 1)).toBe(true);
      step = environment.step(policy(step.observation, step.actionMask));
    }
    wins += step.reward;
    cards += step.info.cardsPlayed;
  }
  const options = { rules: 'pysol', from: 1, count: 20 };
  const result = runArena(policyBot(policy), options);
  expect(result.wins).toEqual(wins);
  expect(result.meanCardsPlayed).toEqual(cards / 20);
  expect(wins).toBeGreaterThan(0);
  expect(
    await runArenaAsync(
      policyBot(async (...given) => policy(...given)),
      options,
    ),
  ).toEqual(result);
});

test('an observation tells the variants apart, and one seed fixes a run', () => {
  const environment = new Environment();
  const starts = ruleSets.flatMap((rules) =>
    [8, 15, 16].map((reserveCount) => environment.reset({ seed: 1, rules, reserveCount }).observation),
  );
  expect(new Set(starts.map((each) => each.slice(0, 9).join())).size).toBe(12);
  expect(starts[0].length).toEqual(Environment.observationSize);
  const run = () =>
    [environment.reset({ seed: 7 }), environment.reset(), environment.reset()].map(({ info }) => info.deal);
  expect(run()).toEqual(run());
  expect(new Set(run()).size).toBe(3);
});

test("the environment's actions are the simulator's, and a masked one changes nothing", () => {
  const [environment, simulator, mask] = [
    new Environment(),
    new Simulator(createGame({ seed: 1 })),
    new Uint8Array(69),
  ];
  environment.reset({ seed: 1 });
  expect(thrown(() => environment.step(1)).details.reason).toBe('masked-action');
  simulator.play(0);
  simulator.maskActions(mask);
  const { actionMask, observation } = environment.step(0n);
  expect(actionMask).toEqual(mask);
  // The Jack of spades: its suit and rank on the waste, one copy unseen, and the other on top.
  expect([11 + 1, 11 + 4 + 10, 316 + 23, 368 + 23, 420 + 23].map((at) => observation[at])).toEqual([
    1, 1, 0.5, 1, 0,
  ]);
});

test('an episode from any state goes as the episode from its deal, and encodeView gives what both see', () => {
  const start = createGame({ seed: 3, rules: 'strict', reserveCount: 10 });
  const [dealt, resumed, simulator] = [new Environment(), new Environment(), new Simulator(start)];
  let step = dealt.reset({ seed: 3, rules: 'strict', reserveCount: 10 });
  const seen = ({ observation, actionMask }) => ({ observation, actionMask });
  while (!step.terminated) {
    const game = JSON.parse(JSON.stringify(simulator.toState()));
    expect(resumed.reset({ game })).toEqual(step);
    expect(encodeView(playerView(game))).toEqual(seen(step));
    const action = policy(step.observation, step.actionMask);
    simulator.play(action);
    step = dealt.step(action);
    expect(resumed.step(action)).toEqual(step);
  }
  expect(encodeView(playerView(simulator.toState()))).toEqual(seen(step));
  expect(thrown(() => encodeView(start)).code).toBe('not-a-view');
});

test('a state is no part of the run of deals, and one with no deal number has an empty one', () => {
  const numbered = createGame({ seed: 5, reserveCount: 9 });
  const [plain, mixed] = [new Environment(), new Environment()];
  for (const environment of [plain, mixed]) environment.reset({ seed: 7 });
  for (const [game, deal] of [
    [numbered, '5'],
    [createGame({ position: numbered }), ''],
  ]) {
    expect(mixed.reset({ game }).info.deal).toEqual(deal);
    expect(mixed.step(0).info.deal).toEqual(deal);
    expect(mixed.reset()).toEqual(plain.reset());
  }
});

test('reset refuses what cannot start an episode, and keeps the one that it has', () => {
  const game = createGame({ seed: 1 });
  const environment = new Environment();
  expect(thrown(() => environment.reset({ state: game })).details.reason).toBe('unknown-option');
  environment.reset({ game, rules: 'standard', reserveCount: 16 });
  const codes = [
    { game: playerView(game) },
    { game: null },
    { game: playOut(game).at(-1) },
    { game, seed: 1 },
    { game, rules: 'strict' },
    { game, reserveCount: 8 },
  ].map((options) => thrown(() => environment.reset(options)).code);
  expect(codes).toEqual([
    'invalid-state',
    'invalid-state',
    'game-over',
    ...Array(3).fill('invalid-argument'),
  ]);
  expect(environment.step(0).observation).toEqual(encodeView(playerView(after('d', game))).observation);
});
