// Random playouts (list the legal actions, play one) on one build. Each build imports this file under an address of
// its own, so that V8 compiles these loops for that build alone, as it would in a user's program.
export function playoutsOn({ applyAction, createGame, legalActions, seededRandom }, { Simulator }) {
  const games = Array.from({ length: 100 }, (_, index) => createGame({ seed: 32000 + index }));
  const starts = games.map((game) => new Simulator(game));
  const simulator = new Simulator(games[0]);
  const legal = new Int32Array(Simulator.actionCount);
  const random = seededRandom(1);

  /** Plays each deal through the immutable API, and counts the moves. */
  function onEngine(luck = random) {
    let moves = 0;
    for (let game of games) {
      for (let actions = legalActions(game); actions.length > 0; actions = legalActions(game), moves++)
        game = applyAction(game, actions[Math.floor(luck() * actions.length)]);
    }
    return moves;
  }

  function onSimulator(count) {
    let moves = 0;
    for (let index = 0; index < count; index++) {
      simulator.copyFrom(starts[index % starts.length]);
      for (let size = simulator.listActions(legal); size > 0; size = simulator.listActions(legal), moves++)
        simulator.play(legal[Math.floor(random() * size)]);
    }
    return moves;
  }

  function rollOuts(count) {
    for (let index = 0; index < count; index++) {
      simulator.copyFrom(starts[index % starts.length]);
      simulator.rollOut();
    }
    return count;
  }

  function shuffledRollOuts(count) {
    for (let index = 0; index < count; index++) {
      simulator.copyFrom(starts[index % starts.length]);
      simulator.reshuffle(random);
      simulator.rollOut();
    }
    return count;
  }

  /** Tries every card as the next one, as a search does at a chance node. */
  function chanceNodes(count) {
    let copies = 0;
    for (let index = 0; index < count; index++) {
      simulator.copyFrom(starts[index % starts.length]);
      for (let card = 1; card <= 52; card++)
        if (simulator.setNextCard(card)) copies += simulator.unseenCount(card);
    }
    return copies;
  }

  return { games, chanceNodes, onEngine, onSimulator, rollOuts, shuffledRollOuts };
}
