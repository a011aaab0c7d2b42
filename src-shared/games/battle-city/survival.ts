// Survival: wave after wave on one field. Only the base's ring is ever mended.
import { buildRing } from './pickups';
import { award } from './score';
import type { Stage } from './stage';
import type { Event, State } from './state';
import { Ground } from './terrain';

const enemiesPerWave = 12;
const pointsPerWave = 500;
export const respiteTicks = 240;

const rows = [
  '.............',
  '.##.%%.%%.##.',
  '.#@.......@#.',
  '....##.##....',
  '%%..#...#..%%',
  '%~~...@...~~%',
  '....._._.....',
  '.##._____.##.',
  '.n#..###..#n.',
  '.............',
  '#..#.unu.#..#',
  '#%.#.....#.%#',
  '%%.........%%',
];

/** From 1. Each wave trades plain tanks for better ones. */
export function survivalWave(wave: number): Stage {
  const skitter = Math.min(4, wave);
  const spitter = Math.min(4, wave - 1);
  const hermit = Math.min(4, Math.floor(wave / 2));
  return {
    name: 'Survival',
    rows,
    waves: [
      { kind: 'nipper', count: enemiesPerWave - skitter - spitter - hermit },
      { kind: 'skitter', count: skitter },
      { kind: 'spitter', count: spitter },
      { kind: 'hermit', count: hermit },
    ],
  };
}

export function holdWave(state: State, events: Event[]): void {
  const points = pointsPerWave * state.stageNumber;
  for (const player of state.players) award(player, points, events);
  events.push({ type: 'wave-held', points });
  if (state.seawallTicks === 0) buildRing(state, Ground.brick);
  state.stage = survivalWave(++state.stageNumber);
  state.enemiesEntered = 0;
  state.nextEntryTicks = respiteTicks;
}
