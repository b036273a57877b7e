// The engine's tests, quickest first, since a mutant's run stops at the first failure.
await import('../input.test.js');
await import('../game/refusals.test.js');
await import('../cards/deals.test.js');
await import('../saves/notation.test.js');
await import('../table/drawing.test.js');
await import('../game/positions.test.js');
await import('../saves/validate.test.js');
await import('../saves/saves.test.js');
await import('../game/history.test.js');
await import('../cards/text.test.js');
await import('../game/rules.test.js');
await import('../saves/share.test.js');
await import('../table/helpers.test.js');
await import('../game/views.test.js');
await import('../game/frameworks.test.js');
await import('../game/properties.test.js');
