import { Button, type Input } from '@shared/games/rules';
import { PadButton, readGamepads } from './gamepads';
import type { Binding } from './preferences';

const directions = [Button.left, Button.right, Button.up, Button.down];
const anyDirection = Button.left | Button.right | Button.up | Button.down;
const bitsByAction = { ...Button, ...PadButton };
const rulesBits = 0xff;

export interface Reading {
  readonly input: Input;
  readonly isRewinding: boolean;
  readonly togglesSlowMotion: boolean;
}

/** Merges keyboard, mouse and gamepads into one input a tick. */
export class Devices {
  private readonly held = new Set<string>();
  /** Pressed since the last reading, even if already let go. */
  private readonly tapped = new Set<string>();
  private readonly directionsByAge: [number[], number[]] = [[], []];
  private pointerX: number | undefined;
  private previousBits = 0;
  /** The gamepad button that chose from a menu must not also fire. */
  private isFireStale = false;

  constructor(private readonly isFourWay: boolean) {}

  /** `code` is a physical key, or 'Mouse'. */
  press(code: string): void {
    this.held.add(code);
    this.tapped.add(code);
  }

  release(code: string): void {
    this.held.delete(code);
  }

  point(x: number): void {
    this.pointerX = x;
  }

  /** Keys let go while the window has no focus are never reported. */
  releaseAll(): void {
    this.held.clear();
    this.tapped.clear();
    this.pointerX = undefined;
    this.isFireStale = true;
  }

  read(bindings: readonly Binding[], padCount: number): Reading {
    const isDown = (code: string) => this.held.has(code) || this.tapped.has(code);
    const pads: [number, number] = [isDown('Mouse') ? Button.fire : 0, 0];
    const add = (pad: number, bits: number) => (pads[pad === 1 && padCount === 2 ? 1 : 0] |= bits);
    for (const { keys, pad, action } of bindings) if (keys.some(isDown)) add(pad, bitsByAction[action]);
    const gamepads = readGamepads();
    this.isFireStale &&= gamepads.some((bits) => bits & Button.fire);
    // A lone gamepad goes to the second player, which leaves the keyboard to the first.
    gamepads.forEach((bits, index) =>
      add(gamepads.length === 1 ? 1 : index, this.isFireStale ? bits & ~Button.fire : bits),
    );
    this.tapped.clear();
    if (pads[0] & anyDirection) this.pointerX = undefined;

    const bits = pads[0] | pads[1];
    const togglesSlowMotion = (bits & ~this.previousBits & PadButton.slow) !== 0;
    this.previousBits = bits;
    return {
      input: { pads: [this.forRules(pads[0], 0), this.forRules(pads[1], 1)], pointerX: this.pointerX },
      isRewinding: (bits & PadButton.rewind) !== 0,
      togglesSlowMotion,
    };
  }

  private forRules(bits: number, pad: 0 | 1): number {
    if (!this.isFourWay) return bits & rulesBits;
    const byAge = [...new Set([...this.directionsByAge[pad], ...directions])].filter(
      (direction) => bits & direction,
    );
    this.directionsByAge[pad] = byAge;
    return (bits & rulesBits & ~anyDirection) | (byAge.at(-1) ?? 0);
  }
}
