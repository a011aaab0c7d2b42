import type { Song } from '@shared/games/arcade/song';
import { pickupPoints, seawallWarningTicks } from '@shared/games/battle-city/pickups';
import type { Event, State, Tank } from '@shared/games/battle-city/state';
import { activePlayerTanks, centreOf, enemyTraits, starsOf, pixelOf } from '@shared/games/battle-city/tanks';
import { Ground, baseTile, ringTiles, tileAt, tilePixels } from '@shared/games/battle-city/terrain';
import { moved, type Point } from '@shared/games/grid/direction';
import { ArcadeScene } from '../../arcade/ArcadeScene';
import type { Picture } from '../../arcade/pixel-art';
import { isMotionReduced } from '../../app/appearance';
import { blastFrames, blastPicture, shellPicture, shieldPicture, spinFrames } from './effect-art';
import { paintEnding } from './ending';
import { tideFrames } from './ground';
import { paintInterlude } from './interludes';
import { Layers } from './layers';
import { colours, field, seatColour } from './layout';
import type { Look } from './look';
import { lookFor } from './looks';
import { songs } from './music';
import { paintPanels } from './panels';
import { paintRoutes } from './route-overlay';
import { sounds } from './sounds';

const alarmTicks = 90;
const firstSiegeStage = 22;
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

  override clearEffects(): void {
    super.clearEffects();
    this.blasts = [];
    this.alarmEndTick = 0;
  }

  protected paint(state: State): void {
    const { look } = this;
    const tideFrame = this.frame(16, tideFrames);
    this.sprite(this.layers.ground(look, state), field.x, field.y);
    this.sprite(this.layers.tide(look, state, Ground.water, tideFrame), field.x, field.y);
    const showsRoutes = this.showing.options.routes === true;
    if (showsRoutes) this.sprite(this.layers.clearance(state), field.x, field.y, { alpha: 0.7 });
    this.paintBase(state);
    for (const tank of state.tanks) this.paintTank(state, tank);
    for (const shell of state.shells) {
      this.centred(shellPicture(shell.seat !== null), moved(shell, shell.direction, -shell.speed - 1), 0.3);
      this.centred(shellPicture(shell.seat !== null), shell);
    }
    this.sprite(this.layers.tide(look, state, Ground.forest, tideFrame), field.x, field.y);
    if (state.isLighthouseLit && look.glow) this.centred(look.glow(this.idleTicks), moved(base, 'up', 4));
    if (state.pickup)
      this.centred(look.pickup(state.pickup.kind), moved(centreOf(state.pickup), 'up', this.frame(20, 2)));
    this.paintBlasts();

    if (showsRoutes) paintRoutes(this.brush, state);
    paintInterlude(this.brush, look, state);
    this.sprite(look.surround(), 0, 0);
    paintPanels(this.brush, look, state, this.showing);
    const isDriving = activePlayerTanks(state).some(
      (tank) => tank.strategy === 'input' && tank.stillTicks === 0 && tank.stunTicks === 0,
    );
    if (isDriving && state.phase === 'battle') this.hum(look.engine);
  }

  protected paintEnding(_state: State, ticks: number): void {
    paintEnding(this.brush, this.look, ticks);
  }

  protected songFor({ phase, mode, stageNumber, enemiesEntered }: State): Song | undefined {
    if (this.showing.isEpilogue) return songs.parade;
    // Between waves it gives way to the fanfare.
    if (phase !== 'battle' || enemiesEntered === 0) return undefined;
    return mode === 'survival' || stageNumber >= firstSiegeStage ? songs.siege : songs.march;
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
          event.on === 'brick' ? this.look.rubble(state.stageNumber) : [colours.foam],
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
          `${this.look.words.pickups[event.kind]} +${pickupPoints}`,
          field.x + event.at.x,
          field.y + event.at.y - 8,
          colours.lamp,
        );
        if (event.kind === 'wave') this.shake(2, 24);
        break;
      case 'wave-held':
        this.play(sounds.cleared);
        this.float(`+${event.points}`, field.x + base.x, field.y + base.y - 28, colours.lamp);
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

  private get look(): Look {
    return lookFor(this.showing.options);
  }

  /** Idle animations stand still when motion is reduced. */
  private get idleTicks(): number {
    return isMotionReduced() ? 0 : this.ticks;
  }

  private frame(ticksPerFrame: number, frames: number): number {
    return Math.floor(this.idleTicks / ticksPerFrame) % frames;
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
    this.sparks(at, isOurs ? [colours.text, colours.lamp] : this.look.enemyShades[kind], 18, 36);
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
    this.centred(this.look.base(isLighthouseLit, this.idleTicks), base);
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
      this.centred(this.look.entry(this.frame(3, spinFrames)), centre);
      return;
    }
    const step = Math.floor((tank.x + tank.y) / 2) % 2;
    if (tank.kind !== 'keeper') {
      const isGlowing = tank.isCarrier && this.frame(12, 2) === 0;
      const wounds = enemyTraits[tank.kind].hits - tank.hitsLeft;
      this.centred(
        this.look.enemy(tank.kind, tank.facing, step, isGlowing, wounds),
        centre,
        state.freezeTicks > 0 ? 0.65 : 1,
      );
      return;
    }
    const seat = tank.seat ?? 0;
    const isDim = tank.stunTicks > 0 && this.frame(12, 2) === 0;
    this.centred(this.look.player(seat, starsOf(state, tank), tank.facing, step), centre, isDim ? 0.4 : 1);
    if (tank.shieldTicks === 0) return;
    this.centred(shieldPicture(this.frame(3, spinFrames)), centre, Math.min(1, 0.3 + tank.shieldTicks / 90));
    // Colour alone should not have to tell two players apart.
    if (state.players.length > 1) {
      const style = { colour: seatColour(seat), align: 'centre', hasShadow: true } as const;
      this.text(String(seat + 1), field.x + centre.x, field.y + centre.y - 21, style);
    }
  }
}
