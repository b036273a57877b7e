// Hints as an integrator would translate them, from `details` alone. The compiler checks that no code or reason is
// missing, and that each uses only its own fields.
import type { Face, PileId } from 'royal-rendezvous';
import type { HintDetails } from 'royal-rendezvous/bots';

const SUITS: Record<string, string> = { clubs: 'Kreuz', spades: 'Pik', hearts: 'Herz', diamonds: 'Karo' };
const RANKS: Record<number, string> = { 1: 'Ass', 11: 'Bube', 12: 'Dame', 13: 'König' };
const PILES: Record<string, string> = {
  waste: 'Ablage',
  straight: 'Reihe',
  odd: 'Ungerade',
  even: 'Gerade',
  king: 'Königsplatz',
};

const card = (face: Face) => `${SUITS[face.suit]} ${RANKS[face.rank] ?? face.rank}`;

function pile(id: PileId): string {
  const [kind = '', rest = ''] = id.split('-');
  if (kind === 'reserve') return `Reserve ${Number(rest) + 1}`;
  return `${PILES[kind]} ${SUITS[rest] ?? ''}`.trim();
}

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
      return `Sonst wartet ${card(details.passedOver.follower)} auf die zweite ${card(details.passedOver.card)}`;
    case 'other-pile-waits':
      return `Sonst wartet ${pile(details.passedOver.otherPile)} auf die zweite ${card(details.passedOver.card)}`;
    case 'twin-needs-place':
      return `Die zweite ${card(details.passedOver.card)} braucht den Platz auf ${pile(details.passedOver.action.to)}`;
    default:
      return advice(details);
  }
}

export function hintInGerman(details: HintDetails): string {
  return `${what(details)}. ${why(details)}.`;
}
