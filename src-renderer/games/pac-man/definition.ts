import { createDemoPlayer } from '@shared/games/pac-man/demo-player';
import { screenHeight, screenWidth } from '@shared/games/pac-man/geometry';
import { mazeNames } from '@shared/games/pac-man/plans';
import { pacManRules } from '@shared/games/pac-man/rules';
import { ghostNames } from '@shared/games/pac-man/state';
import { defineActionGame } from '../../arcade/definition';
import { frightenedPicture, ghostPicture } from './actor-art';
import { energizerPicture, fruitPicture } from './food-art';
import { PacManScene } from './PacManScene';

const habits = {
  blinky: 'Blinky, with horns, comes straight for you and speeds up when few dots are left.',
  pinky: 'Pinky, with a bow, aims four tiles ahead of you.',
  inky: 'Inky, with an aerial, closes in from the side away from Blinky.',
  clyde: 'Clyde, with a hat, loses his nerve within eight tiles of you.',
};

export const definition = defineActionGame({
  screen: { width: screenWidth, height: screenHeight },
  rules: pacManRules,
  modes: [
    { id: 'one', label: '1 player' },
    { id: 'two', label: '2 players' },
    { id: 'generated', label: 'Endless mazes' },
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
  ],
  controls: [
    { button: 'up', label: 'Up', keys: ['ArrowUp', 'KeyW'] },
    { button: 'left', label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
    { button: 'down', label: 'Down', keys: ['ArrowDown', 'KeyS'] },
    { button: 'right', label: 'Right', keys: ['ArrowRight', 'KeyD'] },
    { button: 'fire', label: 'Skip an intermission', keys: ['Space'] },
  ],
  isFourWay: true,
  levelCount: 21,
  help: {
    paragraphs: [
      'Eat every dot to clear the maze. Press a direction early and Pac-Man takes the next turn that way, cutting the corner. Ghosts cannot cut corners, and the tunnels slow them down.',
      'Two players take turns, changing over at each lost life. 10,000 points earn an extra life.',
      'Practice shows where each ghost is heading and how it will get there. Lives never run out, and no score is recorded.',
    ],
    legend: [
      ...ghostNames.map((name) => ({ picture: ghostPicture(name, 'right', 0), text: habits[name] })),
      {
        picture: energizerPicture(true),
        text: 'An energizer is worth 50, a dot 10. It frightens the ghosts.',
      },
      {
        picture: frightenedPicture('blinky', false, 0),
        text: 'Frightened ghosts are worth 200, 400, 800 and 1,600. They flash before they recover.',
      },
      { picture: fruitPicture('cherry'), text: 'Fruit appears twice a level, worth 100 to 5,000.' },
    ],
  },
  createScene: () => new PacManScene(),
  createDemoPlayer,
});
