// Plays an action game's rules without a window.
import { deepStrictEqual } from 'node:assert';
import { type Run, recordedInputs, startRun, stepRun } from '@shared/games/arcade/run';
import { seal, unseal } from '@shared/games/arcade/seal';
import type { ArcadeRules, DemoPlayer, Setup } from '@shared/games/rules';

/** Plays on until the run ends, `until` holds or `maxTicks` more have passed. */
export function playDemo<State, Event>(
  rules: ArcadeRules<State, Event>,
  run: Run<State>,
  player: DemoPlayer<State>,
  maxTicks: number,
  until: (state: State) => boolean = () => false,
) {
  for (let tick = 0; tick < maxTicks; tick++) {
    if (rules.status(run.state).outcome !== 'playing' || until(run.state)) break;
    stepRun(rules, run, player(run.state));
  }
  return run;
}

/** Checks that a run, its replay, and a copy saved and restored every 97 ticks all reach the identical state. */
export function expectReplayAndContinue<State, Event>(
  rules: ArcadeRules<State, Event>,
  seed: number,
  setup: Setup,
  player: DemoPlayer<State>,
  ticks: number,
) {
  const played = playDemo(rules, startRun(rules, seed, setup), player, ticks);
  const replayed = startRun(rules, seed, setup);
  let continued = startRun(rules, seed, setup);
  for (const input of recordedInputs(played)) {
    stepRun(rules, replayed, input);
    stepRun(rules, continued, input);
    if (continued.ticks % 97 === 0)
      continued = unseal(seal(continued, rules.version), rules.version, 'The run') as Run<State>;
  }
  // As text, since JSON does not tell 0 from -0.
  deepStrictEqual(JSON.stringify(replayed), JSON.stringify(played), 'The replay went another way.');
  deepStrictEqual(JSON.stringify(continued), JSON.stringify(played), 'The continued run went another way.');
  return played;
}
