import { faceNumber } from '../cards/packed.js';
import { MAX_RESERVES } from '../rules/counts.js';
import { FOUNDATION_COUNT } from '../rules/pile-numbers.js';
import { At, type CompactGame } from './compact-game.js';

/** The offset of each section in the array that `Simulator.observe` writes. */
enum Seen {
  StockSize = 0,
  WasteSize = 1,
  Reserves = 2,
  Heights = 18,
  Unseen = 34,
  Waste = 86,
  End = 162,
}

export function writeCardNumbers({ memory }: CompactGame, buffer: Record<number, number>): void {
  const [stockSize, wasteSize] = [memory[At.StockSize], memory[At.WasteSize]];
  for (let at = 0; at < Seen.End; at++) buffer[at] = 0;
  buffer[Seen.StockSize] = stockSize;
  buffer[Seen.WasteSize] = wasteSize;
  for (let at = 0; at < MAX_RESERVES; at++)
    buffer[Seen.Reserves + at] = faceNumber(memory[At.Sources + 1 + at]);
  for (let at = 0; at < FOUNDATION_COUNT; at++) buffer[Seen.Heights + at] = memory[At.Heights + at];
  for (let at = 0; at < stockSize; at++) buffer[Seen.Unseen + faceNumber(memory[At.Stock + at]) - 1]++;
  for (let depth = 0; depth < wasteSize && Seen.Waste + depth < Seen.End; depth++) {
    buffer[Seen.Waste + depth] = faceNumber(memory[At.Waste + wasteSize - depth]);
  }
}
