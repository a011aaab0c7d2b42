import { createDemoPlayer } from '@shared/games/pac-man/demo-player';
import { mazeNames } from '@shared/games/pac-man/plans';
import { pacManRules } from '@shared/games/pac-man/rules';
import { lastTourLevel } from '@shared/games/pac-man/setup';
import { ghostNames } from '@shared/games/pac-man/state';
import { defineActionGame } from '../../arcade/definition';
import { eaterPicture } from './eater-art';
import { energizerPicture, fruitPicture } from './food-art';
import { frightenedPicture, ghostPicture } from './ghost-art';
import { screen } from './layout';
import { PacManScene } from './PacManScene';

const habits = {
  blinky: 'Fang, with wings, comes straight for you and speeds up when few dots are left.',
  pinky: 'Wick, the flame, aims four tiles ahead of you.',
  inky: 'Ogle, with one eye, closes in from the side away from Fang.',
  clyde: 'Cowl, in the hood, loses his nerve within eight tiles of you.',
};

const againstTheClock = { isShort: true, levelWord: 'Pace', wonHeading: "Time's up" };

export const definition = defineActionGame({
  screen,
  rules: pacManRules,
  modes: [
    { id: 'one', label: '1 player', isCampaign: true },
    { id: 'two', label: '2 players', isCampaign: true, table: 'two' },
    { id: 'generated', label: 'Endless mazes', table: 'generated' },
    { id: 'attack', label: 'Score attack', table: 'attack', ...againstTheClock },
    { id: 'daily', label: 'Daily challenge', table: 'daily', ...againstTheClock },
    { id: 'practice', label: 'Practice', isPractice: true },
  ],
  options: [
    {
      id: 'mazes',
      label: 'Maze',
      initial: 'tour',
      choices: [
        ['tour', 'All four in turn'],
        ...mazeNames.map((name) => [name, name.charAt(0).toUpperCase() + name.slice(1)] as const),
        ['generated', 'A new one each level'],
      ],
    },
    { id: 'playsOn', label: `Play on: no ending after level ${lastTourLevel}`, initial: false },
  ],
  controls: [
    { button: 'up', label: 'Up', keys: ['ArrowUp', 'KeyW'] },
    { button: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
    { button: 'down', label: 'Down', keys: ['ArrowDown', 'KeyS'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
    { button: 'fire', label: 'Skip an intermission', keys: ['Space'] },
  ],
  isFourWay: true,
  levelCount: lastTourLevel,
  help: {
    paragraphs: [
      'Eat every dot to clear the maze. Press a direction early and Gulp takes the next turn that way, cutting the corner. Ghosts cannot cut corners, and the tunnels slow them down.',
      'Two players take turns, changing over at each lost life. 10,000 points earn an extra life, and clearing level 21 wins.',
      'Score attack lasts five minutes, and the pace rises every 30 seconds. Clear a quarter of the maze and leave it: it refills, fruit appears, and each dot pays 5 more. Being caught costs time and that bonus. The daily challenge is two minutes of it in a new maze.',
      'Practice shows where each ghost is heading and how it will get there. Lives never run out, and no score is recorded.',
    ],
    legend: [
      { picture: eaterPicture('right', 2), text: 'Gulp is you.' },
      ...ghostNames.map((name) => ({ picture: ghostPicture(name, 'right', 0), text: habits[name] })),
      {
        picture: energizerPicture(true),
        text: 'An energizer is worth 50, a dot 10. It frightens the ghosts.',
      },
      {
        picture: frightenedPicture('blinky', false, 0),
        text: 'Frightened ghosts are worth 200, 400, 800 and 1,600. Their colour flickers back before they recover.',
      },
      { picture: fruitPicture('cherry'), text: 'Fruit appears twice a level, worth 100 to 5,000.' },
    ],
  },
  createScene: () => new PacManScene(),
  createDemoPlayer,
});
