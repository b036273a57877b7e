import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import { cardParts, pileName, type TablePile } from 'royal-rendezvous';
import { shortName } from '../words';

function Label({ pile }: { pile: TablePile }): ReactElement {
  if (pile.kind === 'reserve')
    return <span className="label">{pileName(pile.id).replace('reserve ', '')}</span>;
  if (pile.kind !== 'foundation')
    return (
      <span className="label">
        {pile.kind} <i>{pile.count}</i>
      </span>
    );
  return (
    <span className="label">
      <span>{pile.foundationKind}</span>
      {pile.needed && (
        <b translate="no" className={cardParts(pile.needed).color}>
          {pile.isShut ? 'shut' : shortName(pile.needed)}
        </b>
      )}
    </span>
  );
}

/**
 * The button for one pile, which covers its card and its label. The buttons leave no gaps, so every touch hits exactly
 * one pile.
 */
export function Pile({ pile, ...button }: { pile: TablePile } & ComponentProps<'button'>): ReactElement {
  return (
    <button
      {...button}
      type="button"
      data-pile={pile.id}
      data-at={pile.kind}
      style={{ '--row': pile.row, '--column': pile.column } as CSSProperties}
    >
      <Label pile={pile} />
    </button>
  );
}
