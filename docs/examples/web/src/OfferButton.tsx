import type { ComponentProps, ReactElement } from 'react';
import type { Offer } from './session/message';

/** Draws an offer as a button. Any other properties are passed on to the button. */
export const OfferButton = ({
  label,
  run,
  isPrimary,
  ...rest
}: Offer & ComponentProps<'button'>): ReactElement => (
  <button type="button" className={isPrimary ? 'primary' : undefined} onClick={run} {...rest}>
    {label}
  </button>
);
