// Times each reader of text on input that grows tenfold up to its limit. Linear time shows as a ratio near 10.

import * as engine from 'royal-rendezvous';
import { parseReply } from 'royal-rendezvous/bots';
import { machine } from './measure.js';

const game = engine.createGame({ seed: 1 });
const READERS = {
  seed: (seed) => engine.createGame({ seed }),
  cards: (cards) => engine.createGame({ cards }),
  card: (card) => engine.cardName(card),
  seedFromText: engine.seedFromText,
  parseActions: engine.parseActions,
  parseShareCode: engine.parseShareCode,
  loadGame: engine.loadGame,
  parseMove: (text) => engine.parseMove(game, text),
  parseReply: (text) => parseReply(game, text, engine.legalActions(game)),
};
const FILLERS = [
  '1',
  '1-',
  '1 ',
  '1.',
  '1-a ',
  'd ',
  ' ',
  '\n',
  ', ',
  '{',
  '[',
  '```',
  '%2',
  '#1 ',
  '{"',
  '{"move":"d"}',
  '<answer>',
  '<think>',
  'answer: ',
  '{"a":"',
  '[ ',
  '<|',
  'the ',
  '✅',
  '\\boxed{',
  '\nMove: ',
  '*',
  'QH of ',
  '\u0301\u0316',
  `a${'\u0301\u0316'.repeat(128)}`,
];

function worstMs(read, length) {
  const times = FILLERS.map((filler) => {
    const text = `1${filler.repeat((length - 2) / filler.length)}x`;
    const start = performance.now();
    try {
      read(text);
    } catch (error) {
      if (!engine.isGameError(error)) throw error;
    }
    return performance.now() - start;
  });
  return Math.max(...times);
}

console.log(machine);
for (const [name, read] of Object.entries(READERS)) {
  const times = [10_000, 100_000, 1_000_000].map((length) => worstMs(read, length));
  console.log(
    `${name}: ${times.map((ms) => ms.toFixed(1)).join(', ')} ms at 10 kB, 100 kB and 1 MB; last ratio ${(times[2] / times[1]).toFixed(0)}`,
  );
}
