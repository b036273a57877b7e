import { useDrag } from '@use-gesture/react';
import { type ComponentProps, type CSSProperties, type ReactElement, useRef } from 'react';
import { cardParts, pileName, type TablePile } from 'royal-rendezvous';
import { shortName } from '../words';

/** A press that slides no further than this is a tap. */
const TAP_PIXELS = 20;
const SECOND_CLICK = 2;

export interface Offset {
  readonly x: number;
  readonly y: number;
}

interface Props
  extends Pick<ComponentProps<'button'>, 'className' | 'aria-label' | 'tabIndex' | 'onFocus' | 'onKeyDown'> {
  readonly pile: TablePile;
  readonly onTap: () => void;
  /** Its card is this far from home, or has been let go. */
  readonly onCarry: (offset: Offset | null) => void;
  readonly onDrop: (offset: Offset) => void;
}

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
      {pile.foundationKind}
      {pile.needed && (
        <b className={cardParts(pile.needed).color}>{pile.isShut ? 'shut' : shortName(pile.needed)}</b>
      )}
    </span>
  );
}

/**
 * One button over a pile's card, label and chip. The buttons tile the table, so every touch has one owner. Each pile
 * has a gesture of its own, so fingers on different piles do not disturb each other.
 */
export function Pile({ pile, onTap, onCarry, onDrop, ...button }: Props): ReactElement {
  const press = useRef({ pointerId: 0, isSecondClick: false, isDrag: false });
  const gesture = useDrag(
    ({ event, last, tap, intentional, xy: [x, y], initial: [startX, startY] }) => {
      const { type, pointerId } = event as PointerEvent;
      if (type === 'pointerdown') press.current = { pointerId, isSecondClick: false, isDrag: false };
      press.current.isDrag = intentional && !last;
      const offset = { x: x - startX, y: y - startY };
      if (type === 'pointerup' && !tap) onDrop(offset);
      // A card is refilled at once, so the second click of a double click would play another. The stock takes them all.
      if (type === 'pointerup' && tap && (!press.current.isSecondClick || pile.kind === 'stock')) onTap();
      onCarry(press.current.isDrag ? offset : null);
    },
    { filterTaps: true, tapsThreshold: TAP_PIXELS, triggerAllEvents: true, pointer: { keys: false } },
  );
  return (
    <button
      {...button}
      {...gesture()}
      type="button"
      data-pile={pile.id}
      data-at={pile.kind}
      style={{ '--row': pile.row, '--column': pile.column } as CSSProperties}
      // Only a mouse reports this before it lets go, so it never costs a finger its tap.
      onMouseDown={({ detail }) => {
        press.current.isSecondClick = detail === SECOND_CLICK;
      }}
      // The gesture follows one finger. Another that comes and goes beside it has tapped.
      onPointerUpCapture={({ pointerId, pointerType }) => {
        if (pointerType === 'touch' && pointerId !== press.current.pointerId && !press.current.isDrag)
          onTap();
      }}
      // A click with no count comes from a key, or from a screen reader.
      onClickCapture={({ detail }) => detail === 0 && onTap()}
    >
      <Label pile={pile} />
    </button>
  );
}
