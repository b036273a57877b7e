// Every hint in German, from its `details` alone. The compiler checks that no code is missing, and that each uses only
// its own fields.
import type { HintDetails } from 'royal-rendezvous/bots';
import { card, pile } from './names.js';

function what(details: HintDetails): string {
  if (details.kind === 'deal') return 'Gib eine Karte';
  return `Lege ${card(details.card)} von ${pile(details.source)} auf ${pile(details.pile)}`;
}

function advice(details: HintDetails): string {
  switch (details.code) {
    case 'only-move':
      return 'Nur Geben geht';
    case 'see-next-card':
      return 'So siehst du, was nachrückt';
    case 'bury-card':
      return `${card(details.wasteCard)} kann warten`;
    case 'play-from-waste':
      return 'So wird die Karte nicht begraben';
    case 'rescue-card':
      return `Das macht Platz für ${card(details.wasteCard)}`;
    case 'dig':
      return `So wird ${card(details.uncovered)} frei`;
    case 'sure-win':
      return 'Der Sieg ist sicher';
    case 'no-win':
      return 'Das Spiel ist nicht mehr zu gewinnen';
  }
}

function why(details: HintDetails): string {
  switch (details.reason) {
    case 'follower-waits':
      return `Sonst wartet ${card(details.passedOver.follower)} auf das zweite Exemplar von ${card(details.passedOver.card)}`;
    case 'other-pile-waits':
      return `Sonst wartet ${pile(details.passedOver.otherPile)} auf das zweite Exemplar von ${card(details.passedOver.card)}`;
    case 'twin-needs-place':
      return `Das zweite Exemplar von ${card(details.passedOver.card)} braucht den Platz auf ${pile(details.passedOver.action.to)}`;
    default:
      return advice(details);
  }
}

/** One sentence on what to play, and one on why. */
export function hintInGerman(details: HintDetails): string {
  return `${what(details)}. ${why(details)}.`;
}
