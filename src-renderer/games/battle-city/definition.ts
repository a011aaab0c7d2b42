import { demoPlayer, rules } from '@shared/games/battle-city/rules';
import { stages } from '@shared/games/battle-city/stages';
import { blockPixels } from '@shared/games/battle-city/terrain';
import { defineActionGame } from '../../arcade/definition';
import { paintPicture } from '../../arcade/pixel-art';
import { editor } from './editor';
import { pickupPicture } from './effect-art';
import { screen } from './layout';
import { BattleScene } from './BattleScene';
import { enemyPortrait } from './unit-art';

function sample(symbol: string) {
  return paintPicture(blockPixels, blockPixels, (pen) => editor.drawCell(pen, symbol, 0, 0));
}

export const definition = defineActionGame({
  screen,
  rules,
  modes: [
    { id: 'solo', label: '1 player' },
    { id: 'pair', label: '2 players', pads: 2 },
    { id: 'ally', label: 'With computer ally' },
  ],
  options: [
    {
      id: 'difficulty',
      label: 'Enemies',
      initial: 'normal',
      choices: [
        ['easy', 'Easy: they drift'],
        ['normal', 'Normal: they raid'],
        ['hard', 'Hard: they hunt'],
      ],
    },
    {
      id: 'routes',
      label: 'Debug overlay: clearance, routes and goals',
      initial: false,
      isLive: true,
      forfeitsScore: true,
    },
  ],
  controls: [
    { button: 'up', label: 'Up', keys: ['KeyW'], secondPlayerKeys: ['ArrowUp'] },
    { button: 'left', label: 'Left', keys: ['KeyA'], secondPlayerKeys: ['ArrowLeft'] },
    { button: 'down', label: 'Down', keys: ['KeyS'], secondPlayerKeys: ['ArrowDown'] },
    { button: 'right', label: 'Right', keys: ['KeyD'], secondPlayerKeys: ['ArrowRight'] },
    { button: 'fire', label: 'Fire', keys: ['Space', 'KeyF'], secondPlayerKeys: ['Enter', 'Slash'] },
  ],
  isFourWay: true,
  levelCount: stages.length,
  levelWord: 'Stage',
  help: {
    paragraphs: [
      'Your base is the lighthouse. Destroy all 20 clockwork crabs before one shell, theirs or yours, puts it out.',
      'Each crab goes for the lighthouse or for you, whichever is nearer by road. Shells cancel when they meet. Hit a flashing crab and it drops a power-up.',
    ],
    legend: [
      { picture: enemyPortrait('nipper'), text: 'Nipper, 100' },
      { picture: enemyPortrait('skitter'), text: 'Skitter, 200: fast' },
      { picture: enemyPortrait('spitter'), text: 'Spitter, 300: fast shells' },
      { picture: enemyPortrait('hermit'), text: 'Hermit, 400: takes four hits' },
      { picture: pickupPicture('pearl'), text: 'Pearl: faster shells, then two, then rock cutters' },
      { picture: pickupPicture('wave'), text: 'Wave: sweeps the field clear' },
      { picture: pickupPicture('bubble'), text: 'Bubble: a shield' },
      { picture: pickupPicture('anchor'), text: 'Anchor: holds every crab still' },
      { picture: pickupPicture('seawall'), text: 'Seawall: rock round the lighthouse' },
      { picture: pickupPicture('buoy'), text: 'Buoy: one more life' },
      { picture: sample('#'), text: 'Coral crumbles' },
      { picture: sample('@'), text: 'Rock stops shells' },
      { picture: sample('~'), text: 'Water stops only tanks' },
      { picture: sample('%'), text: 'Kelp hides' },
      { picture: sample('_'), text: 'Slick makes you slide' },
    ],
  },
  editor,
  createScene: () => new BattleScene(),
  createDemoPlayer: () => demoPlayer,
});
