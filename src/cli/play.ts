import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { createGame, type GameState, loadGame, saveGame } from '../index.js';
import { EXIT, isMistake, refuse } from './exit.js';
import { readText, writeAtomically } from './files.js';
import { type Flags, readVariantFlags } from './flags.js';
import { loadBot } from './players.js';
import { KEYS, respond } from './prompt.js';
import { clearScreen, print, printTable, warn, wrap } from './terminal.js';
import { watch } from './watch.js';

async function open(seed: string | undefined, flags: Flags): Promise<GameState> {
  const { save } = flags;
  const variant = readVariantFlags(flags);
  if (save === undefined || !existsSync(save)) return createGame({ seed, ...variant });
  const saved = loadGame(await readText(save));
  const asked = createGame({ seed, rules: variant.rules ?? saved.rules });
  const hasSameReserves = (variant.reserveCount ?? saved.reserves.length) === saved.reserves.length;
  if (asked.rules !== saved.rules || !hasSameReserves || (seed !== undefined && asked.seed !== saved.seed)) {
    refuse(`${save} holds another game. Resume it with no deal, --rules or --reserves, or save elsewhere.`);
  }
  return saved;
}

function store(game: GameState, file: string | undefined): void {
  if (file !== undefined) writeAtomically(file, `${saveGame(game)}\n`);
}

function show(game: GameState, message: string): void {
  clearScreen();
  print(`Royal Rendezvous${game.seed ? `, deal ${game.seed}` : ''}. Type ? for the keys.\n`);
  printTable(game);
  print(`\n${message.split('\n').map(wrap).join('\n')}`);
}

export async function playCommand([seed]: string[], flags: Flags): Promise<number> {
  const bot = flags.bot === undefined ? null : await loadBot(flags.bot);
  let game = await open(seed, flags);
  let file = flags.save;
  store(game, file);
  if (bot) return watch(game, bot, (next) => store(next, file));

  const carryOut = (line: string): void => {
    const saving = /^save(?:\s+|$)["']?(.*?)["']?$/i.exec(line);
    if (saving) {
      const name = saving[1] || (file ?? refuse('Name a file: save FILE'));
      if (name !== file && existsSync(name)) refuse(`${name} exists already. Choose another name.`);
      store(game, name);
      file = name;
      print(`Saved, and kept up to date. Resume with: royal-rendezvous play --save ${file}`);
      return;
    }
    const reply = respond(game, line);
    game = reply.game;
    show(game, reply.message);
    store(game, file);
  };

  show(game, KEYS);
  let exitCode: number = EXIT.done;
  const lines = createInterface({ input: process.stdin, output: process.stdout });
  const ask = (): void => {
    if (process.stdin.isTTY && !process.stdin.readableEnded) lines.prompt();
  };
  lines.on('SIGINT', () => {
    exitCode = EXIT.interrupted;
    lines.close();
  });
  ask();
  for await (const line of lines) {
    if (/^(q|quit|exit)$/i.test(line.trim())) break;
    try {
      carryOut(line.trim());
    } catch (error) {
      if (!isMistake(error)) throw error;
      warn(error.message);
    }
    ask();
  }
  lines.close();
  return exitCode;
}
