// The two side panels.
import { anchorTicks, seawallTicks } from '@shared/games/battle-city/pickups';
import { clearBonusOf } from '@shared/games/battle-city/score';
import { enemyQueue } from '@shared/games/battle-city/stage';
import type { Player, State } from '@shared/games/battle-city/state';
import { mostStars } from '@shared/games/battle-city/tanks';
import type { Showing } from '../../arcade/ArcadeScene';
import type { Brush } from '../../arcade/brush';
import { paintMarks } from '../../arcade/medal-art';
import { colours, screen, seatColour } from './layout';
import type { Look } from './look';

const panelWidth = 52;
const left = 3;
const right = screen.width - left - panelWidth;

export function nameOf(player: Player, seat: number): string {
  return player.strategy === 'guard' ? 'ALLY' : `${seat + 1}P`;
}

export function paintPanels(brush: Brush, look: Look, state: State, { bestScore, daily }: Showing): void {
  function card(x: number, y: number, height: number, title: string, colour = look.colours.quiet): void {
    brush.rectangle(look.colours.panel, x, y, panelWidth, height);
    brush.rectangle(colour, x, y, panelWidth, 1, 0.6);
    brush.text(title, x + 4, y + 5, { colour });
  }
  function figure(value: number | string, x: number, y: number): void {
    brush.text(String(value), x + panelWidth - 4, y, { colour: colours.text, align: 'right' });
  }

  const ownScores = state.players.filter(({ strategy }) => strategy === 'input').map(({ score }) => score);
  card(left, 6, 28, 'BEST');
  figure(state.mode === 'practice' ? '-' : Math.max(bestScore, ...ownScores), left, 22);
  state.players.forEach((player, seat) => {
    const top = 40 + seat * 64;
    card(left, top, 58, nameOf(player, seat), seatColour(seat));
    figure(player.score, left, top + 16);
    brush.sprite(look.player(seat, player.pearls, 'up', 0), left + 12, top + 36, {
      isCentred: true,
      alpha: player.lives > 0 ? 1 : 0.3,
    });
    figure(state.mode === 'practice' ? 'FREE' : `×${player.lives}`, left, top + 33);
    for (let star = 0; star < mostStars; star++)
      brush.rectangle(
        star < player.pearls ? look.colours.star : '#ffffff22',
        left + 4 + star * 15,
        top + 50,
        13,
        3,
      );
  });
  if (daily) {
    card(left, 104, 52, 'DAILY');
    paintMarks(brush, daily, ownScores[0] ?? 0, left + 4, 120);
    card(left, 162, 28, 'BONUS');
    const isOpen = state.phase === 'intro' || state.phase === 'battle';
    figure(isOpen ? clearBonusOf(state) : (state.clearBonus ?? 0), left, 178);
  }

  card(right, 6, 40, state.mode === 'survival' ? 'WAVE' : 'STAGE');
  figure(state.isCustom ? 'YOURS' : state.stageNumber, right, 22);
  figure(state.difficulty, right, 34);

  const waiting = enemyQueue(state.stage).slice(state.enemiesEntered);
  card(right, 52, 80, look.words.waiting);
  waiting.forEach((kind, index) =>
    brush.sprite(
      look.enemyMark(look.enemyShades[kind][1]),
      right + 5 + (index % 4) * 11,
      69 + (index >> 2) * 10,
    ),
  );
  figure(waiting.length + state.tanks.filter(({ seat }) => seat === null).length, right, 121);

  if (state.phase !== 'battle') return;
  const timers = [
    { kind: 'anchor', share: state.freezeTicks / anchorTicks },
    { kind: 'seawall', share: state.seawallTicks / seawallTicks },
  ] as const;
  for (const [index, { kind, share }] of timers.filter((timer) => timer.share > 0).entries()) {
    brush.sprite(look.pickup(kind), right, 140 + index * 22);
    brush.rectangle(colours.lamp, right + 21, 147 + index * 22, Math.ceil(30 * share), 4);
  }
}
