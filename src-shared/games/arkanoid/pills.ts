import { releaseBalls } from './balls';
import { turned } from './flight';
import { pillRulesOf } from './pill-rules';
import {
  type Event,
  type PillKind,
  type State,
  type VausForm,
  addLife,
  addPoints,
  boxAround,
  enterPhase,
  field,
  overlaps,
  pillSize,
  vausBox,
} from './state';

const slowestSpeed = 80;
const maxBalls = 9;
const forms: Partial<Record<PillKind, VausForm>> = { E: 'long', L: 'laser', C: 'catch', D: 'normal' };

function takeEffect(state: State, kind: PillKind, events: Event[]): void {
  const { vaus, balls } = state;
  vaus.form = forms[kind] ?? (vaus.form === 'catch' ? 'normal' : vaus.form);
  if (vaus.form !== 'catch') releaseBalls(state, events);

  if (kind === 'P') addLife(state, events);
  else if (kind === 'B') enterPhase(state, 'cleared', events);
  else if (kind === 'S') for (const ball of balls) ball.speed = Math.max(slowestSpeed, ball.speed * 0.75);
  else if (kind === 'D') {
    // The highest ball gives its copies the best chance to live.
    const [parent] = balls.toSorted((a, b) => a.y - b.y);
    for (const degrees of [-15, 15])
      if (parent && balls.length < maxBalls)
        balls.push({ ...parent, heading: turned(parent.heading, degrees) });
  }
}

export function movePill(state: State, events: Event[]): void {
  const { pill } = state;
  if (!pill) return;
  pill.y += pillRulesOf(state).unitsPerTick;
  const box = boxAround(pill, pillSize);
  if (box.top >= field.height) state.pill = null;
  if (!overlaps(box, vausBox(state))) return;
  const points = pillRulesOf(state).points * (pill.kind === 'B' ? 10 : 1);
  state.pill = null;
  events.push({ kind: 'pill-taken', pill: pill.kind, points, x: pill.x, y: pill.y });
  addPoints(state, points, events);
  takeEffect(state, pill.kind, events);
}
