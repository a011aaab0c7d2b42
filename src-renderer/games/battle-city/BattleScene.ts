import { aftermathTicks, introTicks } from '@shared/games/battle-city/game';
import { pickupPoints, seawallWarningTicks } from '@shared/games/battle-city/pickups';
import type { Event, State, Tank } from '@shared/games/battle-city/state';
import { activePlayerTanks, centreOf, enemyTraits, starsOf, pixelOf } from '@shared/games/battle-city/tanks';
import {
  fieldPixels,
  Ground,
  baseTile,
  ringTiles,
  tileAt,
  tilePixels,
} from '@shared/games/battle-city/terrain';
import { moved, type Point } from '@shared/games/grid/direction';
import { ArcadeScene } from '../../arcade/ArcadeScene';
import type { Picture } from '../../arcade/pixel-art';
import { isMotionReduced } from '../../app/appearance';
import type { Brush } from './brush';
import {
  beamFrames,
  beamPicture,
  blastFrames,
  blastPicture,
  eddyPicture,
  pickupPicture,
  shellPicture,
  shieldPicture,
  spinFrames,
} from './effect-art';
import { brickShadesOf, tideFrames } from './ground-art';
import { Layers } from './layers';
import { colours, field, screen, seatColour } from './layout';
import { paintPanels, paintTally } from './panels';
import { paintRoutes } from './route-overlay';
import { sounds } from './sounds';
import { floodPicture, surroundPicture } from './surround-art';
import { enemyColours, enemyPicture, playerPicture, basePicture } from './unit-art';

const floodTicks = 30;
const alarmTicks = 90;
const middle = screen.width / 2;
const base = centreOf(pixelOf(baseTile));

interface Blast {
  readonly at: Point;
  readonly size: number;
  readonly startTick: number;
  readonly ticksPerFrame: number;
}

export class BattleScene extends ArcadeScene<State, Event> {
  private readonly layers = new Layers();
  private blasts: Blast[] = [];
  private alarmEndTick = 0;
  private readonly brush: Brush = {
    sprite: this.sprite.bind(this),
    rectangle: this.rectangle.bind(this),
    line: this.line.bind(this),
    text: this.text.bind(this),
  };

  override clearEffects(): void {
    super.clearEffects();
    this.blasts = [];
    this.alarmEndTick = 0;
  }

  protected paint(state: State): void {
    const tideFrame = this.frame(16, tideFrames);
    this.sprite(this.layers.ground(state), field.x, field.y);
    this.sprite(this.layers.tide(state, Ground.water, tideFrame), field.x, field.y);
    const showsRoutes = this.showing.options.routes === true;
    if (showsRoutes) this.sprite(this.layers.clearance(state), field.x, field.y, { alpha: 0.7 });
    this.paintBase(state);
    for (const tank of state.tanks) this.paintTank(state, tank);
    for (const shell of state.shells) {
      this.centred(shellPicture(shell.seat !== null), moved(shell, shell.direction, -shell.speed - 1), 0.3);
      this.centred(shellPicture(shell.seat !== null), shell);
    }
    this.sprite(this.layers.tide(state, Ground.forest, tideFrame), field.x, field.y);
    if (state.isLighthouseLit) this.centred(beamPicture(this.frame(4, beamFrames)), moved(base, 'up', 4));
    if (state.pickup)
      this.centred(pickupPicture(state.pickup.kind), moved(centreOf(state.pickup), 'up', this.frame(20, 2)));
    this.paintBlasts();

    if (showsRoutes) paintRoutes(this.brush, state);
    this.paintPhase(state);
    this.sprite(surroundPicture(), 0, 0);
    paintPanels(this.brush, state, this.showing.bestScore);
    const isDriving = activePlayerTanks(state).some(
      (tank) => tank.strategy === 'input' && tank.stillTicks === 0 && tank.stunTicks === 0,
    );
    if (isDriving && state.phase === 'battle') this.hum(sounds.paddles);
  }

  protected react(event: Event, state: State): void {
    switch (event.type) {
      case 'fired':
        this.play(event.byPlayer ? sounds.fired : sounds.enemyFired);
        this.sparks(event.at, [colours.lamp, '#fff'], 3, 8);
        break;
      case 'impact':
        if (event.byPlayer || event.on !== 'steel') this.play(sounds[event.on]);
        this.blast(event.at, 12, 1.5);
        this.sparks(
          event.at,
          event.on === 'brick' ? Object.values(brickShadesOf(state.stageNumber)) : [colours.foam],
          6,
          18,
        );
        break;
      case 'destroyed':
        this.explode(event);
        break;
      case 'dropped':
        this.play(sounds.dropped);
        this.sparks(event.at, [colours.lamp, '#fff'], 16, 30);
        break;
      case 'collected':
        this.play(
          event.kind === 'buoy'
            ? sounds['extra-life']
            : event.kind === 'wave'
              ? sounds.wave
              : sounds.collected,
        );
        this.float(
          `${event.kind.toUpperCase()} +${pickupPoints}`,
          field.x + event.at.x,
          field.y + event.at.y - 8,
          colours.lamp,
        );
        if (event.kind === 'wave') this.shake(2, 24);
        break;
      case 'alarm':
        if (this.ticks >= this.alarmEndTick) {
          this.play(sounds.alarm);
          this.alarmEndTick = this.ticks + alarmTicks;
        }
        break;
      default:
        this.play(sounds[event.type]);
    }
  }

  /** The frame of an idle animation, which stands still when motion is reduced. */
  private frame(ticksPerFrame: number, frames: number): number {
    return isMotionReduced() ? 0 : Math.floor(this.ticks / ticksPerFrame) % frames;
  }

  private centred(picture: Picture, { x, y }: Point, alpha = 1): void {
    this.sprite(picture, field.x + x, field.y + y, { isCentred: true, alpha });
  }

  private sparks({ x, y }: Point, shades: readonly string[], count: number, lifeTicks: number): void {
    this.burst(field.x + x, field.y + y, { colours: shades, count, lifeTicks, speed: 0.5 + count / 16 });
  }

  private blast(at: Point, size: number, ticksPerFrame: number): void {
    this.blasts = [...this.blasts.slice(-23), { at, size, ticksPerFrame, startTick: this.ticks }];
  }

  private explode({ at, kind, points }: Extract<Event, { type: 'destroyed' }>): void {
    const isOurs = kind === 'keeper' || kind === 'lighthouse';
    this.play(isOurs ? sounds.sunk : sounds.enemyDestroyed);
    this.blast(at, kind === 'lighthouse' ? 56 : 34, isOurs ? 5 : 3);
    this.sparks(at, isOurs ? [colours.text, colours.lamp] : enemyColours(kind), 18, 36);
    if (isOurs) this.shake(2, 20);
    if (points > 0) this.float(String(points), field.x + at.x, field.y + at.y - 4);
  }

  private paintBlasts(): void {
    for (const { at, size, startTick, ticksPerFrame } of this.blasts) {
      const frame = Math.floor((this.ticks - startTick) / ticksPerFrame);
      if (frame < blastFrames) this.centred(blastPicture(size, frame), at);
    }
  }

  private paintBase({ isLighthouseLit, seawallTicks, terrain }: State): void {
    this.centred(basePicture(isLighthouseLit), base);
    if (seawallTicks > 0 && seawallTicks < seawallWarningTicks && this.frame(16, 2) === 0) {
      for (const tile of ringTiles.filter(({ x, y }) => tileAt(terrain, x, y) === Ground.steel)) {
        const { x, y } = pixelOf(tile);
        this.rectangle(colours.danger, field.x + x, field.y + y, tilePixels, tilePixels, 0.55);
      }
    }
    if (isLighthouseLit && this.ticks < this.alarmEndTick && this.frame(15, 2) === 0) {
      this.outline(colours.danger, field.x + base.x - 18, field.y + base.y - 18, 36, 27);
    }
  }

  private paintTank(state: State, tank: Tank): void {
    const centre = centreOf(tank);
    if (tank.entryTicks > 0) {
      this.centred(eddyPicture(this.frame(3, spinFrames)), centre);
      return;
    }
    const step = Math.floor((tank.x + tank.y) / 3) % 2;
    if (tank.kind !== 'keeper') {
      const isGlowing = tank.isCarrier && this.frame(12, 2) === 0;
      const wounds = enemyTraits[tank.kind].hits - tank.hitsLeft;
      this.centred(
        enemyPicture(tank.kind, tank.facing, step, isGlowing, wounds),
        centre,
        state.freezeTicks > 0 ? 0.65 : 1,
      );
      return;
    }
    const seat = tank.seat ?? 0;
    const isDim = tank.stunTicks > 0 && this.frame(12, 2) === 0;
    this.centred(playerPicture(seat, starsOf(state, tank), tank.facing, step), centre, isDim ? 0.4 : 1);
    if (tank.shieldTicks === 0) return;
    this.centred(shieldPicture(this.frame(3, spinFrames)), centre, Math.min(1, 0.3 + tank.shieldTicks / 90));
    // Colour alone should not have to tell two players apart.
    if (state.players.length > 1) {
      const style = { colour: seatColour(seat), align: 'centre', hasShadow: true } as const;
      this.text(String(seat + 1), field.x + centre.x, field.y + centre.y - 21, style);
    }
  }

  /** `cover` runs from 0, clear of the field, to 1. */
  private paintFlood(cover: number): void {
    if (cover <= 0) return;
    const picture = floodPicture();
    if (isMotionReduced()) this.sprite(picture, field.x, field.y, { alpha: Math.min(1, cover) });
    else this.sprite(picture, field.x, field.y - picture.height * (1 - Math.min(1, cover)) ** 2);
  }

  private banner(title: string, detail: string, colour: string, alpha: number): void {
    if (alpha <= 0) return;
    const style = { align: 'centre', hasShadow: true, alpha: Math.min(1, alpha) } as const;
    this.rectangle(colours.night, field.x, 86, fieldPixels, 46, 0.75 * style.alpha);
    this.text(title, middle, 94, { ...style, colour, scale: 2 });
    this.text(detail.toUpperCase(), middle, 116, { ...style, colour: colours.text });
  }

  private paintPhase(state: State): void {
    const { phase, phaseTicks } = state;
    if (phase === 'battle') return;
    if (phase === 'intro') {
      const cover = (introTicks - phaseTicks) / floodTicks;
      this.paintFlood(cover);
      this.banner(
        state.isCustom ? 'TEST STAGE' : `STAGE ${state.stageNumber}`,
        state.stage.name,
        colours.lamp,
        2 * cover - 1,
      );
    } else if (phase === 'cleared' || phase === 'defeated') {
      const cover = 1 - (aftermathTicks - phaseTicks) / floodTicks;
      const alpha = Math.min((phaseTicks - 30) / 15, 1 - cover);
      this.paintFlood(cover);
      if (phase === 'cleared') this.banner('REEF CLEAR', 'The light burns on', colours.lamp, alpha);
      else if (state.isLighthouseLit) this.banner('SUNK', 'No tanks are left', colours.danger, alpha);
      else this.banner('LIGHTS OUT', 'The lighthouse has fallen', colours.danger, alpha);
    } else {
      this.paintFlood(1);
      if (phase === 'tally') paintTally(this.brush, state);
    }
  }
}
