// How hard the enemy presses. Tanks never get faster or tougher: they come sooner, and more of them are cunning.
import { difficulties, type Difficulty, type State } from './state';

export interface Pressure {
  /** From one entry to the next. */
  readonly entryTicks: number;
  readonly mostOnField: number;
  /** The mean over the enemies of 0 for one that drifts, 1 for one that raids and 2 for one that hunts. */
  readonly cunning: number;
}

type Range = readonly [onStage1: number, onStage35: number];

const climbs: Record<Difficulty, { entryTicks: Range; cunning: Range }> = {
  easy: { entryTicks: [182, 165], cunning: [0.35, 0.45] },
  normal: { entryTicks: [182, 165], cunning: [1, 1.12] },
  hard: { entryTicks: [182, 165], cunning: [1.5, 1.65] },
};
const stagesClimbed = 34;

function onStage(difficulty: Difficulty, stageNumber: number): Pressure {
  const along = ([first, last]: Range) => first + ((last - first) * (stageNumber - 1)) / stagesClimbed;
  const { entryTicks, cunning } = climbs[difficulty];
  return { entryTicks: Math.round(along(entryTicks)), mostOnField: 4, cunning: along(cunning) };
}

/** Survival starts more gently than the campaign, and climbs far past it. */
function inWave(difficulty: Difficulty, wave: number): Pressure {
  return {
    entryTicks: Math.max(60, 190 - 10 * wave),
    mostOnField: Math.min(7, 4 + Math.floor(wave / 5)),
    cunning: Math.min(2, climbs[difficulty].cunning[0] + (wave - 3) / 10),
  };
}

function alone({ mode, difficulty, stageNumber }: State): Pressure {
  if (!mode)
    return { entryTicks: 190 - 4 * stageNumber, mostOnField: 4, cunning: difficulties.indexOf(difficulty) };
  if (mode === 'survival') return inWave(difficulty, stageNumber);
  // Every daily stage presses alike, so that one day is about as hard as the next.
  return onStage(difficulty, mode === 'daily' ? 1 : stageNumber);
}

export function pressureOf(state: State): Pressure {
  const pressure = alone(state);
  if (state.players.length === 1) return pressure;
  return { ...pressure, entryTicks: pressure.entryTicks - 20, mostOnField: pressure.mostOnField + 2 };
}

/** Spreads the two nearest strategies evenly over a stage's enemies, counted from 0, so that their mean is `cunning`. */
export function strategyFor({ cunning }: Pressure, enemyIndex: number): Difficulty {
  return difficulties[Math.floor((enemyIndex + 1) * cunning) - Math.floor(enemyIndex * cunning)] ?? 'hard';
}
