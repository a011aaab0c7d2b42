import type { Song } from '@shared/games/arcade/song';
import type { Point } from '@shared/games/grid/direction';
import { dotPoints, fruitIn } from '@shared/games/pac-man/attack';
import { centreOf, doorstep, fruitSpot, screenHeight, screenWidth } from '@shared/games/pac-man/geometry';
import { isFlashingWhite } from '@shared/games/pac-man/ghosts';
import { intermissions } from '@shared/games/pac-man/levels';
import { foodPerMaze } from '@shared/games/pac-man/maze';
import { ghostPoints } from '@shared/games/pac-man/play';
import { sequenceTicks } from '@shared/games/pac-man/rules';
import {
  type Ghost,
  type PacManEvent,
  type Phase,
  type State,
  boardOf,
  ghostsOf,
  hasFood,
  isEyes,
  mazeIn,
  playerOf,
} from '@shared/games/pac-man/state';
import { ticksPerSecond } from '@shared/games/rules';
import { ArcadeScene } from '../../arcade/ArcadeScene';
import { type Picture, paintPicture, penOf } from '../../arcade/pixel-art';
import type { Sound } from '../../arcade/sound';
import { isMotionReduced } from '../../app/appearance';
import { createBoardPicture } from './board-picture';
import { dyingFrames, dyingPicture, eaterColours, eaterPicture } from './eater-art';
import { paintEnding } from './ending';
import { dotColour, energizerPicture, fruitPicture } from './food-art';
import { cast, frightColours, frightenedPicture, ghostPicture, hemAt, wispPicture } from './ghost-art';
import { paintIntermission } from './intermissions';
import { colours, mazeHeight, mazeMiddle, mazeOrigin, mazeTop } from './layout';
import { flashTheme, themeOf } from './maze-art';
import { songs } from './music';
import { paintPanels } from './panels';
import { drawPracticeOverlay } from './practice-overlay';
import { chomps, sirens, sounds } from './sounds';

const centred = { isCentred: true };
const dyingFrameTicks = 6;
const popTick = dyingFrames * dyingFrameTicks;
const fadeTicks = 16;
const countdownSeconds = 10;

const phaseSounds: Partial<Record<Phase, Sound>> = {
  opening: sounds.opening,
  caught: sounds.caught,
  dying: sounds.dying,
  cleared: sounds.cleared,
  'player-out': sounds.playerOut,
  'time-up': sounds.cleared,
};
const phasesWithGhosts = new Set<Phase>(['ready', 'playing', 'ghost-eaten', 'caught', 'cleared', 'time-up']);

export class PacManScene extends ArcadeScene<State, PacManEvent> {
  private readonly boardPicture = createBoardPicture();
  private readonly flashPicture = createBoardPicture();
  private readonly overlay = paintPicture(screenWidth, screenHeight, () => {});

  protected paint(state: State): void {
    this.origin = mazeOrigin;
    if (state.phase === 'intermission') this.paintIntermission(state);
    else {
      const ghosts = phasesWithGhosts.has(state.phase) ? ghostsOf(state) : [];
      this.paintMaze(state);
      if (this.showing.isPractice && ghosts.length > 0) {
        drawPracticeOverlay(penOf(this.overlay), state);
        this.sprite(this.overlay, 0, 0);
      }
      this.paintPacMan(state);
      for (const ghost of ghosts) this.paintGhost(state, ghost);
      this.paintMessages(state);
    }
    this.paintFade(state);
    this.origin = { x: 0, y: 0 };
    paintPanels(this.brush, state, this.showing);
    this.origin = mazeOrigin;
    this.soundSiren(state);
  }

  protected paintEnding(_state: State, ticks: number): void {
    paintEnding(this.brush, ticks);
  }

  protected songFor({ phase, attack }: State): Song | undefined {
    if (this.showing.isEpilogue) return songs.feast;
    if (!attack) return phase === 'playing' || phase === 'ghost-eaten' ? songs.chase : undefined;
    if (attack.ticksLeft === attack.lengthTicks || attack.ticksLeft === 0) return undefined;
    return attack.ticksLeft > 60 * ticksPerSecond ? songs.rush : songs.lastMinute;
  }

  override advance(events: readonly PacManEvent[], state: State): void {
    super.advance(events, state);
    const { x, y } = state.round.pacMan;
    if (state.phase === 'dying' && state.phaseTicks === popTick)
      this.burst(x, y, { colours: Object.values(eaterColours), count: 28, lifeTicks: 40 });
    const seconds = (state.attack?.ticksLeft ?? 0) / ticksPerSecond;
    if (Number.isInteger(seconds) && seconds > 0 && seconds <= countdownSeconds) this.play(sounds.countdown);
  }

  protected react(event: PacManEvent, state: State): void {
    const { x, y } = state.round.pacMan;
    switch (event.type) {
      case 'phase':
        return this.announce(event.phase, state);
      case 'dot':
        return this.play(chomps[boardOf(state).foodLeft % 2] ?? []);
      case 'energizer':
        this.burst(x, y, { colours: [dotColour, '#fff', frightColours.h], count: 20, speed: 2 });
        return this.play(sounds.energizer);
      case 'ghost-eaten':
        this.burst(x, y, {
          colours: [frightColours.b, frightColours.h, cast[event.name].colours.b],
          count: 22,
        });
        this.shake(1, 6);
        return this.play(sounds.ghostEaten);
      case 'ghost-revived': {
        const ghost = state.round.ghosts[event.name];
        return this.burst(ghost.x, ghost.y, { colours: Object.values(cast[event.name].colours), speed: 0.7 });
      }
      case 'fruit-appeared':
        this.burst(fruitSpot.x, fruitSpot.y, { colours: ['#fff', dotColour], speed: 0.8, size: 1 });
        return this.play(sounds.fruitAppeared);
      case 'fruit-eaten':
        this.float(String(event.points), fruitSpot.x, fruitSpot.y - 4, colours.prize);
        this.burst(fruitSpot.x, fruitSpot.y, { colours: ['#ff3b4a', '#59dd52', '#ffe03d'], gravity: 0.05 });
        return this.play(sounds.fruitEaten);
      case 'refilled':
        for (const tile of event.tiles.map(centreOf))
          this.burst(tile.x, tile.y, { colours: ['#fff'], count: 2, speed: 0.5, size: 2 });
        this.float(`Dots pay ${dotPoints(state)}`, mazeMiddle, doorstep.y, colours.prize);
        return this.play(sounds.refilled);
      case 'pace-up':
        this.float('Faster!', mazeMiddle, doorstep.y + 22, colours.player);
        return this.play(sounds.paceUp);
      case 'extra-life':
        this.float('1UP', x, y - 16, eaterColours.b);
        return this.play(sounds.extraLife);
    }
  }

  private announce(phase: Phase, state: State): void {
    // The opening tune runs on through the first "Ready!".
    const isFirstRound = state.turn === 0 && playerOf(state).score === 0 && !boardOf(state).hasCostLife;
    const sound = phase === 'ready' && !isFirstRound ? sounds.ready : phaseSounds[phase];
    if (sound) this.play(sound);
    if (phase === 'caught') this.shake(2, 12);
  }

  private soundSiren(state: State): void {
    if (state.phase === 'intermission') this.hum(sounds.intermission);
    if (state.phase !== 'playing') return;
    const urgency = Math.floor((1 - boardOf(state).foodLeft / foodPerMaze) * sirens.length);
    if (ghostsOf(state).some(isEyes)) this.hum(sounds.eyes);
    else if (state.round.frightTicksLeft > 0) this.hum(sounds.fright);
    else if (!state.attack) this.hum(sirens[urgency] ?? []);
  }

  private paintMaze(state: State): void {
    const board = boardOf(state);
    const isLit = state.phase === 'flashing' && (isMotionReduced() || state.phaseTicks % 30 < 15);
    this.sprite(
      isLit ? this.flashPicture(board, flashTheme) : this.boardPicture(board, themeOf(board)),
      0,
      0,
    );
    const energizer = energizerPicture(
      state.phase !== 'playing' || isMotionReduced() || this.ticks % 20 < 10,
    );
    for (const tile of mazeIn(state).energizers)
      if (hasFood(board, tile)) this.paintAt(energizer, centreOf(tile));
    if (state.round.fruitTicksLeft > 0 && phasesWithGhosts.has(state.phase))
      this.paintAt(fruitPicture(fruitIn(state)), fruitSpot);
  }

  /** In a tunnel's mouth, what has left one side shows on the other. */
  private paintAt(picture: Picture, { x, y }: Point): void {
    this.sprite(picture, x, y, centred);
    if (Math.abs(x - mazeMiddle) > mazeMiddle - picture.width / 2)
      this.sprite(picture, x + (x < mazeMiddle ? screenWidth : -screenWidth), y, centred);
  }

  private paintPacMan({ phase, phaseTicks, round: { pacMan } }: State): void {
    if (phase === 'dying' && phaseTicks < popTick)
      this.paintAt(dyingPicture(Math.floor(phaseTicks / dyingFrameTicks)), pacMan);
    else if (phase === 'cleared' || phase === 'flashing' || phase === 'time-up')
      this.paintAt(eaterPicture(pacMan.direction, 0), pacMan);
    else if (phase === 'ready' || phase === 'playing' || phase === 'caught')
      this.paintAt(eaterPicture(pacMan.direction, 1 + pacMan.pixelsWalked / 2), pacMan);
  }

  private paintGhost(state: State, ghost: Ghost): void {
    if (state.phase === 'ghost-eaten' && ghost.name === state.round.lastEaten) return;
    const hem = hemAt(this.ticks);
    // A ghost looks the way it is about to turn, which is the player's warning.
    const gaze = ghost.activity === 'roaming' ? ghost.plannedTurn : ghost.direction;
    if (isEyes(ghost)) this.paintAt(wispPicture(ghost.name, hem), ghost);
    else if (ghost.isFrightened)
      this.paintAt(frightenedPicture(ghost.name, isFlashingWhite(state), hem), ghost);
    else this.paintAt(ghostPicture(ghost.name, gaze, hem), ghost);
  }

  private caption(text: string, { x, y }: Point, colour: string): void {
    this.text(text, x, y - 4, { colour, align: 'centre', hasShadow: true });
  }

  private paintMessages(state: State): void {
    const { phase, round } = state;
    const player = `Player ${state.turn + 1}`;
    const isShared = state.players.length > 1;
    if ((phase === 'opening' || phase === 'player-out') && isShared)
      this.caption(player, doorstep, colours.player);
    if (phase === 'ready' && isShared && state.phaseTicks < 60)
      this.caption(player, fruitSpot, colours.player);
    else if (phase === 'opening' || phase === 'ready') this.caption('Ready!', fruitSpot, colours.ready);
    if (state.attack?.ticksLeft === 0) this.caption("Time's up!", fruitSpot, colours.prize);
    else if (phase === 'player-out' || phase === 'over') this.caption('Game over', fruitSpot, colours.out);
    if (phase === 'flashing') this.caption('Maze clear!', fruitSpot, colours.ready);
    if (phase === 'ghost-eaten') {
      const x = Math.max(12, Math.min(round.pacMan.x, screenWidth - 12));
      this.caption(String(ghostPoints(round.ghostsEaten)), { x, y: round.pacMan.y }, colours.player);
    }
  }

  /** Through black between one maze and the next. */
  private paintFade(state: State): void {
    const { phase, phaseTicks } = state;
    const isArriving =
      phase === 'opening' || phase === 'intermission' || (phase === 'ready' && playerOf(state).score > 0);
    const isLeaving = phase === 'flashing' || phase === 'intermission';
    const ticksFromBlack = Math.min(
      isArriving ? phaseTicks : fadeTicks,
      isLeaving ? sequenceTicks[phase] - phaseTicks : fadeTicks,
    );
    if (ticksFromBlack < fadeTicks)
      this.rectangle('#000', 0, mazeTop, screenWidth, mazeHeight, 1 - ticksFromBlack / fadeTicks);
  }

  private paintIntermission(state: State): void {
    const { kind, keyFor } = this.showing;
    paintIntermission(this.brush, intermissions[boardOf(state).level] ?? 0, state.phaseTicks);
    if (kind === 'play') this.caption(`${keyFor('fire')} skips`, { x: mazeMiddle, y: 232 }, colours.label);
  }
}
