// A run is a game's state together with all that is needed to play it again from the start.
import type { ArcadeRules, Input, Setup } from '../rules';

/** About two hours of a mouse that never rests. A longer run goes on, but keeps no replay. */
export const maxInputChanges = 400_000;

export interface Replay {
  readonly seed: number;
  readonly setup: Setup;
  /** Pairs of numbers: an input's code, then for how many ticks it lasted. */
  readonly inputs: number[];
}

export interface Run<State = unknown> extends Replay {
  state: State;
  ticks: number;
  isScored: boolean;
  isReplayWhole: boolean;
}

function encode({ pads, pointerX = -1 }: Input): number {
  return pads[0] | (pads[1] << 8) | ((pointerX + 1) << 16);
}

function decode(code: number): Input {
  const pads = [code & 0xff, (code >> 8) & 0xff] as const;
  return code >> 16 ? { pads, pointerX: (code >> 16) - 1 } : { pads };
}

export function rulesVersionOf({ rulesVersion = 1 }: Setup): number {
  return rulesVersion;
}

export function startRun<State>(rules: ArcadeRules<State, unknown>, seed: number, setup: Setup): Run<State> {
  return {
    seed,
    setup,
    inputs: [],
    state: rules.start(seed, setup),
    ticks: 0,
    isScored: true,
    isReplayWhole: true,
  };
}

export function stepRun<State, Event>(
  rules: ArcadeRules<State, Event>,
  run: Run<State>,
  input: Input,
): readonly Event[] {
  const { inputs } = run;
  const code = encode(input);
  if (inputs.at(-2) === code) inputs[inputs.length - 1] = (inputs.at(-1) ?? 0) + 1;
  else if (inputs.length < 2 * maxInputChanges) inputs.push(code, 1);
  else run.isReplayWhole = false;
  run.ticks++;
  // The rules get the input as a replay would give it back, so the two cannot differ.
  return rules.step(run.state, decode(code));
}

export function replayOf({ seed, setup, inputs }: Run): Replay {
  return { seed, setup, inputs };
}

export function replayTicks({ inputs }: Replay): number {
  return inputs.reduce((total, value, index) => total + (index % 2) * value, 0);
}

export function* recordedInputs({ inputs }: Replay): Generator<Input, undefined> {
  for (let index = 0; index < inputs.length; index += 2) {
    const input = decode(inputs[index] ?? 0);
    for (let ticksLeft = inputs[index + 1] ?? 0; ticksLeft > 0; ticksLeft--) yield input;
  }
}
