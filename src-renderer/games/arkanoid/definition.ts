import { colouredBricks, empty, gold, silver } from '@shared/games/arkanoid/bricks';
import { createDemoPlayer } from '@shared/games/arkanoid/demo-player';
import { levelFormat, levels } from '@shared/games/arkanoid/levels';
import { rules } from '@shared/games/arkanoid/rules';
import { type PillKind, bossLevel, screen } from '@shared/games/arkanoid/state';
import { defineActionGame } from '../../arcade/definition';
import { ArkanoidScene } from './ArkanoidScene';
import { brickSize } from './brick-layer';
import { paintBackdrop } from './scenery';
import { brickPicture, pillPicture } from './sprites';

const pillHelp: readonly (readonly [PillKind, string])[] = [
  ['E', 'Elongates the Vaus'],
  ['L', 'Lasers: hold fire'],
  ['C', 'Catches the ball until you fire'],
  ['D', 'Splits the ball into three'],
  ['S', 'Slows the ball'],
  ['P', 'One more life'],
  ['B', 'Breaks into the next level'],
];

export const definition = defineActionGame({
  screen,
  rules,
  modes: [
    { id: 'arcade', label: 'New game', isCampaign: true },
    { id: 'coin-op', label: 'Arcade mode', isCampaign: true, table: 'coin-op' },
    { id: 'daily', label: 'Daily challenge', isShort: true, wonHeading: 'Cleared!', table: 'daily' },
    { id: 'practice', label: 'Practice', isPractice: true },
  ],
  options: [
    { id: 'enemies', label: 'Drifting enemies', initial: false },
    { id: 'debug', label: 'Debug mode: skip levels and add lives', initial: false, forfeitsScore: true },
    { id: 'hitBoxes', label: 'Show hit boxes in debug mode', initial: false, isLive: true },
  ],
  controls: [
    { button: 'left', label: 'Left', keys: ['KeyA', 'ArrowLeft'] },
    { button: 'right', label: 'Right', keys: ['KeyD', 'ArrowRight'] },
    { button: 'fire', label: 'Release or fire', keys: ['Space'] },
    { button: 'extra1', label: 'Debug: next level', keys: ['KeyN'] },
    { button: 'extra2', label: 'Debug: add a life', keys: ['Numpad1', 'Digit1'] },
  ],
  usesPointer: true,
  levelCount: bossLevel,
  help: {
    paragraphs: [
      'Steer the Vaus, with keys or the mouse, to keep the ball in play and break every brick but the gold ones. The further from the centre the ball lands, the flatter it leaves. Touching the top border takes it to full speed.',
      'A pill is worth 1,000 points, and B 10,000. Every 10,000 points earn a life. On level 33, hit DOH 20 times with the ball and keep clear of its shots.',
      'Arcade mode gives three lives, and another at 30,000 points and every 300,000 after. Pills fall faster and pay 200. Each second under par pays 100, and DOH fights in three phases. The daily challenge is one new wall under those rules.',
      'To use the cheat keys, switch on Debug mode in Options and start a new game. N then skips to the next level, and Num 1 or 1 adds a life. Such a game records no score.',
    ],
    legend: [
      ...pillHelp.map(([kind, text]) => ({ picture: pillPicture(kind, 7), text })),
      { picture: brickPicture(gold), text: 'Gold: never breaks' },
      { picture: brickPicture(silver), text: 'Silver: two hits, 50 × level' },
      ...Object.entries(colouredBricks).map(([symbol, { name, points }]) => ({
        picture: brickPicture(symbol),
        text: `${name}: ${points}`,
      })),
    ],
  },
  editor: {
    ...levelFormat,
    cellWidth: brickSize.width,
    cellHeight: brickSize.height,
    templates: levels.map(({ rows }) => rows),
    drawBackground: (pen) => paintBackdrop(pen, 1),
    drawCell(pen, symbol, x, y) {
      if (symbol !== empty) pen.drawImage(brickPicture(symbol), x, y);
    },
  },
  createScene: () => new ArkanoidScene(),
  createDemoPlayer,
});
