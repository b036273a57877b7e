import { type ReactElement, useEffect, useRef, useState } from 'react';
import { describeRules, type RuleSet, ruleSets } from 'royal-rendezvous';
import { LoadError } from '../coach/jobs';
import { type GameList, gameOf } from '../games/list';
import { OfferButton } from '../OfferButton';
import { RELOAD } from '../panel/waiting';
import type { Offer } from '../session/message';
import { type Kind, startGame } from '../session/start-game';

const KINDS: Record<Kind, string> = {
  Winnable: 'Proven to have a win',
  Daily: 'The same for everyone today',
  Easy: 'Most players win it',
  Hard: 'Few players win it',
  Any: 'Just shuffled',
  'By number': 'A deal that you know',
};
const RESERVE_COUNTS = [16, 15, 14, 13, 12, 11, 10, 9, 8];

/**
 * The variant of the most recent game that the player chose. Shared and daily games are skipped, since their rules are
 * fixed.
 */
function lastChoice({ games }: GameList): { rules: RuleSet; reserveCount: number } {
  const { rules, reserveCount } = describeRules(
    gameOf(games.find(({ origin }) => origin.kind !== 'Link' && origin.kind !== 'Daily')) ?? undefined,
  );
  return { rules, reserveCount };
}

/**
 * The form for starting a game. Closing or changing the form cancels its search for a deal, so a late result is never
 * shown.
 */
export function NewGame({ list, onDone }: { list: GameList; onDone: () => void }): ReactElement {
  const [variant, setVariant] = useState(() => lastChoice(list));
  const [kind, setKind] = useState<Kind>('Winnable');
  const [number, setNumber] = useState('');
  const [status, setStatus] = useState<{ text: string; offer?: Offer }>({ text: '' });
  const search = useRef<AbortController | null>(null);
  useEffect(() => () => search.current?.abort(), []);

  function cancel(): void {
    search.current?.abort();
    setStatus({ text: '' });
  }

  function start(): void {
    cancel();
    search.current = new AbortController();
    setStatus({ text: 'Looking for a deal…', offer: { label: 'Cancel', run: cancel } });
    startGame(kind, variant, number, search.current.signal).then(onDone, (error) =>
      setStatus({ text: error.message, offer: error instanceof LoadError ? RELOAD : undefined }),
    );
  }

  return (
    <form
      onChange={cancel}
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      <fieldset className="kinds" aria-label="Kind of deal">
        {(Object.keys(KINDS) as Kind[]).map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="kind"
              value={name}
              checked={kind === name}
              onChange={() => setKind(name)}
            />
            <b>{name}</b>
            <small>{KINDS[name]}</small>
          </label>
        ))}
      </fieldset>
      <fieldset className="variant" hidden={kind === 'Daily'}>
        <label>
          Rules
          <select
            name="rules"
            value={variant.rules}
            onChange={({ target }) => setVariant({ ...variant, rules: ruleSets[target.selectedIndex] })}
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
            value={variant.reserveCount}
            onChange={({ target }) => setVariant({ ...variant, reserveCount: Number(target.value) })}
          >
            {RESERVE_COUNTS.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        {kind === 'By number' && (
          <label className="number">
            Deal number
            <input name="number" value={number} onChange={({ target }) => setNumber(target.value)} />
          </label>
        )}
      </fieldset>
      <footer>
        <p role="alert">{status.text}</p>
        {status.offer && <OfferButton {...status.offer} />}
        <button type="submit" className="primary">
          Start
        </button>
      </footer>
    </form>
  );
}
