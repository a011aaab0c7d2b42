// What a ball does to the game, and the game to it.
import { nextFraction } from '../random';
import { hitBoss } from './boss';
import { hitBrick } from './damage';
import { type Surface, fly, isFalling, reboundHeading, turned } from './flight';
import {
  type Ball,
  type Event,
  type State,
  ballSize,
  boxAround,
  clamp,
  field,
  overlaps,
  vausBox,
  vausTop,
  vausWidth,
} from './state';

export const fullSpeed = 625;
/** 200 units a second across and 400 up. */
const serve = { heading: 26.565, speed: 447.214, heldAt: 12 };
const restingY = vausTop - ballSize.height / 2;
/** A ball that has bounced this often to no effect may be in a loop, and is knocked off course now and then. */
const patientBounces = 20;
const bouncesBetweenKnocks = 4;

export function ballToServe(vausX: number): Ball {
  return { ...serve, x: vausX + serve.heldAt, y: restingY, idleBounces: 0 };
}

export function releaseBalls(state: State, events: Event[]): void {
  if (state.balls.some((ball) => ball.heldAt !== null)) events.push({ kind: 'released' });
  for (const ball of state.balls) ball.heldAt = null;
  state.isServing = false;
}

function meetVaus(state: State, ball: Ball, events: Event[]): void {
  const offset = ball.x - state.vaus.x;
  const width = vausWidth(state);
  ball.heading = reboundHeading(offset, width);
  ball.idleBounces = 0;
  if (state.vaus.form !== 'catch') return void events.push({ kind: 'rebound', x: ball.x, y: ball.y });
  const reach = (width - ballSize.width) / 2;
  ball.heldAt = clamp(offset, -reach, reach);
  events.push({ kind: 'caught' });
}

function touch(state: State, ball: Ball, surface: Surface, events: Event[]): void {
  if (surface === 'vaus') return meetVaus(state, ball, events);
  let didDamage = true;
  if (surface === 'boss') hitBoss(state, ball, events);
  else if (typeof surface === 'number') didDamage = hitBrick(state, surface, events);
  else {
    didDamage = false;
    if (surface === 'ceiling') ball.speed = fullSpeed;
    events.push({ kind: 'wall', x: ball.x, y: ball.y });
  }
  ball.idleBounces = didDamage ? 0 : ball.idleBounces + 1;
  if (ball.idleBounces >= patientBounces && ball.idleBounces % bouncesBetweenKnocks === 0)
    ball.heading = turned(ball.heading, (nextFraction(state.random) - 0.5) * 40);
}

export function moveBalls(state: State, events: Event[]): void {
  const vaus = vausBox(state);
  const obstacles = () => ({
    bricks: state.bricks,
    hasBoss: state.boss !== null,
    bossShift: state.boss?.sway?.shift,
    vaus,
  });
  for (const ball of state.balls) {
    // The Vaus can also run into the ball from the side, which no sweep of the ball would find.
    if (isFalling(ball) && ball.y < vaus.bottom && overlaps(boxAround(ball, ballSize), vaus))
      meetVaus(state, ball, events);
    fly(ball, obstacles, (surface) => touch(state, ball, surface, events));
    if (ball.heldAt !== null) Object.assign(ball, { x: state.vaus.x + ball.heldAt, y: restingY });
  }
  state.balls = state.balls.filter((ball) => ball.y < field.height);
}
