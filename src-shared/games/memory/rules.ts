import { createRandom, shuffled } from '../random';
import type { TurnRules } from '../rules';

export const levels = [
  { columns: 4, rows: 4 },
  { columns: 5, rows: 4 },
  { columns: 6, rows: 4 },
  { columns: 6, rows: 5 },
  { columns: 6, rows: 6 },
] as const;

const faceCount = 18;

export type Player = 0 | 1;

export interface Table {
  readonly seed: number;
  readonly columns: number;
  readonly playerCount: 1 | 2;
  /** Each card's face. Every face that is dealt is there twice. */
  readonly faces: readonly number[];
  /** Who matched each card. */
  readonly owners: readonly (Player | null)[];
  /** Face up but unmatched: the first card of a move, or the two of a miss. Never more. */
  readonly showing: readonly number[];
  /** Every card turned so far, in order. Each two are one move. */
  readonly flips: readonly number[];
  readonly turn: Player;
}

export function movesMade({ flips }: Table): number {
  return Math.floor(flips.length / 2);
}

export function pairsOf({ owners }: Table, player: Player): number {
  return owners.filter((owner) => owner === player).length / 2;
}

export function isFaceUp({ owners, showing }: Table, card: number): boolean {
  return owners[card] !== null || showing.includes(card);
}

/** Turns a miss face down again. */
export function settled(table: Table): Table {
  return table.showing.length === 2 ? { ...table, showing: [] } : table;
}

/** A card turned while a miss still shows puts the miss away first, so no speed of play shows three. */
export function flip(table: Table, card: number): Table | undefined {
  if (isFaceUp(table, card)) return undefined;
  const flips = [...table.flips, card];
  const [first] = settled(table).showing;
  if (first === undefined) return { ...table, flips, showing: [card] };
  if (table.faces[first] === table.faces[card])
    return {
      ...table,
      flips,
      showing: [],
      owners: table.owners.with(first, table.turn).with(card, table.turn),
    };
  return { ...table, flips, showing: [first, card], turn: ((table.turn + 1) % table.playerCount) as Player };
}

/** The outcome is the first player's. */
export function outcomeOf(table: Table): 'playing' | 'won' | 'lost' | 'drawn' {
  if (table.owners.includes(null)) return 'playing';
  const lead = pairsOf(table, 0) - pairsOf(table, 1);
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn';
}

/** `level` counts from 1. */
export function memoryRules(level: number, playerCount: 1 | 2): TurnRules<Table, number> {
  const { columns, rows } = levels[level - 1] ?? levels[0];
  return {
    start(seed) {
      const random = createRandom(seed);
      const dealt = shuffled(random, [...Array(faceCount).keys()]).slice(0, (columns * rows) / 2);
      const faces = shuffled(random, [...dealt, ...dealt]);
      return {
        seed,
        columns,
        playerCount,
        faces,
        owners: faces.map(() => null),
        showing: [],
        flips: [],
        turn: 0,
      };
    },
    play: flip,
    outcome: outcomeOf,
  };
}
