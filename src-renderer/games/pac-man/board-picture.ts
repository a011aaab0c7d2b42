import { centreOf, screenHeight, screenWidth } from '@shared/games/pac-man/geometry';
import { mazeOf } from '@shared/games/pac-man/maze';
import { hasFood, type Board } from '@shared/games/pac-man/state';
import { fill, paintPicture, penOf, type Picture } from '../../arcade/pixel-art';
import { dotColour } from './food-art';
import { drawWalls, type Theme } from './maze-art';

/** The walls and dots as one picture, which is repainted only where the board has changed. */
export function createBoardPicture(): (board: Board, theme: Theme) => Picture {
  const picture = paintPicture(screenWidth, screenHeight, () => {});
  const pen = penOf(picture);
  let drawn: { plan: string; theme: Theme; board: Pick<Board, 'food'> } | undefined;
  return (board, theme) => {
    const maze = mazeOf(board.plan);
    if (drawn?.plan !== board.plan || drawn.theme !== theme) {
      drawWalls(pen, maze, theme);
      drawn = { plan: board.plan, theme, board: { food: [] } };
    }
    const before = drawn.board;
    if (board.food.every((row, y) => row === before.food[y])) return picture;
    for (const tile of maze.dots) {
      const isThere = hasFood(board, tile);
      if (isThere === hasFood(before, tile)) continue;
      const { x, y } = centreOf(tile);
      if (isThere) fill(pen, dotColour, x - 1, y - 1, 2, 2);
      else pen.clearRect(x - 1, y - 1, 2, 2);
    }
    drawn.board = { food: [...board.food] };
    return picture;
  };
}
