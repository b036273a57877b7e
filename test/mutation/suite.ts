// The engine's tests as one file, quickest first, since a mutant's run stops at the first failure.
import { describe } from 'vitest';

describe('refusals', () => import('../game/refusals.test.js'));
describe('deals', () => import('../cards/deals.test.js'));
describe('notation', () => import('../saves/notation.test.js'));
describe('drawing', () => import('../table/drawing.test.js'));
describe('text', () => import('../cards/text.test.js'));
describe('rules', () => import('../game/rules.test.js'));
describe('positions', () => import('../game/positions.test.js'));
describe('saves', () => import('../saves/saves.test.js'));
describe('validate', () => import('../saves/validate.test.js'));
describe('share', () => import('../saves/share.test.js'));
describe('frameworks', () => import('../game/frameworks.test.js'));
describe('history', () => import('../game/history.test.js'));
describe('views', () => import('../game/views.test.js'));
describe('helpers', () => import('../table/helpers.test.js'));
describe('properties', () => import('../game/properties.test.js'));
