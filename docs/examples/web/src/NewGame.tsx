import { type ReactElement, useState } from 'react';
import { createGame, isGameError, type RuleSet, ruleSets, type Seed, seedFromText } from 'royal-rendezvous';
import { nextRatedDeal } from 'royal-rendezvous/bots';
import { nextWinnableDeal } from 'royal-rendezvous/solver';
import type { Command } from './useGame';

const KINDS: Record<string, (rules: RuleSet) => Seed | undefined> = {
  Winnable: (rules) => nextWinnableDeal({ rules }),
  Easy: (rules) => nextRatedDeal({ rules, difficulty: 'easy' }),
  Hard: (rules) => nextRatedDeal({ rules, difficulty: 'hard' }),
  Any: () => undefined,
  // Swedish dates are written 2026-12-25, and this one is the player's own day.
  Daily: (rules) => nextWinnableDeal({ rules, from: seedFromText(new Date().toLocaleDateString('sv')) }),
};

export function NewGame({
  firstRules,
  send,
}: {
  firstRules: RuleSet;
  send: (command: Command) => void;
}): ReactElement {
  const [rules, setRules] = useState(firstRules);
  const [kind, setKind] = useState('Winnable');
  const [number, setNumber] = useState('');

  function start(): void {
    try {
      send({
        type: 'setGame',
        game: createGame({ rules, seed: kind in KINDS ? KINDS[kind](rules) : number }),
      });
    } catch (error) {
      if (!isGameError(error)) throw error;
      send({ notice: error.message });
    }
  }

  return (
    <form
      className="new-game"
      aria-label="New game"
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      <label>
        Rules
        <select name="rules" value={rules} onChange={(event) => setRules(event.target.value as RuleSet)}>
          {ruleSets.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label>
        Deal
        <select name="kind" value={kind} onChange={(event) => setKind(event.target.value)}>
          {[...Object.keys(KINDS), 'By number'].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      {!(kind in KINDS) && (
        <label className="wide">
          Deal number
          <input name="number" value={number} onChange={(event) => setNumber(event.target.value)} />
        </label>
      )}
      <button type="submit" className="wide">
        New game
      </button>
    </form>
  );
}
