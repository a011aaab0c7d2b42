// How DOH fights: in one way under the report's rules, and in three, each fiercer, under the arcade rules.
import { type Boss, bossHealth } from './state';

export interface BossPhase {
  readonly name: string;
  /** A cycle is the rest, then the volley. */
  readonly restTicks: number;
  readonly ticksBetweenSalvos: number;
  /** The salvos of a volley. Each shot is aimed this far right of the Vaus. */
  readonly salvos: readonly (readonly number[])[];
  readonly shotUnitsPerTick: number;
  readonly swayUnitsPerTick: number;
  /** A row of bricks that it raises in front of itself as the phase begins. */
  readonly shield?: string;
}

const steady: BossPhase = {
  name: 'DOH awaits',
  restTicks: 120,
  ticksBetweenSalvos: 24,
  salvos: [[0], [0], [0], [0], [0]],
  shotUnitsPerTick: 5,
  swayUnitsPerTick: 0,
};

export const bossPhases: readonly BossPhase[] = [
  { ...steady, salvos: [[0], [0], [0]] },
  {
    name: 'DOH shields',
    restTicks: 130,
    ticksBetweenSalvos: 60,
    salvos: [
      [-260, 0, 260],
      [-130, 130],
    ],
    shotUnitsPerTick: 4.5,
    swayUnitsPerTick: 0.75,
    shield: '.pp.ppppp.pp.',
  },
  {
    name: 'DOH rages',
    restTicks: 100,
    ticksBetweenSalvos: 22,
    salvos: [[-220], [220], [0], [0]],
    shotUnitsPerTick: 6.5,
    swayUnitsPerTick: 2,
    shield: 'r.r.r.r.r.r.r',
  },
];

export const hitsPerPhase = 8;

export function fullHealthOf({ sway }: Boss): number {
  return sway ? bossPhases.length * hitsPerPhase : bossHealth;
}

export function phaseOf(boss: Boss): BossPhase {
  const hits = fullHealthOf(boss) - Math.max(1, boss.health);
  return (boss.sway && bossPhases[Math.floor(hits / hitsPerPhase)]) ?? steady;
}

export function newBoss(fightsInPhases: boolean): Boss {
  const boss: Boss = {
    health: 0,
    fireTicks: 0,
    shots: [],
    ...(fightsInPhases && { sway: { shift: 0, side: 1 } }),
  };
  return { ...boss, health: fullHealthOf(boss) };
}
