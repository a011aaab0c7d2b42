// Tanks, and a base with a flag.
import type { Look } from '../look';
import { sounds } from '../sounds';
import { basePicture, flagFrames } from './base-art';
import { beaconPicture, pickupPicture } from './effect-art';
import { floorOf, patternOf, rubbleOf } from './ground-art';
import { shutterPicture, surroundPicture } from './surround-art';
import { enemyMark, enemyPicture, enemyShades, playerPicture } from './tank-art';

const stageNames = `
  First Post, Mill Ponds, Star Fort, The Thicket, Iron Hook, Three Fords, Open Country,
  The Dome, Barricades, The Spiral, Twin Oases, The Ruin, Salt Flats, Arrowhead,
  City Park, Checkpoints, Ring Road, Market Square, The Citadel, Canal Quarter, The Vaults,
  Three Prongs, Wire Fields, Frozen Lake, Eight Roads, The Sluices, Compass Hill, Black Forest,
  The Colossus, Tank Works, The Moat, Storm Front, The Foundry, The Pincer, Last Stand`
  .trim()
  .split(/,\s+/);

export const tanks: Look = {
  words: {
    base: 'base',
    enemy: 'enemy tank',
    enemies: { nipper: 'Trooper', skitter: 'Scout', spitter: 'Sniper', hermit: 'Heavy' },
    pickups: {
      pearl: 'Star',
      wave: 'Grenade',
      bubble: 'Helmet',
      anchor: 'Clock',
      seawall: 'Shovel',
      buoy: 'Tank',
    },
    grounds: { brick: 'Brick', steel: 'Steel', forest: 'Forest', ice: 'Ice' },
    waiting: 'Enemy',
    tally: 'Field report',
    cleared: ['Stage clear', 'The flag still flies'],
    outOfTanks: ['Knocked out', 'No tanks are left'],
    baseLost: ['Base lost', 'The flag has fallen'],
    story: [
      ['At dawn the guns fall silent.', 'The last enemy tank has stopped.'],
      ['Over fields, sand, streets and snow', 'the flag was never lowered.'],
      ['Now the crews roll home', 'to build the city again,', 'brick by brick.'],
    ],
  },
  stageName: ({ isCustom, mode, stageNumber }) =>
    isCustom ? 'Your stage' : mode === 'survival' ? 'Hold the line' : (stageNames[stageNumber - 1] ?? ''),
  colours: { panel: '#171c16', quiet: '#a9b79a', star: '#ffd23d' },
  enemyShades,
  engine: sounds.tracks,
  player: playerPicture,
  enemy: enemyPicture,
  enemyMark,
  base: (isStanding, ticks) => basePicture(isStanding, Math.floor(ticks / 10) % flagFrames),
  pickup: pickupPicture,
  entry: beaconPicture,
  floor: floorOf,
  pattern: patternOf,
  rubble: rubbleOf,
  surround: surroundPicture,
  curtain: shutterPicture,
};
