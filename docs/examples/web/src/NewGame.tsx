import { type ReactElement, useEffect, useState } from 'react';
import {
  createGame,
  describeRules,
  type GameState,
  type RuleSet,
  ruleSets,
  seedFromText,
} from 'royal-rendezvous';
import { runJob } from './jobs';
import { begin, findGame, notify } from './session';
import type { Entry } from './storage';

const KINDS = ['Winnable', 'Easy', 'Hard', 'Any', 'Daily', 'By number'];
const RESERVE_COUNTS = [16, 15, 14, 13, 12, 11, 10, 9, 8];

async function makeGame(
  kind: string,
  variant: { rules: RuleSet; reserveCount: number },
  number: string,
): Promise<Entry> {
  const entry = (label: string, seed?: string): Entry => ({ game: createGame({ ...variant, seed }), label });
  if (kind === 'Any') return entry('');
  if (kind === 'By number') return entry('', number);
  if (kind === 'Winnable') return entry(kind, await runJob('deal', variant));
  if (kind !== 'Daily')
    return entry(kind, await runJob('deal', { ...variant, difficulty: kind === 'Easy' ? 'easy' : 'hard' }));

  // Swedish dates are written 2026-12-25, and this one is the player's own day.
  const seed = await runJob('deal', { ...variant, from: seedFromText(new Date().toLocaleDateString('sv')) });
  const begun = findGame(
    ({ game }) =>
      game.seed === seed && game.rules === variant.rules && game.reserves.length === variant.reserveCount,
  );
  return begun ?? entry(kind, seed);
}

/** The choices for the next game. Its rules and reserves follow the game on the table. */
export function NewGame({ game }: { game: GameState }): ReactElement {
  const [rules, setRules] = useState(game.rules);
  const [reserveCount, setReserveCount] = useState(game.reserves.length);
  const [kind, setKind] = useState(KINDS[0]);
  const [number, setNumber] = useState('');
  useEffect(() => {
    setRules(game.rules);
    setReserveCount(game.reserves.length);
  }, [game.rules, game.reserves.length]);

  async function start(): Promise<void> {
    notify('Looking for a deal…');
    try {
      begin(await makeGame(kind, { rules, reserveCount }, number));
      document.querySelector<HTMLElement>('[data-pile="stock"]')?.focus();
    } catch (error) {
      notify((error as Error).message);
    }
  }

  return (
    <form
      id="new-game"
      aria-label="Choices for a new game"
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      <label>
        Next deal
        <select name="kind" value={kind} onChange={(event) => setKind(event.target.value)}>
          {KINDS.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        Rules
        <select
          name="rules"
          value={rules}
          onChange={(event) => setRules(ruleSets[event.target.selectedIndex])}
        >
          {ruleSets.map((name) => (
            <option key={name} value={name}>
              {describeRules(name).label}
            </option>
          ))}
        </select>
      </label>
      <label>
        Reserves
        <select
          name="reserves"
          value={reserveCount}
          onChange={(event) => setReserveCount(Number(event.target.value))}
        >
          {RESERVE_COUNTS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      {kind === 'By number' && (
        <label className="number">
          Deal number
          <input name="number" value={number} onChange={(event) => setNumber(event.target.value)} />
        </label>
      )}
    </form>
  );
}
