import * as Phaser from 'phaser';
import { glyphAdvance, textWidth } from '@shared/games/arcade/font';
import type { Song } from '@shared/games/arcade/song';
import type { DailyGoal, Options } from '@shared/games/rules';
import { isMotionReduced } from '../app/appearance';
import type { Brush, SpriteStyle, TextStyle } from './brush';
import { keepMusic } from './music';
import { type Burst, Particles } from './particles';
import { type Picture, drawnOnce, fill, paintPicture, textPicture } from './pixel-art';
import { type Sound, keepSounding, playSound, stopSound } from './sound';

/** What a scene may know about the run that it draws. */
export interface Showing {
  readonly kind: 'demo' | 'play' | 'replay';
  readonly isPaused: boolean;
  readonly isOver: boolean;
  /** A campaign has been won, and its ending shows in place of the game. */
  readonly isEpilogue: boolean;
  readonly isPractice: boolean;
  readonly daily: DailyGoal | undefined;
  /** The run's options, with the live ones as they are now. */
  readonly options: Options;
  readonly bestScore: number;
  /** The name of the first key of the first player's button, for hints. */
  readonly keyFor: (button: 'fire' | 'start') => string;
}

const glyph = drawnOnce(textPicture);
const dot = drawnOnce((colour: string) => paintPicture(1, 1, (pen) => fill(pen, colour, 0, 0)));
const fadeTicks = 10;
const screenCorner = { x: 0, y: 0 };

/**
 * A game's Phaser scene. `paint` describes the whole picture from the state, back to front, on every frame, so
 * that continuing, replaying and rewinding need no code of their own. A pool of Phaser images shows it.
 */
export abstract class ArcadeScene<State, Event> extends Phaser.Scene {
  /** Set by the runner before any call. */
  showing!: Showing;
  /** Counts ticks for idle animation, and stands still while the game does. */
  protected ticks = 0;
  /** Where 0, 0 is on the screen for what is drawn next. Each frame starts at the top left corner. */
  protected origin = screenCorner;
  protected readonly brush: Brush = {
    sprite: this.sprite.bind(this),
    rectangle: this.rectangle.bind(this),
    line: this.line.bind(this),
    text: this.text.bind(this),
  };

  private readonly images: Phaser.GameObjects.Image[] = [];
  private usedImages = 0;
  private readonly frames = new Map<Picture, Phaser.Textures.Frame>();
  private readonly particles = new Particles();
  private loops = new Set<Sound>();
  private epilogueTicks = 0;
  private shaking = { ticksLeft: 0, pixels: 0 };

  /** Particles are drawn after it, from the origin that it leaves. */
  protected abstract paint(state: State): void;

  protected abstract paintEnding(state: State, ticks: number): void;

  /** The music for this moment, if any. */
  protected abstract songFor(state: State): Song | undefined;

  /** Sounds and effects for one event. It must not draw. */
  protected abstract react(event: Event, state: State): void;

  /** For the runner: one tick has passed. */
  advance(events: readonly Event[], state: State): void {
    this.ticks++;
    if (this.showing.isEpilogue) this.epilogueTicks++;
    this.shaking.ticksLeft--;
    this.particles.step();
    for (const event of events) this.react(event, state);
  }

  /** For the runner: the state has jumped, so effects of the old one must go. */
  clearEffects(): void {
    this.particles.live = [];
    this.shaking.ticksLeft = 0;
    this.epilogueTicks = 0;
  }

  /** For the runner: arranges the display list for the next render. */
  present(state: State): void {
    const previousLoops = this.loops;
    this.loops = new Set();
    this.usedImages = 0;
    this.origin = screenCorner;
    const { kind, isPaused, isOver, isEpilogue } = this.showing;
    if (isEpilogue) this.paintEnding(state, this.epilogueTicks);
    else this.paint(state);
    keepMusic(kind === 'demo' || isPaused || (isOver && !isEpilogue) ? undefined : this.songFor(state));
    for (const { x, y, colour, size, text, ticksLeft } of this.particles.live) {
      const alpha = Math.min(1, ticksLeft / fadeTicks);
      if (text) this.text(text, x, y, { colour, alpha, align: 'centre', hasShadow: true });
      else this.rectangle(colour, x, y, size, size, alpha);
    }
    for (let index = this.usedImages; index < this.images.length; index++)
      this.images[index]?.setVisible(false);
    for (const sound of previousLoops) if (!this.loops.has(sound)) stopSound(sound);
    const jolt = () =>
      this.shaking.ticksLeft > 0 ? Phaser.Math.Between(-this.shaking.pixels, this.shaking.pixels) : 0;
    this.cameras.main.setScroll(jolt(), jolt());
  }

  /** Draw pictures that are made once. One that is painted on later, such as a tile map, shows its changes. */
  protected sprite(picture: Picture, x: number, y: number, style: SpriteStyle = {}): void {
    const { isCentred, alpha = 1, scale = 1 } = style;
    const half = isCentred ? scale / 2 : 0;
    this.place(picture, x - picture.width * half, y - picture.height * half, alpha).setScale(scale);
  }

  protected rectangle(colour: string, x: number, y: number, width: number, height: number, alpha = 1): void {
    if (width > 0 && height > 0)
      this.place(dot(colour), x, y, alpha).setScale(Math.round(width), Math.round(height));
  }

  protected outline(colour: string, x: number, y: number, width: number, height: number, alpha = 1): void {
    this.rectangle(colour, x, y, width, 1, alpha);
    this.rectangle(colour, x, y + height - 1, width, 1, alpha);
    this.rectangle(colour, x, y + 1, 1, height - 2, alpha);
    this.rectangle(colour, x + width - 1, y + 1, 1, height - 2, alpha);
  }

  protected line(colour: string, fromX: number, fromY: number, toX: number, toY: number, alpha = 1): void {
    const [dx, dy] = [toX - fromX, toY - fromY];
    if (dx === 0 || dy === 0)
      this.rectangle(
        colour,
        Math.min(fromX, toX),
        Math.min(fromY, toY),
        Math.abs(dx) + 1,
        Math.abs(dy) + 1,
        alpha,
      );
    else
      this.place(dot(colour), fromX, fromY, alpha)
        .setScale(Math.hypot(dx, dy), 1)
        .setRotation(Math.atan2(dy, dx));
  }

  /** Capitals 7 pixels high and 6 apart; y is their top. */
  protected text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const { colour = '#fff', align = 'left', scale = 1, alpha = 1, hasShadow } = style;
    if (hasShadow) this.text(text, x + scale, y + scale, { ...style, colour: '#000', hasShadow: false });
    const left = x - textWidth(text) * scale * { left: 0, centre: 0.5, right: 1 }[align];
    for (let index = 0; index < text.length; index++) {
      if (text[index] !== ' ')
        this.sprite(glyph(text.charAt(index), colour), left + index * glyphAdvance * scale, y, {
          scale,
          alpha,
        });
    }
  }

  /** Silent in the demo. */
  protected play(sound: Sound): void {
    if (this.showing.kind !== 'demo') playSound(sound);
  }

  /** Call from `paint` for as long as a siren or an engine should go on. */
  protected hum(sound: Sound): void {
    if (this.showing.kind === 'demo' || this.showing.isPaused || this.showing.isOver) return;
    this.loops.add(sound);
    keepSounding(sound);
  }

  protected burst(x: number, y: number, burst: Burst): void {
    if (!isMotionReduced()) this.particles.burst(x, y, burst);
  }

  /** Text that rises and fades, such as points. */
  protected float(text: string, x: number, y: number, colour = '#fff'): void {
    this.particles.float(text, x, y, colour, isMotionReduced() ? 0 : -0.3);
  }

  protected shake(pixels: number, durationTicks: number): void {
    if (!isMotionReduced()) this.shaking = { pixels, ticksLeft: durationTicks };
  }

  private place(picture: Picture, x: number, y: number, alpha: number): Phaser.GameObjects.Image {
    let frame = this.frames.get(picture);
    if (!frame) {
      const texture = this.textures.create(`picture-${this.frames.size}`, picture);
      frame = texture?.add('__BASE', 0, 0, 0, picture.width, picture.height) ?? undefined;
      if (!frame) throw new Error('Phaser refused a picture.');
      this.frames.set(picture, frame);
    }
    const image = (this.images[this.usedImages++] ??= this.add.image(0, 0, frame.texture).setOrigin(0));
    if (image.frame !== frame) image.setFrame(frame);
    return image
      .setPosition(this.origin.x + Math.round(x), this.origin.y + Math.round(y))
      .setAlpha(alpha)
      .setRotation(0)
      .setVisible(true);
  }
}
