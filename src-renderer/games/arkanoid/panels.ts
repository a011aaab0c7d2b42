// The words on the screen: the two side panels, DOH's health and the banner over the field.
import { fullHealthOf, hitsPerPhase, phaseOf } from '@shared/games/arkanoid/boss-phases';
import { levels } from '@shared/games/arkanoid/levels';
import { parSeconds, playSeconds } from '@shared/games/arkanoid/par';
import { explosionTicks } from '@shared/games/arkanoid/rules';
import { type Boss, type State, screen } from '@shared/games/arkanoid/state';
import type { Showing } from '../../arcade/ArcadeScene';
import type { Brush } from '../../arcade/brush';
import { formatSeconds } from '../../arcade/clock-text';
import { paintMarks } from '../../arcade/medal-art';
import { bossDeathTicks, colours, leftPanelX, middleX } from './layout';
import { fieldWidth } from './scenery';
import { vausPicture } from './sprites';

const rightPanelX = screen.fieldLeft + fieldWidth + 6;
const powerNames = { normal: '', long: 'Long', laser: 'Laser', catch: 'Catch' };
const phaseColours = ['#ff9433', '#ff4f9a', '#b9a8e8'];

export function paintBossHealth(brush: Brush, boss: Boss): void {
  const fullHealth = fullHealthOf(boss);
  const left = middleX - fullHealth * 3 + 12;
  brush.text('DOH', left - 24, 17, { colour: colours.bad, hasShadow: true });
  brush.rectangle('#0c0718', left - 2, 16, fullHealth * 6 + 3, 9);
  for (let hit = 0; hit < fullHealth; hit++) {
    const colour = (boss.sway && phaseColours[Math.floor(hit / hitsPerPhase)]) ?? '#ff4f9a';
    brush.rectangle(hit < boss.health ? colour : '#2f2559', left + hit * 6, 18, 5, 5);
  }
}

function nameOf({ isCustom, coinOp, boss, level }: State): string {
  if (boss) return phaseOf(boss).name;
  return isCustom ? 'Your level' : coinOp?.isDaily ? "Today's wall" : (levels[level - 1]?.name ?? '');
}

export function paintBanner(brush: Brush, state: State, { kind, keyFor, isOver, isPaused }: Showing): void {
  const { phase, phaseTicks, coinOp } = state;
  const say = (heading: string, colour: string, note: string) => {
    brush.text(heading, middleX, 166, { align: 'centre', scale: 2, colour, hasShadow: true });
    brush.text(note, middleX, 186, { align: 'centre', hasShadow: true });
  };
  const hint = (text: string) => (kind === 'play' ? text : '');
  const bonus = coinOp?.timeBonus ? `Under par: +${coinOp.timeBonus}` : '';
  if (isOver || isPaused) return;
  if (phase === 'playing' && state.isServing)
    say(nameOf(state), state.boss ? colours.bad : colours.label, hint(`${keyFor('fire')} to launch`));
  else if (phase === 'ball-lost' && phaseTicks > explosionTicks / 2)
    say('Vaus lost', colours.warning, hint(`${keyFor('start')} to serve again`));
  else if (phase === 'cleared') say('Level clear', colours.good, bonus);
  else if (phase === 'game-over') say('Game over', colours.bad, '');
  else if (phase === 'victory' && phaseTicks > bossDeathTicks) say('DOH has fallen', colours.warning, bonus);
}

function paintFigure(
  brush: Brush,
  label: string,
  value: string,
  x: number,
  y: number,
  colour = '#fff',
): void {
  brush.text(label, x, y, { colour: colours.label });
  brush.text(value, x, y + 11, { colour });
}

function paintLeftPanel(
  brush: Brush,
  { level, score, lives, isCustom }: State,
  { bestScore, daily }: Showing,
): void {
  brush.text('Level', leftPanelX, 12, { colour: colours.label });
  brush.text(isCustom ? 'Test' : daily ? 'Daily' : String(level).padStart(2, '0'), leftPanelX, 23, {
    scale: 2,
  });
  paintFigure(brush, 'Score', String(score), leftPanelX, 50);
  paintFigure(brush, 'Best', String(Math.max(bestScore, score)), leftPanelX, 80, colours.quiet);
  if (daily) paintMarks(brush, daily, score, leftPanelX, 114);
  brush.text('Lives', leftPanelX, 194, { colour: colours.label });
  brush.text(String(lives), leftPanelX + 36, 194);
  for (let life = 0; life < Math.min(lives, 9); life++)
    brush.sprite(vausPicture('normal', 18, 1), leftPanelX + (life % 3) * 20, 205 + Math.floor(life / 3) * 10);
}

function paintRightPanel(brush: Brush, state: State, { kind, isPaused, isOver }: Showing): void {
  const { phase, vaus, isDebug, coinOp } = state;
  const figure = (label: string, value: string, y: number, colour?: string) =>
    paintFigure(brush, label, value, rightPanelX, y, colour);
  if (phase === 'game-over') figure('State', 'Game over', 12, colours.bad);
  else if (isPaused) figure('State', 'Paused', 12, colours.warning);
  else
    figure(
      'State',
      phase === 'victory' || (isOver && phase === 'cleared') ? 'Victory' : 'Running',
      12,
      colours.good,
    );
  if (vaus.form !== 'normal' && phase === 'playing') figure('Power', powerNames[vaus.form], 50);
  if (coinOp) {
    const [seconds, par] = [playSeconds(state), parSeconds(state)];
    figure('Time', formatSeconds(seconds), 80, seconds < par ? colours.good : colours.warning);
    figure('Par', formatSeconds(par), 110);
  }
  if (isDebug) brush.text('Debug', rightPanelX, 214, { colour: colours.warning });
  if (kind !== 'play') brush.text(kind, rightPanelX, 226, { colour: colours.quiet });
}

export function paintPanels(brush: Brush, state: State, showing: Showing): void {
  paintLeftPanel(brush, state, showing);
  paintRightPanel(brush, state, showing);
}
