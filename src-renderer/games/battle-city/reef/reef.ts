// A lighthouse on a reef, and clockwork crabs.
import type { Look } from '../look';
import { sounds } from '../sounds';
import { beamFrames, beamPicture, eddyPicture, pickupPicture } from './effect-art';
import { brickShadesOf, patternOf, sandPicture } from './ground-art';
import { floodPicture, surroundPicture } from './surround-art';
import { basePicture, enemyMark, enemyPicture, enemyShades, playerPicture } from './unit-art';

export const reef: Look = {
  words: {
    base: 'lighthouse',
    enemy: 'crab',
    enemies: { nipper: 'Nipper', skitter: 'Skitter', spitter: 'Spitter', hermit: 'Hermit' },
    pickups: {
      pearl: 'Pearl',
      wave: 'Wave',
      bubble: 'Bubble',
      anchor: 'Anchor',
      seawall: 'Seawall',
      buoy: 'Buoy',
    },
    grounds: { brick: 'Coral', steel: 'Rock', forest: 'Kelp', ice: 'Slick' },
    waiting: 'Crabs',
    tally: 'The catch',
    cleared: ['Reef clear', 'The light burns on'],
    outOfTanks: ['Sunk', 'No tanks are left'],
    baseLost: ['Lights out', 'The lighthouse has fallen'],
    story: [
      ['The last spring has run down.', 'The crabs lie still on the sand.'],
      ['Through thirty-five nights', 'the light never went out,', 'and every boat came home.'],
    ],
  },
  stageName: ({ stage }) => stage.name,
  colours: { panel: '#141c3a', quiet: '#93a3cf', star: '#ff9ec4' },
  enemyShades,
  engine: sounds.paddles,
  player: playerPicture,
  enemy: enemyPicture,
  enemyMark,
  base: (isStanding) => basePicture(isStanding),
  glow: (ticks) => beamPicture((ticks >> 2) % beamFrames),
  pickup: pickupPicture,
  entry: eddyPicture,
  floor: () => sandPicture(),
  pattern: patternOf,
  rubble: (stageNumber) => Object.values(brickShadesOf(stageNumber)),
  surround: surroundPicture,
  curtain: floodPicture,
};
