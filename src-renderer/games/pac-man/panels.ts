// The two side panels. They also hide what goes through a tunnel, or off an intermission's stage.
import { dotPoints, longestChain, ticksPerPace } from '@shared/games/pac-man/attack';
import { fruitOf } from '@shared/games/pac-man/levels';
import { type Attack, type State, playerOf } from '@shared/games/pac-man/state';
import { ticksPerSecond } from '@shared/games/rules';
import type { Showing } from '../../arcade/ArcadeScene';
import type { Brush } from '../../arcade/brush';
import { formatSeconds } from '../../arcade/clock-text';
import { paintMarks } from '../../arcade/medal-art';
import { eaterPicture } from './eater-art';
import { fruitPicture } from './food-art';
import { colours, panelWidth, screen } from './layout';
import { describeWave } from './practice-overlay';

const cardWidth = 66;
const left = 4;
const right = screen.width - left - cardWidth;
const mostIcons = 8;

/** A title, and under it a value that is large if it fits. */
function card(
  brush: Brush,
  x: number,
  y: number,
  title: string,
  value = '',
  colour = colours.label,
  height = 38,
): void {
  const scale = value.length <= 5 ? 2 : 1;
  brush.rectangle('#0d1130', x, y, cardWidth, height);
  brush.rectangle(colour, x, y, cardWidth, 1, 0.7);
  brush.text(title, x + 4, y + 5, { colour });
  brush.text(value, x + cardWidth - 4, y + 25 - 4 * scale, { align: 'right', scale });
}

function bar(brush: Brush, y: number, share: number, colour: string): void {
  brush.rectangle('#262c5c', right + 4, y, cardWidth - 8, 3);
  brush.rectangle(colour, right + 4, y, (cardWidth - 8) * share, 3);
}

function paintAttack(brush: Brush, state: State, { ticksLeft, pace, chain }: Attack): void {
  const seconds = Math.ceil(ticksLeft / ticksPerSecond);
  card(brush, right, 6, 'Time', formatSeconds(seconds), seconds <= 30 ? colours.out : colours.ready);
  card(brush, right, 50, 'Pace', String(pace), colours.label, 44);
  bar(
    brush,
    86,
    ticksLeft % ticksPerPace === 0 ? 0 : 1 - (ticksLeft % ticksPerPace) / ticksPerPace,
    colours.player,
  );
  card(brush, right, 100, 'Dot pays', String(dotPoints(state)), colours.prize, 44);
  bar(brush, 136, Math.min(1, chain / longestChain), colours.prize);
}

function paintStock(brush: Brush, state: State): void {
  const { lives, board } = playerOf(state);
  const icon = (x: number, index: number) =>
    [x + 9 + 16 * (index % 4), 222 + 15 * (index >> 2), { isCentred: true }] as const;
  card(brush, right, 6, 'Level', `${board.level}${state.lastLevel ? `/${state.lastLevel}` : ''}`);
  card(brush, right, 50, 'Dots', String(board.foodLeft));
  card(brush, right, 198, 'Fruit', '', colours.label, 48);
  for (let index = 0; index < Math.min(mostIcons, board.level); index++)
    brush.sprite(fruitPicture(fruitOf(board.level - index)), ...icon(right, index));
  if (state.hasEndlessLives) return;
  card(brush, left, 198, 'Spare', '', colours.label, 48);
  for (let index = 0; index < lives - (state.phase === 'opening' ? 0 : 1); index++)
    brush.sprite(eaterPicture('right', 1), ...icon(left, index));
}

export function paintPanels(brush: Brush, state: State, { bestScore, isPractice, daily }: Showing): void {
  const { players, turn, attack } = state;
  for (const x of [0, screen.width - panelWidth]) brush.rectangle('#000', x, 0, panelWidth, screen.height);
  players.forEach(({ score }, index) => {
    const title = players.length === 1 ? 'Score' : `${index === turn ? '>' : ''}Player ${index + 1}`;
    card(brush, left, 6 + 44 * index, title, String(score), index === turn ? colours.ready : colours.label);
  });
  const below = 6 + 44 * players.length;
  if (isPractice) card(brush, left, below, 'Practice', describeWave(state).padStart(6));
  else card(brush, left, below, 'Best', String(Math.max(bestScore, ...players.map(({ score }) => score))));
  if (daily) {
    card(brush, left, below + 44, 'Daily', '', colours.label, 54);
    paintMarks(brush, daily, players[0].score, left + 11, below + 61);
  }
  if (attack) paintAttack(brush, state, attack);
  else paintStock(brush, state);
}
