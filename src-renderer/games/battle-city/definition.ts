import { demoPlayer, rules } from '@shared/games/battle-city/rules';
import { stages } from '@shared/games/battle-city/stages';
import type { Options } from '@shared/games/rules';
import { defineActionGame } from '../../arcade/definition';
import { BattleScene } from './BattleScene';
import { editor } from './editor';
import { help } from './help';
import { screen } from './layout';

function tableOf(mode: string) {
  return ({ difficulty = 'normal' }: Options) =>
    mode === 'solo' && difficulty === 'normal' ? 'points' : `${mode}-${difficulty}`;
}

export const definition = defineActionGame({
  screen,
  rules,
  modes: [
    { id: 'solo', label: '1 player', isCampaign: true, table: tableOf('solo') },
    { id: 'pair', label: '2 players', pads: 2, isCampaign: true, table: tableOf('pair') },
    { id: 'ally', label: 'With computer ally', isCampaign: true, table: tableOf('ally') },
    { id: 'survival', label: 'Survival', isShort: true, levelWord: 'Wave', table: tableOf('survival') },
    { id: 'daily', label: 'Daily challenge', isShort: true, wonHeading: 'Cleared!', table: 'daily' },
    { id: 'practice', label: 'Practice', isPractice: true },
  ],
  options: [
    {
      id: 'difficulty',
      label: 'Enemies',
      initial: 'normal',
      isOnTitle: true,
      choices: [
        ['easy', 'Easy: they drift'],
        ['normal', 'Normal: they raid'],
        ['hard', 'Hard: they hunt'],
      ],
    },
    {
      id: 'look',
      label: 'Look',
      initial: 'tanks',
      isLive: true,
      choices: [
        ['tanks', 'Tanks'],
        ['reef', 'Reef and crabs'],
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
  help,
  editor,
  createScene: () => new BattleScene(),
  createDemoPlayer: () => demoPlayer,
});
