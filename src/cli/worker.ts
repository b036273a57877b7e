import { parentPort, workerData } from 'node:worker_threads';
import { type Player, runArena } from '../bots/index.js';
import type { VariantOptions } from '../index.js';
import { solve } from '../solver/index.js';
import { loadBot } from './players.js';

/** What every thread of a simulation plays. */
export interface Job {
  readonly bot: string;
  readonly rival: string | undefined;
  readonly variant: VariantOptions;
  readonly from: string | undefined;
  readonly maxNodes: number | undefined;
  readonly label: string;
}

const { bot, rival, variant, from, maxNodes, label } = workerData as Job;

async function loadPlayer(name: string): Promise<Player> {
  return name === 'solver' ? { solve: (state) => solve(state, { maxNodes }) } : loadBot(name);
}

const player = await loadPlayer(bot);
const options = { ...variant, from, label, rival: rival === undefined ? undefined : await loadPlayer(rival) };

parentPort?.on('message', ({ skip, count }: { skip: number; count: number }) => {
  parentPort?.postMessage(runArena(player, { ...options, skip, count }));
});
