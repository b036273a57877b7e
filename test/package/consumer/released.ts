// A program written against the first release. It must compile and run against every later one, changed only by
// the steps in CHANGELOG.md.
import * as engine from 'royal-rendezvous';
import * as bots from 'royal-rendezvous/bots';
import * as solver from 'royal-rendezvous/solver';

function same(actual: unknown, expected: unknown): void {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(`Expected ${wanted}, but got ${got}.`);
}

function codeOf(call: () => unknown): engine.ErrorCode | undefined {
  try {
    call();
  } catch (error) {
    if (engine.isGameError(error)) return error.code;
  }
  return undefined;
}

// No released union grows or shrinks: users switch over them and key records by them.
type Equal<A, B> = [A, B] extends [B, A] ? true : false;
type Misfit = 'wrong-suit' | 'pile-complete' | 'wrong-rank' | 'king-too-early';
type Refusal = Misfit | 'malformed-action' | 'no-such-pile' | 'game-over' | 'empty-stock' | 'empty-source';
type Invalid =
  'argument' | 'rules' | 'seed' | 'card' | 'position' | 'state' | 'notation' | 'save' | 'share-code';
type OtherError = 'input-too-large' | 'wrong-deck' | 'newer-version' | 'not-a-view';
type Advice = 'only-move' | 'see-next-card' | 'bury-card' | 'play-from-waste' | 'rescue-card' | 'dig';
type CardEvent = 'cardDealt' | 'cardPlayed' | 'reserveFilled';
type Blame = 'found' | 'still-winnable' | 'never-winnable' | 'unwinnable' | 'unknown';
export const unions: [
  Equal<engine.RefusalCode, Refusal>,
  Equal<engine.ErrorCode, Refusal | `invalid-${Invalid}` | OtherError>,
  Equal<engine.RuleSet, 'standard' | 'strict' | 'classic' | 'pysol'>,
  Equal<engine.GameStatus, 'playing' | 'won' | 'lost'>,
  Equal<engine.GameState['version'], 1>,
  Equal<engine.FoundationKind, 'straight' | 'odd' | 'even' | 'king'>,
  Equal<engine.PileId, 'stock' | 'waste' | engine.ReserveId | `${engine.FoundationKind}-${engine.Suit}`>,
  Equal<
    engine.ReducerAction['type'],
    'deal' | 'moveToFoundation' | 'playTurn' | 'undo' | 'redo' | 'restart' | 'setGame'
  >,
  Equal<engine.GameEvent['type'], CardEvent | 'gameStarted' | 'foundationCompleted' | 'gameWon' | 'gameLost'>,
  Equal<bots.HintCode, Advice | 'sure-win' | 'no-win'>,
  Equal<bots.Difficulty, 'easy' | 'medium' | 'hard'>,
  Equal<solver.SolveResult['verdict'], 'winnable' | 'unwinnable' | 'unknown'>,
  Equal<solver.LosingAction['verdict'], Blame>,
] = [true, true, true, true, true, true, true, true, true, true, true, true, true];

// Values that users build by hand need no new field but `details`.
const rank: engine.Rank = 3;
const face: engine.Face = { rank, suit: 'diamonds' };
const details = { reason: 'game-won' } as const;
const refusal: engine.ActionCheck = { ok: false, code: 'game-over', message: 'No.', details };
export const tap: engine.Tap = refusal;
export const error: engine.GameError = Object.assign(new Error('No.'), {
  code: 'game-over' as const,
  details,
});
export const advice: bots.Hint = {
  action: engine.deal(),
  code: 'only-move',
  message: '',
  winChance: 1,
  details: { kind: 'deal', code: 'only-move', reason: 'only-move' },
};
export const fault: bots.Fault = { deal: '1', step: 1, message: '' };
export const statistics: solver.SolveStatistics = { nodes: 0, runs: 0 };
const interval: bots.Interval = [0, 1];
const score: bots.Score = {
  wins: 1,
  undecided: 0,
  faultCount: 0,
  winRate: 1,
  interval,
  lostDeals: [],
  faults: [],
};
const range: bots.DealRange = { from: '1', count: 1 };
const rival: bots.Comparison = { ...score, bothWon: 1, lead: 0, leadInterval: interval };
const stored: bots.ArenaResult = { ...score, label: '', rules: 'standard', ranges: [range], games: 1, rival };
same(bots.mergeResults([stored]).wins, 1);

// The engine. Its functions are passed to `map` and `reduce`, so they can take no new parameter.
const seed: engine.Seed = '#1';
const settings = { seed, rules: engine.ruleSets[0] };
const start: engine.GameState = engine.createGame(settings satisfies engine.GameOptions);
const source: engine.Source = 'reserve-0';
const target: engine.FoundationId = 'odd-diamonds';
const actions: engine.Action[] = [engine.deal(), engine.moveToFoundation(source, target)];
const game = actions.reduce(engine.applyAction, start);
const { rules, waste, reserves, foundations, stock } = game;
const table: engine.Table = { rules, waste, reserves, foundations };
const view: engine.PlayerView = { ...table, stockCount: 75, log: [] };
const games: engine.StateOrView[] = [game, engine.playerView(game)];
const cards: engine.CardList = engine.formatCards([...start.reserves, ...[...start.stock].reverse()]);
const position: engine.Position = { stock, waste, reserves, foundations };

same(engine.createGame({ cards }).stock, start.stock);
same(engine.legalActions(engine.createGame({ position })), engine.legalActions(view));
same(games.map(engine.gameStatus), ['playing', 'playing']);
same(
  games.map(engine.formatTable)[1].split('\n')[6],
  '[JS]     [5H]     [JC]     [KH]     [5S]     [5H]     [KC]     [KC]',
);
same(games.map(engine.progress)[1] satisfies engine.Progress, {
  onFoundations: 13,
  fraction: 1 / 92,
  steps: 2,
});
same(games.map(engine.playedActions).map(engine.formatActions).map(engine.parseActions)[1], actions);
same(games.map(engine.finishingActions), [null, null]);
same((games.map(engine.unseenCards)[1] satisfies engine.Card[]).length, 75);
same([game].map(engine.undo).map(engine.redo), [game]);
same([game].map(engine.restart), [start]);
same([engine.canUndo(game), engine.canRedo(game), engine.canRestart(game)], [true, false, true]);
same([game].map(engine.saveGame).map(engine.loadGame).map(engine.validateState), [game]);
same([game].map(engine.formatShareCode).map(engine.parseShareCode), [game]);
same(actions.reduce<engine.GameState>(engine.gameReducer, start), game);
same(
  (engine.ruleSets.map(engine.tableLayout) satisfies engine.PilePlace[][]).map(({ length }) => length),
  [34, 34, 30, 34],
);
same(
  (engine.movementsBetween(start, game) satisfies engine.Movement[]).map(({ to }) => to),
  ['waste', target, source],
);
same(engine.checkAction(start, actions[1]), { ok: true });
same(engine.tapAction(start, source), { ok: true, action: actions[1] });
same(engine.destinations(start, source), [target]);
same(engine.neededCard(start, target), face);
same(engine.pileCards(start, source), [{ id: '3D-1', ...face }]);
same([[face].map(engine.cardName), [source].map(engine.pileName)], [['3 of diamonds'], ['reserve 1']]);
same(engine.describePile(game, 'stock'), 'stock: 75 cards');
same(game.log.map(engine.describeEvent)[1], 'Dealt the Jack of spades.');
same(['2026-12-25'].map(engine.seedFromText), ['68912653362838264477']);
const random: engine.Random = engine.seededRandom(42);
same(random() * 2 ** 32, 3378679890);
same(engine.sampleState(engine.playerView(game), random).stock.length, 75);
same(
  codeOf(() => engine.createGame({ seed: -1 })),
  'invalid-seed',
);
same(
  codeOf(() => engine.applyAction(game, actions[1])),
  'wrong-suit',
);

// The solver.
const limits: solver.SolveOptions = { maxNodes: 100_000, timeLimitMs: 60_000 };
const result = solver.solve(game, limits);
same(
  result.verdict === 'winnable' && engine.gameStatus(result.actions.reduce(engine.applyAction, game)),
  'won',
);
same(
  (solver.solveActions(game) satisfies solver.ActionVerdict[]).map(({ action }) => action),
  engine.legalActions(game),
);
same(solver.findLosingAction(game), { verdict: 'still-winnable' });
same(solver.nextWinnableDeal({ from: 5647, rules } satisfies solver.DealSearchOptions), '5648');
const patient: solver.SolveAsyncOptions = {
  signal: new AbortController().signal,
  onProgress: ({ nodes }) => nodes,
};
solver.solveAsync(game, patient).then(({ verdict }) => same(verdict, 'winnable'));

// The bots.
const ladder: bots.Bot[] = [bots.randomBot, bots.greedyBot, bots.lowCardBot, bots.strongBot, bots.expertBot];
for (const bot of ladder) same(engine.checkAction(game, bot(view, random)).ok, true);
same(
  [view].map(bots.hint).map((each) => each && engine.checkAction(game, each.action).ok),
  [true],
);
const ceiling: bots.Player = { solve: solver.solve };
const run: bots.ArenaOptions = {
  count: 3,
  from: 5645,
  skip: 1,
  rules,
  rival: bots.greedyBot,
  label: 'ceiling',
};
same(bots.runArena(ceiling, run).lostDeals, ['5647']);
same([start].map(bots.rateDeal) satisfies bots.DealRating[], [{ difficulty: 'hard', winRate: 0.34 }]);
same(bots.nextRatedDeal({ difficulty: 'easy', from: 32000 } satisfies bots.RatedDealOptions), '32003');

const simulator = new bots.Simulator(start);
const buffer: bots.NumberBuffer = new Int32Array(bots.Simulator.observationSize);
same([bots.Simulator.actionCount, buffer.length, simulator.listActions(buffer)], [69, 162, 6]);
same([simulator.play(0), simulator.fromAction(actions[1]), simulator.toAction(19)], [true, 19, actions[1]]);
same([simulator.play(19), simulator.toState(), simulator.status()], [true, game, 'playing']);
simulator.observe(buffer);
same([buffer[0], buffer[1], buffer[2]], [75, 0, 24]);
simulator.maskActions(buffer);
same(buffer[0], 1);
const copy = new bots.Simulator(view);
copy.copyFrom(simulator);
same(copy.key(), simulator.key());
copy.reshuffle(random);
same([copy.key() === simulator.key(), copy.takeBack()], [false, true]);
