export const USAGE = `Usage: royal-rendezvous COMMAND [OPTIONS]

  play [GAME]      Play in the terminal. With no GAME, a random deal.
    --save FILE      Keep the game in FILE after every move, and resume it from there.
    --bot BOT        Watch a bot play instead.

  solve GAME       Win the game, or prove that it cannot be won. It uses the stock's order.
    --max-nodes N    The search budget. The default is 100000000.

  replay GAME      Check a game and show it.

  review GAME      Draw the chance of winning over a game, and name the mistakes.

  simulate         Play a range of deals on all cores. Ctrl-C prints the result so far.
    --bot BOT        The player. The default is strong.
    --rival BOT      A second player, for a paired comparison.
    --from DEAL      The first deal. The default is 32000.
    --count N        How many deals. The default is 1000.
    --label NAME     The player's name, in the result and the log.
    --log FILE       Keep the games in FILE, so that the run can be continued.
    --resume         Continue the log. This confirms that your bot is unchanged.
    --same-bot       Continue the log even though the bot's file has changed.
    --concurrency N  Games that each worker plays at once. The default is 1.
    --threads N      How many workers. The default is one for each core.
    --max-nodes N    The solver's budget for each deal.

  compare A B      Compare the bots of two logs on the deals that both played.

  merge FILE...    Join the JSON results of simulate over separate ranges.
    --same-bot       Join them even though their bots' files differ.

  serve            Run a learning environment, with JSON lines on stdin and stdout.

  --rules NAME     The rules for a deal number: standard, strict, classic or pysol.
  --reserves N     The number of reserves, from 8 to 16. Fewer make the game harder.
  --move-time-ms N For play and simulate: a bot's time for a move. The default is 5 minutes.
  --json           For solve, review, simulate, compare and merge: print JSON.
  -h, --help       Show this text.
  -v, --version    Show the version.

GAME is a deal number, a share code or link, a save file, or - for standard input.

BOT is random, greedy, low-card, strong, expert, or the path of a module whose
default export is a bot. simulate also takes solver. NO_COLOR turns colour off.

Exit codes: 0 done, 1 unwinnable or a bot's fault, 2 bad input, 3 undecided,
130 interrupted.`;
