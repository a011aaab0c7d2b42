import type { Song } from '@shared/games/arcade/song';
import { bossPhases, fullHealthOf, phaseOf } from '@shared/games/arkanoid/boss-phases';
import { bricksNear, cellBox, empty, grid } from '@shared/games/arkanoid/bricks';
import { doorXs, enemyPoints } from '@shared/games/arkanoid/enemies';
import { isLastLevel } from '@shared/games/arkanoid/rules';
import {
  type Box,
  type Event,
  type Point,
  type State,
  ballSize,
  bossBox,
  bossShotSize,
  boxAround,
  clamp,
  enemySize,
  field,
  laserSize,
  phaseLengthTicks,
  pillSize,
  screen,
  shiftedBossBox,
  vausBox,
  vausTop,
  vausWidth,
} from '@shared/games/arkanoid/state';
import { ArcadeScene } from '../../arcade/ArcadeScene';
import { type Picture, drawnOnce, silhouette } from '../../arcade/pixel-art';
import { isMotionReduced } from '../../app/appearance';
import { bossPicture } from './boss-picture';
import { BrickLayer, brickSize } from './brick-layer';
import { paintEnding } from './ending';
import { bossDeathTicks, colours, leftPanelX, middleX } from './layout';
import { songs } from './music';
import { paintBanner, paintBossHealth, paintPanels } from './panels';
import { cabinetPicture, doorPicture, fieldWidth, wallWidth } from './scenery';
import { brickScale, pillSounds, sounds } from './sounds';
import {
  ballPicture,
  bossShotPictures,
  brickColours,
  enemyPicture,
  laserPicture,
  pillColours,
  pillPicture,
  vausPicture,
} from './sprites';

const pixels = (units: number) => units / screen.unitsPerPixel;
const screenX = (x: number) => screen.fieldLeft + pixels(x);
const centreOf = ({ left, top, right, bottom }: Box) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

const fire = ['#fff', '#ffe545', '#ff9433', '#ee3d46'];
const pillNames = { E: 'Enlarge', C: 'Catch', P: 'Life', D: 'Split', S: 'Slow', L: 'Laser', B: 'Break' };
const bossFlash = drawnOnce(() => silhouette(bossPicture(false, 0, 0, 0), '#fff'));
const flashTicks = 10;
const trailTicks = 5;
const shutterTicks = 24;

export class ArkanoidScene extends ArcadeScene<State, Event> {
  private readonly layer = new BrickLayer();
  /** When each metal brick, and the boss, was last struck. */
  private readonly struckAtTicks = new Map<number | 'boss', number>();
  private trail: Point[][] = [];
  private bricksInARow = 0;

  override advance(events: readonly Event[], state: State): void {
    super.advance(events, state);
    if (this.showing.isEpilogue) return;
    const flying = state.balls.filter((ball) => ball.heldAt === null).map(({ x, y }) => ({ x, y }));
    this.trail = [flying, ...this.trail].slice(0, trailTicks);
    if (state.phase !== 'victory' || state.phaseTicks % 8 !== 0) return;
    const isDying = state.phaseTicks < bossDeathTicks;
    const [spreadX, spreadY] = isDying
      ? [bossBox.right - bossBox.left, bossBox.bottom - bossBox.top]
      : [480, 280];
    const { x, y } = centreOf(shiftedBossBox(state.boss?.sway?.shift));
    const place = { x: x + (Math.random() - 0.5) * spreadX, y: y + (Math.random() - 0.5) * spreadY };
    this.sparks(place, isDying ? fire : Object.values(pillColours), 24, 2);
    if (isDying) this.shake(2, 8);
  }

  override clearEffects(): void {
    super.clearEffects();
    this.trail = [];
    this.struckAtTicks.clear();
  }

  protected react(event: Event, state: State): void {
    if (event.kind === 'brick-broken') {
      this.sparks(centreOf(cellBox(event.cell)), [brickColours[event.symbol] ?? '#fff', '#fff'], 12, 1.4);
      return this.play(brickScale[Math.min(this.bricksInARow++, brickScale.length - 1)] ?? []);
    }
    if (event.kind === 'pill-taken') {
      this.sparks(event, [pillColours[event.pill], '#fff'], 16, 1.6);
      this.float(
        `${pillNames[event.pill]} ${event.points}`,
        clamp(screenX(event.x), middleX - 66, middleX + 66),
        204,
      );
      return this.play(pillSounds[event.pill]);
    }
    this.play(event.kind === 'ready' && state.boss ? sounds.bossReady : sounds[event.kind]);
    switch (event.kind) {
      case 'brick-rang':
        this.struckAtTicks.set(event.cell, this.ticks);
        break;
      case 'rebound':
      case 'released':
        this.bricksInARow = 0;
        break;
      case 'wall':
        this.sparks(event, ['#b8f6ff'], 3, 0.8);
        break;
      case 'enemy-destroyed':
        this.sparks(event, fire, 20, 1.8);
        this.float(String(enemyPoints), screenX(event.x), pixels(event.y));
        break;
      case 'boss-hit':
        this.struckAtTicks.set('boss', this.ticks);
        this.sparks(event, fire, 18, 2);
        this.shake(1, 8);
        break;
      case 'boss-enraged':
        if (state.boss) this.float(phaseOf(state.boss).name, middleX, 150, colours.bad);
        this.shake(2, 30);
        break;
      case 'extra-life':
        this.float('1UP', leftPanelX + 48, 190, colours.good);
        break;
      case 'ball-lost':
      case 'game-over':
        for (const offset of [-36, 0, 36])
          this.sparks({ x: state.vaus.x + offset, y: vausTop }, fire, 22, 2.4);
        this.shake(2, 16);
        break;
      default:
    }
  }

  protected paint(state: State): void {
    this.paintField(state);
    this.paintBoss(state);
    this.paintMovers(state);
    if (state.isDebug && this.showing.options.hitBoxes) this.paintHitBoxes(state);
    this.paintShutters(state);
    this.sprite(cabinetPicture(), 0, 0);
    if (state.hasEnemies) for (const x of doorXs) this.paintDoor(state, x);
    paintBanner(this.brush, state, this.showing);
    paintPanels(this.brush, state, this.showing);
  }

  protected paintEnding(_state: State, ticks: number): void {
    paintEnding(this.brush, ticks);
  }

  protected songFor({ phase, isServing, boss, coinOp }: State): Song | undefined {
    if (this.showing.isEpilogue) return songs.homeward;
    if (phase !== 'playing' || isServing) return undefined;
    if (boss) return phaseOf(boss) === bossPhases.at(-1) ? songs.dohRaging : songs.doh;
    return coinOp ? songs.drive : songs.orbit;
  }

  private sparks({ x, y }: Point, sparkColours: readonly string[], count: number, speed: number): void {
    this.burst(screenX(x), pixels(y), { colours: sparkColours, count, speed, gravity: 0.05, lifeTicks: 36 });
  }

  private put(picture: Picture, { x, y }: Point, alpha = 1): void {
    this.sprite(picture, screenX(x), pixels(y), { isCentred: true, alpha });
  }

  /** From 1 at the blow down to 0. */
  private flashOf(target: number | 'boss'): number {
    return Math.max(0, 1 - (this.ticks - (this.struckAtTicks.get(target) ?? -Infinity)) / flashTicks);
  }

  private paintField({ level, bricks }: State): void {
    this.sprite(this.layer.pictureOf(level, bricks), screen.fieldLeft + wallWidth, wallWidth);
    // A glint crosses the metal bricks every few seconds.
    const glintDiagonal = isMotionReduced() ? -1 : Math.floor((this.ticks % 300) / 2);
    for (let cell = 0; cell < bricks.length; cell++) {
      if (bricks[cell] === empty) continue;
      const isGlinting =
        (cell % grid.columns) + Math.floor(cell / grid.columns) === glintDiagonal &&
        /[SG]/.test(bricks.charAt(cell));
      const alpha = isGlinting ? 0.55 : this.flashOf(cell);
      if (alpha === 0) continue;
      const { left, top } = cellBox(cell);
      this.rectangle('#fff', screenX(left), pixels(top), brickSize.width - 1, brickSize.height - 1, alpha);
    }
  }

  private paintBoss({ boss, vaus, phase, phaseTicks }: State): void {
    if (!boss) return;
    const isFiring = phase === 'playing' && boss.fireTicks > phaseOf(boss).restTicks - 20;
    const gaze = Math.round((4 * vaus.x) / field.width) - 2;
    const wounds = Math.min(4, Math.floor(5 * (1 - boss.health / fullHealthOf(boss))));
    const alpha = phase === 'victory' ? clamp((bossDeathTicks - phaseTicks) / 40, 0, 1) : 1;
    const place = centreOf(shiftedBossBox(boss.sway?.shift));
    this.put(
      bossPicture(isFiring, gaze, wounds, Math.max(0, bossPhases.indexOf(phaseOf(boss)))),
      place,
      alpha,
    );
    if (!isMotionReduced()) this.put(bossFlash(), place, 0.8 * this.flashOf('boss'));

    paintBossHealth(this.brush, boss);
    for (const shot of boss.shots) this.put(bossShotPictures[(this.ticks >> 2) % 2] ?? ballPicture, shot);
  }

  private paintMovers(state: State): void {
    const { phase, vaus, pill, level } = state;
    for (const enemy of state.enemies) this.put(enemyPicture(level, (enemy.ageTicks >> 4) % 2), enemy);
    if (pill) this.put(pillPicture(pill.kind, (this.ticks >> 2) % 8), pill);
    for (const laser of state.lasers) this.put(laserPicture, laser);
    if (phase !== 'ball-lost' && phase !== 'game-over') {
      const box = vausBox(state);
      const width = pixels(vausWidth(state));
      this.rectangle('#000', screenX(box.left) + 4, pixels(box.top) + 5, width - 2, 6, 0.4);
      this.put(vausPicture(vaus.form, width, (this.ticks >> 3) % 4), centreOf(box));
    }
    if (!isMotionReduced())
      this.trail.forEach((places, age) =>
        places.forEach((place) => this.put(ballPicture, place, 0.4 * (1 - age / trailTicks))),
      );
    for (const ball of state.balls) this.put(ballPicture, ball);
  }

  private paintHitBoxes(state: State): void {
    const boxes = [
      vausBox(state),
      ...bricksNear(state.bricks, { left: 0, top: 0, right: field.width, bottom: field.height }).map(cellBox),
      ...state.balls.map((ball) => boxAround(ball, ballSize)),
      ...state.lasers.map((laser) => boxAround(laser, laserSize)),
      ...state.enemies.map((enemy) => boxAround(enemy, enemySize)),
      ...(state.pill ? [boxAround(state.pill, pillSize)] : []),
      ...(state.boss
        ? [
            shiftedBossBox(state.boss.sway?.shift),
            ...state.boss.shots.map((shot) => boxAround(shot, bossShotSize)),
          ]
        : []),
    ];
    for (const { left, top, right, bottom } of boxes)
      this.outline('#3dff6e', screenX(left), pixels(top), pixels(right - left), pixels(bottom - top));
  }

  /** Slats close over a cleared level and open on the next. */
  private paintShutters(state: State): void {
    const { phase, phaseTicks, levelTicks } = state;
    const closing =
      phase === 'cleared' && !isLastLevel(state) ? phaseTicks - phaseLengthTicks.cleared + shutterTicks : 0;
    const share = Math.max(closing, shutterTicks - levelTicks) / shutterTicks;
    if (share <= 0 || this.showing.isPaused) return;
    if (isMotionReduced())
      return this.rectangle('#05060f', screen.fieldLeft, 0, fieldWidth, screen.height, share);
    for (let y = wallWidth; y < screen.height; y += 16)
      this.rectangle('#05060f', screen.fieldLeft, y, fieldWidth, 16 * share);
  }

  private paintDoor({ enemies }: State, x: number): void {
    this.put(doorPicture, { x, y: field.wall / 2 });
    const entering = enemies.find((enemy) => enemy.x === x && enemy.y < field.wall + enemySize.height / 2);
    if (entering) this.rectangle('#05060f', screenX(x) - 8, 1, 16, wallWidth - 1);
  }
}
