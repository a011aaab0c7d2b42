import type { Point } from '@shared/games/grid/direction';
import {
  bottomRow,
  centreOf,
  doorstep,
  fruitSpot,
  screenHeight,
  screenWidth,
  tilePixels,
  topRow,
} from '@shared/games/pac-man/geometry';
import { isFlashingWhite } from '@shared/games/pac-man/ghosts';
import { fruitOf, intermissions } from '@shared/games/pac-man/levels';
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
import { ArcadeScene } from '../../arcade/ArcadeScene';
import { type Picture, paintPicture, penOf } from '../../arcade/pixel-art';
import type { Sound } from '../../arcade/sound';
import { isMotionReduced } from '../../app/appearance';
import {
  dyingFrames,
  dyingPicture,
  eyesPicture,
  frightColours,
  frightenedPicture,
  ghostColours,
  ghostPicture,
  hemAt,
  pacManColours,
  pacManPicture,
} from './actor-art';
import { createBoardPicture } from './board-picture';
import { dotColour, energizerPicture, fruitPicture } from './food-art';
import { sketches, stageWidth } from './intermissions';
import { flashTheme, themeOf } from './maze-art';
import { describeWave, drawPracticeOverlay } from './practice-overlay';
import { chomps, sirens, sounds } from './sounds';

const middle = screenWidth / 2;
const mazeTop = topRow * tilePixels;
const mazeHeight = (bottomRow + 1) * tilePixels - mazeTop;
const centred = { isCentred: true };
const colours = {
  label: '#9aa6d6',
  player: ghostColours.inky.b,
  ready: pacManColours.b,
  out: ghostColours.blinky.b,
};
const dyingFrameTicks = 6;
const popTick = dyingFrames * dyingFrameTicks;
const fadeTicks = 16;
const mostIcons = 5;

const phaseSounds: Partial<Record<Phase, Sound>> = {
  opening: sounds.opening,
  caught: sounds.caught,
  dying: sounds.dying,
  cleared: sounds.cleared,
  'player-out': sounds.playerOut,
};
const phasesWithGhosts = new Set<Phase>(['ready', 'playing', 'ghost-eaten', 'caught', 'cleared']);

export class PacManScene extends ArcadeScene<State, PacManEvent> {
  private readonly boardPicture = createBoardPicture();
  private readonly flashPicture = createBoardPicture();
  private readonly overlay = paintPicture(screenWidth, screenHeight, () => {});

  protected paint(state: State): void {
    this.paintScores(state);
    this.paintStock(state);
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
    this.soundSiren(state);
  }

  override advance(events: readonly PacManEvent[], state: State): void {
    super.advance(events, state);
    const { x, y } = state.round.pacMan;
    if (state.phase === 'dying' && state.phaseTicks === popTick)
      this.burst(x, y, { colours: Object.values(pacManColours), count: 28, lifeTicks: 40 });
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
          colours: [frightColours.b, frightColours.h, ghostColours[event.name].b],
          count: 22,
        });
        this.shake(1, 6);
        return this.play(sounds.ghostEaten);
      case 'ghost-revived': {
        const ghost = state.round.ghosts[event.name];
        return this.burst(ghost.x, ghost.y, { colours: Object.values(ghostColours[event.name]), speed: 0.7 });
      }
      case 'fruit-appeared':
        this.burst(fruitSpot.x, fruitSpot.y, { colours: ['#fff', dotColour], speed: 0.8, size: 1 });
        return this.play(sounds.fruitAppeared);
      case 'fruit-eaten':
        this.float(String(event.points), fruitSpot.x, fruitSpot.y - 4, ghostColours.pinky.h);
        this.burst(fruitSpot.x, fruitSpot.y, { colours: ['#ff3b4a', '#59dd52', '#ffe03d'], gravity: 0.05 });
        return this.play(sounds.fruitEaten);
      case 'extra-life':
        this.float('1UP', x, y - 16, pacManColours.b);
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
    else this.hum(state.round.frightTicksLeft > 0 ? sounds.fright : (sirens[urgency] ?? []));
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
      this.paintAt(fruitPicture(fruitOf(board.level)), fruitSpot);
  }

  /** In a tunnel's mouth, what has left one side shows on the other. */
  private paintAt(picture: Picture, { x, y }: Point): void {
    this.sprite(picture, x, y, centred);
    if (Math.abs(x - middle) > middle - picture.width / 2)
      this.sprite(picture, x + (x < middle ? screenWidth : -screenWidth), y, centred);
  }

  private paintPacMan({ phase, phaseTicks, round: { pacMan } }: State): void {
    if (phase === 'dying' && phaseTicks < popTick)
      this.paintAt(dyingPicture(Math.floor(phaseTicks / dyingFrameTicks)), pacMan);
    else if (phase === 'cleared' || phase === 'flashing')
      this.paintAt(pacManPicture(pacMan.direction, 0), pacMan);
    else if (phase === 'ready' || phase === 'playing' || phase === 'caught')
      this.paintAt(pacManPicture(pacMan.direction, 1 + pacMan.pixelsWalked / 2), pacMan);
  }

  private paintGhost(state: State, ghost: Ghost): void {
    if (state.phase === 'ghost-eaten' && ghost.name === state.round.lastEaten) return;
    const hem = hemAt(this.ticks);
    // A ghost looks the way it is about to turn, which is the player's warning.
    const gaze = ghost.activity === 'roaming' ? ghost.plannedTurn : ghost.direction;
    if (isEyes(ghost)) this.paintAt(eyesPicture(ghost.name, gaze), ghost);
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
    if (phase === 'opening' || (phase === 'player-out' && isShared))
      this.caption(player, doorstep, colours.player);
    if (phase === 'ready' && isShared && state.phaseTicks < 60)
      this.caption(player, fruitSpot, colours.player);
    else if (phase === 'opening' || phase === 'ready') this.caption('Ready!', fruitSpot, colours.ready);
    if (phase === 'player-out' || phase === 'over') this.caption('Game over', fruitSpot, colours.out);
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

  private paintScores(state: State): void {
    const column = (x: number, label: string, value: string, colour = colours.label) => {
      this.text(label, x, 3, { colour, align: 'centre' });
      this.text(value, x, 13, { align: 'centre' });
    };
    const figure = (score: number) => String(score).padStart(2, '0');
    state.players.forEach(({ score }, index) => {
      const isUp = index === state.turn;
      const label = isUp && state.players.length > 1 ? `>${index + 1}UP<` : `${index + 1}UP`;
      column(index === 0 ? 44 : screenWidth - 44, label, figure(score), isUp ? colours.ready : colours.label);
    });
    const best = Math.max(this.showing.bestScore, ...state.players.map(({ score }) => score));
    if (this.showing.isPractice) column(middle, 'Practice', describeWave(state));
    else column(middle, 'High score', figure(best));
    if (state.players.length === 1) column(screenWidth - 44, 'Dots', String(boardOf(state).foodLeft));
  }

  private paintStock(state: State): void {
    const { lives, board } = playerOf(state);
    const y = screenHeight - 8;
    const spareLives = state.hasEndlessLives ? 0 : lives - (state.phase === 'opening' ? 0 : 1);
    for (let index = 0; index < spareLives; index++)
      this.sprite(pacManPicture('right', 2), 12 + 16 * index, y, centred);
    for (let index = 0; index < Math.min(mostIcons, board.level); index++)
      this.sprite(fruitPicture(fruitOf(board.level - index)), screenWidth - 18 - 14 * index, y, centred);
    this.text(`Level ${board.level}`, middle, y - 3, { colour: colours.label, align: 'centre' });
  }

  private paintIntermission(state: State): void {
    const act = intermissions[boardOf(state).level] ?? 0;
    const { title, propsAt } = sketches[act] ?? sketches[0];
    const scale = screenWidth / stageWidth;
    const floorY = 190;
    this.text(`Act ${act + 1}`, middle, 56, { colour: colours.label, align: 'centre' });
    this.text(title, middle, 68, { colour: colours.ready, align: 'centre', scale: 2 });
    this.rectangle('#4d8dff', 0, floorY, screenWidth, 2);
    this.rectangle('#0a1447', 0, floorY + 2, screenWidth, 8);
    for (const { picture, x, lift = 0 } of propsAt(state.phaseTicks))
      this.sprite(picture, x * scale, floorY - (9 + lift) * scale, {
        ...centred,
        scale,
        alpha: Math.min(1, Math.max(0, (56 - lift) / 16)),
      });
    if (this.showing.kind === 'play')
      this.text(`${this.showing.keyFor('fire')} skips`, middle, 228, {
        colour: colours.label,
        align: 'centre',
      });
  }
}
