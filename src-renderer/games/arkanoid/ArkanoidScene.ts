import { bossRestTicks } from '@shared/games/arkanoid/boss';
import { bricksNear, cellBox, empty, grid } from '@shared/games/arkanoid/bricks';
import { doorXs, enemyPoints } from '@shared/games/arkanoid/enemies';
import { levels } from '@shared/games/arkanoid/levels';
import { explosionTicks } from '@shared/games/arkanoid/rules';
import {
  type Box,
  type Event,
  type Point,
  type State,
  ballSize,
  bossBox,
  bossHealth,
  bossShotSize,
  boxAround,
  clamp,
  enemySize,
  field,
  laserSize,
  phaseLengthTicks,
  pillSize,
  screen,
  vausBox,
  vausTop,
  vausWidth,
} from '@shared/games/arkanoid/state';
import { ArcadeScene } from '../../arcade/ArcadeScene';
import { type Picture, drawnOnce, silhouette } from '../../arcade/pixel-art';
import { isMotionReduced } from '../../app/appearance';
import { bossPicture } from './boss-picture';
import { BrickLayer, brickSize } from './brick-layer';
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

const middleX = screen.width / 2;
const leftPanelX = 6;
const rightPanelX = screen.fieldLeft + fieldWidth + 6;
const colours = { label: '#4fd8ff', quiet: '#8b94ad', good: '#6dea8a', warning: '#ffcf4a', bad: '#ff6b74' };
const fire = ['#fff', '#ffe545', '#ff9433', '#ee3d46'];
const powerNames = { normal: '', long: 'Long', laser: 'Laser', catch: 'Catch' };
const pillNames = { E: 'Enlarge', C: 'Catch', P: 'Life', D: 'Split', S: 'Slow', L: 'Laser', B: 'Break' };
const bossFlash = drawnOnce(() => silhouette(bossPicture(false, 0, 0), '#fff'));
const flashTicks = 10;
const trailTicks = 5;
const bossDeathTicks = 130;
const shutterTicks = 24;

export class ArkanoidScene extends ArcadeScene<State, Event> {
  private readonly layer = new BrickLayer();
  /** When each metal brick, and the boss, was last struck. */
  private readonly struckAtTicks = new Map<number | 'boss', number>();
  private trail: Point[][] = [];
  private bricksInARow = 0;

  override advance(events: readonly Event[], state: State): void {
    super.advance(events, state);
    const flying = state.balls.filter((ball) => ball.heldAt === null).map(({ x, y }) => ({ x, y }));
    this.trail = [flying, ...this.trail].slice(0, trailTicks);
    if (state.phase !== 'victory' || state.phaseTicks % 8 !== 0) return;
    const isDying = state.phaseTicks < bossDeathTicks;
    const [spreadX, spreadY] = isDying
      ? [bossBox.right - bossBox.left, bossBox.bottom - bossBox.top]
      : [480, 280];
    const { x, y } = centreOf(bossBox);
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
    this.paintBanner(state);
    this.paintLeftPanel(state);
    this.paintRightPanel(state);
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
    const isFiring = phase === 'playing' && boss.fireTicks > bossRestTicks - 20;
    const gaze = Math.round((4 * vaus.x) / field.width) - 2;
    const wounds = Math.min(4, Math.floor((bossHealth - boss.health) / 4));
    const alpha = phase === 'victory' ? clamp((bossDeathTicks - phaseTicks) / 40, 0, 1) : 1;
    this.put(bossPicture(isFiring, gaze, wounds), centreOf(bossBox), alpha);
    if (!isMotionReduced()) this.put(bossFlash(), centreOf(bossBox), 0.8 * this.flashOf('boss'));

    const left = middleX - bossHealth * 3 + 12;
    this.text('DOH', left - 24, 17, { colour: colours.bad, hasShadow: true });
    this.rectangle('#0c0718', left - 2, 16, bossHealth * 6 + 3, 9);
    for (let hit = 0; hit < bossHealth; hit++)
      this.rectangle(hit < boss.health ? '#ff4f9a' : '#2f2559', left + hit * 6, 18, 5, 5);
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
      ...(state.boss ? [bossBox, ...state.boss.shots.map((shot) => boxAround(shot, bossShotSize))] : []),
    ];
    for (const { left, top, right, bottom } of boxes)
      this.outline('#3dff6e', screenX(left), pixels(top), pixels(right - left), pixels(bottom - top));
  }

  /** Slats close over a cleared level and open on the next. */
  private paintShutters({ phase, phaseTicks, levelTicks, isCustom }: State): void {
    const closing =
      phase === 'cleared' && !isCustom ? phaseTicks - phaseLengthTicks.cleared + shutterTicks : 0;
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

  private paintBanner(state: State): void {
    const { phase, phaseTicks, level } = state;
    const { kind, keyFor, isOver, isPaused } = this.showing;
    const say = (heading: string, colour: string, note: string) => {
      this.text(heading, middleX, 166, { align: 'centre', scale: 2, colour, hasShadow: true });
      this.text(note, middleX, 186, { align: 'centre', hasShadow: true });
    };
    const hint = (text: string) => (kind === 'play' ? text : '');
    if (isOver || isPaused) return;
    if (phase === 'playing' && state.isServing) {
      const name = state.isCustom ? 'Your level' : (levels[level - 1]?.name ?? 'DOH awaits');
      say(name, state.boss ? colours.bad : colours.label, hint(`${keyFor('fire')} to launch`));
    } else if (phase === 'ball-lost' && phaseTicks > explosionTicks / 2)
      say('Vaus lost', colours.warning, hint(`${keyFor('start')} to serve again`));
    else if (phase === 'cleared') say('Level clear', colours.good, '');
    else if (phase === 'game-over') say('Game over', colours.bad, '');
    else if (phase === 'victory' && phaseTicks > bossDeathTicks)
      say('DOH has fallen', colours.warning, 'The Vaus flies home');
  }

  private paintFigure(label: string, value: string, x: number, y: number, colour = '#fff'): void {
    this.text(label, x, y, { colour: colours.label });
    this.text(value, x, y + 11, { colour });
  }

  private paintLeftPanel({ level, score, lives, isCustom }: State): void {
    this.text('Level', leftPanelX, 12, { colour: colours.label });
    this.text(isCustom ? 'Test' : String(level).padStart(2, '0'), leftPanelX, 23, { scale: 2 });
    this.paintFigure('Score', String(score), leftPanelX, 50);
    this.paintFigure('Best', String(this.showing.bestScore), leftPanelX, 80, colours.quiet);
    this.text('Lives', leftPanelX, 194, { colour: colours.label });
    this.text(String(lives), leftPanelX + 36, 194);
    for (let life = 0; life < Math.min(lives, 9); life++)
      this.sprite(
        vausPicture('normal', 18, 1),
        leftPanelX + (life % 3) * 20,
        205 + Math.floor(life / 3) * 10,
      );
  }

  private paintRightPanel({ phase, vaus, isDebug }: State): void {
    const { kind, isPaused } = this.showing;
    if (phase === 'game-over') this.paintFigure('State', 'Game over', rightPanelX, 12, colours.bad);
    else if (isPaused) this.paintFigure('State', 'Paused', rightPanelX, 12, colours.warning);
    else
      this.paintFigure('State', phase === 'victory' ? 'Victory' : 'Running', rightPanelX, 12, colours.good);
    if (vaus.form !== 'normal' && phase === 'playing')
      this.paintFigure('Power', powerNames[vaus.form], rightPanelX, 50);
    if (isDebug) this.text('Debug', rightPanelX, 214, { colour: colours.warning });
    if (kind !== 'play') this.text(kind, rightPanelX, 226, { colour: colours.quiet });
  }
}
