// What covers the field between battles: the curtain, the banners and the tally.
import { aftermathTicks, introTicks } from '@shared/games/battle-city/game';
import { mostKillsBonus, totalKills } from '@shared/games/battle-city/score';
import type { State } from '@shared/games/battle-city/state';
import { respiteTicks } from '@shared/games/battle-city/survival';
import { readTally } from '@shared/games/battle-city/tally';
import { enemyTraits } from '@shared/games/battle-city/tanks';
import { fieldPixels } from '@shared/games/battle-city/terrain';
import { isMotionReduced } from '../../app/appearance';
import type { Brush } from '../../arcade/brush';
import { colours, field, screen, seatColour } from './layout';
import { type Look, portraitOf } from './look';
import { nameOf } from './panels';

const curtainTicks = 30;
const middle = screen.width / 2;

function paintTally(brush: Brush, look: Look, state: State): void {
  const { rows, totalTicks } = readTally(state);
  const centred = { align: 'centre', hasShadow: true } as const;
  brush.text(look.words.tally, middle, 22, { ...centred, scale: 2, colour: colours.lamp });
  brush.text(look.stageName(state), middle, 42, { ...centred, colour: colours.text });
  brush.rectangle('#000', middle - 96, 56, 192, 150, 0.6);
  rows.forEach(({ kind, isShown }, index) => {
    const style = { alpha: isShown ? 1 : 0.3 };
    brush.sprite(portraitOf(look, kind), middle - 82, 84 + index * 22, { ...style, isCentred: true });
    brush.text(look.words.enemies[kind], middle - 70, 81 + index * 22, {
      ...style,
      colour: look.colours.quiet,
    });
  });
  brush.rectangle(look.colours.quiet, middle - 90, 166, 180, 1);
  brush.text('TOTAL', middle - 70, 173, { colour: look.colours.quiet });

  state.players.forEach((player, seat) => {
    const edge = middle + 90 - 58 * (state.players.length - 1 - seat);
    const write = (text: string, inset: number, y: number, colour: string) =>
      brush.text(text, edge - inset, y, { align: 'right', colour });
    const writeLine = (count: number, points: number, y: number) => {
      write(String(count), state.players.length > 1 ? 29 : 44, y, colours.text);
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
    const bonus = state.bonusSeat === seat ? mostKillsBonus : state.clearBonus;
    if (!bonus || state.phaseTicks < totalTicks) return;
    brush.text(state.clearBonus ? 'Time and tanks' : 'Most kills', middle - 70, 189, {
      colour: colours.lamp,
    });
    write(`+${bonus}`, 0, 189, colours.lamp);
  });
}

/** `cover` runs from 0, clear of the field, to 1. */
function paintCurtain(brush: Brush, look: Look, cover: number): void {
  if (cover <= 0) return;
  const picture = look.curtain();
  if (isMotionReduced()) brush.sprite(picture, field.x, field.y, { alpha: Math.min(1, cover) });
  else brush.sprite(picture, field.x, field.y - picture.height * (1 - Math.min(1, cover)) ** 2);
}

function paintBanner(
  brush: Brush,
  [title, detail]: readonly [string, string],
  colour: string,
  alpha: number,
): void {
  if (alpha <= 0) return;
  const style = { align: 'centre', hasShadow: true, alpha: Math.min(1, alpha) } as const;
  brush.rectangle('#000', field.x, 86, fieldPixels, 46, 0.65 * style.alpha);
  brush.text(title, middle, 94, { ...style, colour, scale: 2 });
  brush.text(detail, middle, 116, { ...style, colour: colours.text });
}

export function paintInterlude(brush: Brush, look: Look, state: State): void {
  const { phase, phaseTicks, stageNumber, mode } = state;
  const { words } = look;
  if (phase === 'battle') {
    if (mode !== 'survival' || stageNumber === 1 || state.enemiesEntered > 0) return;
    const alpha = Math.min(respiteTicks - state.nextEntryTicks, state.nextEntryTicks - 60) / 15;
    paintBanner(brush, [`Wave ${stageNumber}`, 'The wall is mended'], colours.lamp, alpha);
  } else if (phase === 'intro') {
    const cover = (introTicks - phaseTicks) / curtainTicks;
    const title = state.isCustom ? 'Test stage' : mode === 'survival' ? 'Wave 1' : `Stage ${stageNumber}`;
    paintCurtain(brush, look, cover);
    paintBanner(brush, [title, look.stageName(state)], colours.lamp, 2 * cover - 1);
  } else if (phase === 'cleared' || phase === 'defeated') {
    const cover = 1 - (aftermathTicks - phaseTicks) / curtainTicks;
    const alpha = Math.min((phaseTicks - 30) / 15, 1 - cover);
    paintCurtain(brush, look, cover);
    if (phase === 'cleared') paintBanner(brush, words.cleared, colours.lamp, alpha);
    else paintBanner(brush, state.isLighthouseLit ? words.outOfTanks : words.baseLost, colours.danger, alpha);
  } else {
    paintCurtain(brush, look, 1);
    // The count is whole once the game is over, and stays beside the result.
    paintTally(brush, look, phase === 'tally' ? state : { ...state, phaseTicks: Number.MAX_SAFE_INTEGER });
  }
}
