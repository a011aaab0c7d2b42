// Plays with left, right and fire. It looks ahead along each ball's path, picks the spot on the Vaus that sends the
// ball soonest to something breakable, fetches pills when there is time, and steers between the boss's shots.
import { createRandom, nextFraction } from '../random';
import { Button, type DemoPlayer } from '../rules';
import { fullSpeed } from './balls';
import { gold } from './bricks';
import { fly, isFalling, reboundHeading } from './flight';
import { pillRulesOf } from './pill-rules';
import {
  type Ball,
  type State,
  ballSize,
  bossShotSize,
  clamp,
  field,
  vausTop,
  vausUnitsPerTick,
  vausWidth,
} from './state';

const lookAheadTicks = 240;
const serveDelayTicks = 70;
const landingY = vausTop - ballSize.height / 2;

interface Forecast {
  /** Until the ball comes down to the Vaus, or the look ahead ends. */
  readonly ticks: number;
  readonly x: number;
  readonly firstDamageTicks: number | undefined;
}

/** Bricks are taken to stay, which is true of the first one hit and a fair guess after that. */
function forecast(state: State, start: Ball): Forecast {
  const ball = { ...start };
  const obstacles = {
    bricks: state.bricks,
    hasBoss: state.boss !== null,
    bossShift: state.boss?.sway?.shift,
  };
  let firstDamageTicks: number | undefined;
  let ticks = 0;
  for (; ticks < lookAheadTicks && !(isFalling(ball) && ball.y >= landingY); ticks++) {
    fly(
      ball,
      () => obstacles,
      (surface) => {
        if (surface === 'ceiling') ball.speed = fullSpeed;
        if (surface === 'boss' || (typeof surface === 'number' && state.bricks[surface] !== gold))
          firstDamageTicks ??= ticks;
      },
    );
  }
  return { ticks, x: ball.x, firstDamageTicks };
}

function reachable(state: State, x: number): number {
  const margin = field.wall + vausWidth(state) / 2;
  return clamp(x, margin, field.width - margin);
}

/** Where the Vaus should stand. `chance` varies the choice, so that a shot that fails is not repeated for ever. */
function bestStand(state: State, ball: Ball, landing: Forecast, chance: () => number): number {
  const width = vausWidth(state);
  const stepsAway = Math.round((landing.x - state.vaus.x) / vausUnitsPerTick);
  const spread = Math.floor(width / 2 / vausUnitsPerTick) - 1;
  let best = { x: landing.x, cost: Infinity };
  for (let steps = stepsAway - spread; steps <= stepsAway + spread; steps++) {
    if (Math.abs(steps) >= landing.ticks) continue;
    const x = reachable(state, state.vaus.x + steps * vausUnitsPerTick);
    const heading = reboundHeading(landing.x - x, width);
    const { firstDamageTicks = 2 * lookAheadTicks } = forecast(state, {
      ...ball,
      x: landing.x,
      y: landingY,
      heading,
    });
    const cost = firstDamageTicks + 30 * chance();
    if (cost < best.cost) best = { x, cost };
  }
  return best.x;
}

/**
 * Works back from the horizon, giving each place at each tick the cost of the best way on from it, and so finds the
 * first step of a way that meets the ball and no shot.
 */
function dodge(state: State, landing: Forecast, wantedX: number): number {
  const horizonTicks = 80;
  const disaster = 1e6;
  const reach = vausWidth(state) / 2;
  const { x: startX } = state.vaus;
  const placesOnLeft = Math.ceil((startX - reachable(state, 0)) / vausUnitsPerTick);
  const places = Array.from({ length: Math.ceil(field.width / vausUnitsPerTick) }, (_, place) =>
    reachable(state, startX + (place - placesOnLeft) * vausUnitsPerTick),
  );
  let costs = places.map(() => 0);
  const costAt = (place: number) => costs[place] ?? Infinity;
  for (let ticks = horizonTicks; ticks > 0; ticks--) {
    const threats = (state.boss?.shots ?? [])
      .filter((shot) => Math.abs(shot.y + shot.dy * ticks - vausTop - 12) < 12 + bossShotSize.height)
      .map((shot) => shot.x + shot.dx * ticks);
    costs = places.map((x, place) => {
      let cost = Math.min(costAt(place - 1), costAt(place), costAt(place + 1));
      for (const threat of threats) if (Math.abs(threat - x) < reach + bossShotSize.width) cost += disaster;
      if (ticks === landing.ticks && Math.abs(landing.x - x) > reach) cost += disaster;
      return ticks <= landing.ticks ? cost + Math.abs(wantedX - x) : cost;
    });
  }
  return [0, -1, 1].reduce((best, step) =>
    costAt(placesOnLeft + step) < costAt(placesOnLeft + best) ? step : best,
  );
}

export function createDemoPlayer(): DemoPlayer<State> {
  const random = createRandom(1);
  let plan: { course: string; landing: Forecast; landsAtTicks: number; standX: number } | undefined;

  function replan(state: State, course: string): typeof plan {
    const [next] = state.balls
      .filter((ball) => ball.heldAt === null)
      .map((ball) => ({ ball, landing: forecast(state, ball) }))
      .filter(
        ({ ball, landing }) =>
          state.balls.length === 1 ||
          (ball.y < vausTop && Math.abs(landing.x - state.vaus.x) < 40 + landing.ticks * vausUnitsPerTick),
      )
      .sort((a, b) => a.landing.ticks - b.landing.ticks);
    if (!next) return undefined;
    const { ball, landing } = next;
    const standX = isFalling(ball) ? bestStand(state, ball, landing, () => nextFraction(random)) : landing.x;
    return { course, landing, landsAtTicks: state.levelTicks + landing.ticks, standX };
  }

  function steer(state: State): number {
    // A swaying boss spoils a forecast, so it is made again every few ticks.
    const age = state.boss?.sway?.shift ? state.levelTicks >> 2 : 0;
    const course = `${age} ${state.vaus.form} ${state.balls.map((ball) => `${ball.heading} ${ball.speed} ${ball.heldAt}`).join()}`;
    if (plan?.course !== course || plan.landsAtTicks < state.levelTicks) plan = replan(state, course);
    if (!plan) return 0;
    const ticks = plan.landsAtTicks - state.levelTicks;
    if (state.boss?.shots.length) return dodge(state, { ...plan.landing, ticks }, plan.standX);

    const { pill, vaus } = state;
    // It leaves B alone: skipping a level shows nothing.
    const wantsPill =
      pill &&
      pill.kind !== 'B' &&
      (vausTop - pill.y) / pillRulesOf(state).unitsPerTick < 70 &&
      pill.y < vausTop + 24;
    const hasTime =
      wantsPill &&
      (Math.abs(pill.x - vaus.x) + Math.abs(pill.x - plan.standX)) / vausUnitsPerTick + 12 < ticks;
    const distance = (hasTime ? pill.x : plan.standX) - vaus.x;
    return Math.abs(distance) > vausUnitsPerTick / 2 ? Math.sign(distance) : 0;
  }

  return (state) => {
    const isWaiting = state.phase === 'ball-lost' || state.balls.some((ball) => ball.heldAt !== null);
    const fires = isWaiting
      ? state.phaseTicks >= serveDelayTicks && state.phaseTicks % 10 === 0
      : state.vaus.form === 'laser';
    const direction = state.phase === 'playing' ? steer(state) : 0;
    return {
      pads: [(direction < 0 ? Button.left : direction > 0 ? Button.right : 0) | (fires ? Button.fire : 0), 0],
    };
  };
}
