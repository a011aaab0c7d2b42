// The two side panels, and the tally that takes the field's place after a stage.
import { anchorTicks, seawallTicks } from '@shared/games/battle-city/pickups';
import { mostKillsBonus, totalKills } from '@shared/games/battle-city/score';
import { enemyQueue } from '@shared/games/battle-city/stage';
import type { Player, State } from '@shared/games/battle-city/state';
import { readTally } from '@shared/games/battle-city/tally';
import { enemyTraits, mostStars } from '@shared/games/battle-city/tanks';
import type { Brush } from './brush';
import { pickupPicture } from './effect-art';
import { colours, screen, seatColour } from './layout';
import { enemyColours, enemyMark, enemyPortrait, playerPicture } from './unit-art';

const panelWidth = 52;
const left = 4;
const right = screen.width - left - panelWidth;
const middle = screen.width / 2;

function nameOf(player: Player, seat: number): string {
  return player.strategy === 'guard' ? 'ALLY' : `${seat + 1}P`;
}

function card(
  brush: Brush,
  x: number,
  y: number,
  height: number,
  title: string,
  colour = colours.quiet,
): void {
  brush.rectangle(colours.panel, x, y, panelWidth, height);
  brush.rectangle(colour, x, y, panelWidth, 1, 0.6);
  brush.text(title, x + 4, y + 5, { colour });
}

function figure(brush: Brush, value: number | string, x: number, y: number): void {
  brush.text(String(value), x + panelWidth - 4, y, { colour: colours.text, align: 'right' });
}

function paintPlayer(brush: Brush, player: Player, seat: number): void {
  const top = 40 + seat * 64;
  card(brush, left, top, 58, nameOf(player, seat), seatColour(seat));
  figure(brush, player.score, left, top + 16);
  brush.sprite(playerPicture(seat, player.pearls, 'up', 0), left + 4, top + 28, {
    alpha: player.lives > 0 ? 1 : 0.3,
  });
  figure(brush, `×${player.lives}`, left, top + 33);
  for (let pearl = 0; pearl < mostStars; pearl++) {
    brush.rectangle(pearl < player.pearls ? '#ff9ec4' : '#2b3560', left + 4 + pearl * 15, top + 50, 13, 3);
  }
}

export function paintPanels(brush: Brush, state: State, bestScore: number): void {
  card(brush, left, 6, 28, 'BEST');
  const ownScores = state.players.filter(({ strategy }) => strategy === 'input').map(({ score }) => score);
  figure(brush, Math.max(bestScore, ...ownScores), left, 22);
  state.players.forEach((player, seat) => paintPlayer(brush, player, seat));

  card(brush, right, 6, 40, 'STAGE');
  figure(brush, state.isCustom ? 'YOURS' : state.stageNumber, right, 22);
  figure(brush, state.difficulty.toUpperCase(), right, 34);

  const waiting = enemyQueue(state.stage).slice(state.enemiesEntered);
  card(brush, right, 52, 80, 'CRABS');
  waiting.forEach((kind, index) =>
    brush.sprite(enemyMark(enemyColours(kind)[1]), right + 5 + (index % 4) * 11, 69 + (index >> 2) * 10),
  );
  figure(brush, waiting.length + state.tanks.filter(({ seat }) => seat === null).length, right, 121);

  if (state.phase !== 'battle') return;
  const timers = [
    { kind: 'anchor', share: state.freezeTicks / anchorTicks },
    { kind: 'seawall', share: state.seawallTicks / seawallTicks },
  ] as const;
  for (const [index, { kind, share }] of timers.filter((timer) => timer.share > 0).entries()) {
    brush.sprite(pickupPicture(kind), right, 140 + index * 22);
    brush.rectangle(colours.lamp, right + 21, 147 + index * 22, Math.ceil(30 * share), 4);
  }
}

export function paintTally(brush: Brush, state: State): void {
  const { rows, totalTicks } = readTally(state);
  const centred = { align: 'centre', hasShadow: true } as const;
  brush.text('THE CATCH', middle, 22, { ...centred, scale: 2, colour: colours.lamp });
  brush.text(state.stage.name.toUpperCase(), middle, 42, { ...centred, colour: colours.foam });
  brush.rectangle(colours.night, middle - 96, 56, 192, 150, 0.75);
  rows.forEach(({ kind, isShown }, index) => {
    const style = { alpha: isShown ? 1 : 0.3 };
    brush.sprite(enemyPortrait(kind), middle - 90, 76 + index * 22, style);
    brush.text(kind.toUpperCase(), middle - 70, 81 + index * 22, { ...style, colour: colours.quiet });
  });
  brush.rectangle(colours.quiet, middle - 90, 166, 180, 1);
  brush.text('TOTAL', middle - 70, 173, { colour: colours.quiet });

  state.players.forEach((player, seat) => {
    const edge = middle + 90 - 58 * (state.players.length - 1 - seat);
    const write = (text: string, inset: number, y: number, colour: string) =>
      brush.text(text, edge - inset, y, { align: 'right', colour });
    const writeLine = (count: number, points: number, y: number) => {
      write(String(count), 29, y, colours.text);
      write(String(points), 0, y, seatColour(seat));
    };
    write(nameOf(player, seat), 0, 63, seatColour(seat));
    let sum = 0;
    rows.forEach(({ kind, isShown, counts }, index) => {
      const count = counts[seat] ?? 0;
      sum += count * enemyTraits[kind].points;
      if (isShown) writeLine(count, count * enemyTraits[kind].points, 81 + index * 22);
    });
    if (state.phaseTicks >= totalTicks) writeLine(totalKills(player), sum, 173);
    if (state.bonusSeat !== seat) return;
    brush.text('BEST CATCH', middle - 70, 189, { colour: colours.lamp });
    write(`+${mostKillsBonus}`, 0, 189, colours.lamp);
  });
}
