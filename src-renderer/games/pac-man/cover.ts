import { fruitSpot } from '@shared/games/pac-man/geometry';
import { newBoard } from '@shared/games/pac-man/setup';
import { fill, paintPicture, type Picture } from '../../arcade/pixel-art';
import { createBoardPicture } from './board-picture';
import { eaterPicture } from './eater-art';
import { fruitPicture } from './food-art';
import { ghostPicture } from './ghost-art';
import { themeOf } from './maze-art';

/** A chase round the ghost house. */
export function drawCover(): Picture {
  const board = newBoard(0, 'harbour', 1);
  const cast: [Picture, number, number][] = [
    [eaterPicture('right', 2), 142, 116],
    [ghostPicture('blinky', 'right', 0), 112, 116],
    [ghostPicture('pinky', 'right', 1), 88, 116],
    [ghostPicture('inky', 'up', 0), 172, 146],
    [ghostPicture('clyde', 'up', 1), 124, 140],
    [fruitPicture('cherry'), fruitSpot.x, fruitSpot.y],
  ];
  return paintPicture(160, 90, (pen) => {
    fill(pen, '#000', 0, 0, 160, 90);
    pen.translate(-32, -86);
    pen.drawImage(createBoardPicture()(board, themeOf(board)), 0, 0);
    for (const [picture, x, y] of cast) pen.drawImage(picture, x - picture.width / 2, y - picture.height / 2);
  });
}
