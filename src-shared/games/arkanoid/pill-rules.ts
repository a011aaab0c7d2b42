import { ticksPerSecond } from '../rules';
import type { State } from './state';

interface PillRules {
  /** A broken brick draws one letter; a dot is no pill. */
  readonly draw: string;
  readonly unitsPerTick: number;
  readonly points: number;
}

const report: PillRules = { draw: 'EEEEELLLLLDDDDCCSSPB', unitsPerTick: 50 / ticksPerSecond, points: 1000 };

const powers = 'E'.repeat(28) + 'D'.repeat(26) + 'L'.repeat(16) + 'C'.repeat(14) + 'S'.repeat(14);
const coinOp: PillRules = { draw: `${powers}PB`.padEnd(300, '.'), unitsPerTick: 3, points: 200 };
/** Skipping the one wall would make luck decide the day. */
const daily: PillRules = { ...coinOp, draw: coinOp.draw.replace('B', '.') };

export function pillRulesOf(state: State): PillRules {
  return state.coinOp ? (state.coinOp.isDaily ? daily : coinOp) : report;
}
