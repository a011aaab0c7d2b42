// The course of a game: the sequences between one chase and the next, lives, turns and levels.
import { directions } from '../grid/direction';
import { Button, type ArcadeRules, type Input, type Status } from '../rules';
import { runAttackClock } from './attack';
import { moveGhost, orderReversal } from './ghosts';
import { intermissions } from './levels';
import { award, playTick } from './play';
import { newBoard, newGame, newRound } from './setup';
import { boardOf, ghostsOf, isEyes, playerOf, type PacManEvent, type Phase, type State } from './state';
import { isScattering } from './targeting';

type Sequence = Exclude<Phase, 'playing' | 'over'>;

export const sequenceTicks: Readonly<Record<Sequence, number>> = {
  opening: 130,
  ready: 110,
  'ghost-eaten': 60,
  caught: 50,
  dying: 130,
  cleared: 60,
  flashing: 120,
  intermission: 540,
  'player-out': 120,
  'time-up': 150,
};

const pointsPerLifeLeft = 10_000;
/** The clock runs on through these, so a score attack hurries them. */
const attackTicks: Partial<typeof sequenceTicks> = { ready: 70, 'ghost-eaten': 20, caught: 30, dying: 100 };

function beginRound(state: State): Phase {
  state.round = newRound(state.seed, boardOf(state));
  return 'ready';
}

function nextLevel(state: State): Phase {
  const player = playerOf(state);
  player.board = newBoard(state.seed, state.mazes, player.board.level + 1);
  return beginRound(state);
}

function passTurn(state: State): Phase {
  const other = (state.turn + 1) % state.players.length;
  if (state.players[other]?.lives) state.turn = other;
  return playerOf(state).lives > 0 ? beginRound(state) : 'over';
}

function afterMaze(state: State, events: PacManEvent[]): Phase {
  const player = playerOf(state);
  if (player.board.level !== state.lastLevel)
    return player.board.level in intermissions ? 'intermission' : nextLevel(state);
  award(state, pointsPerLifeLeft * player.lives, events);
  Object.assign(player, { lives: 0, hasWon: true });
  return passTurn(state);
}

function loseLife(state: State): Phase {
  const player = playerOf(state);
  player.board.hasCostLife = true;
  if (state.attack) state.attack.chain = 0;
  if (!state.hasEndlessLives) player.lives--;
  return player.lives > 0 ? passTurn(state) : 'player-out';
}

const afterSequence: Readonly<Record<Sequence, (state: State, events: PacManEvent[]) => Phase>> = {
  opening: () => 'ready',
  ready: () => 'playing',
  'ghost-eaten': () => 'playing',
  caught: () => 'dying',
  dying: loseLife,
  cleared: () => 'flashing',
  flashing: afterMaze,
  intermission: nextLevel,
  'player-out': passTurn,
  'time-up': () => 'over',
};

function sequenceTick(state: State, sequence: Sequence, pad: number, events: PacManEvent[]): Phase {
  if (sequence === 'ghost-eaten')
    for (const ghost of ghostsOf(state))
      if (isEyes(ghost) && ghost.name !== state.round.lastEaten) moveGhost(state, ghost, events);
  const isSkipped = sequence === 'intermission' && (pad & Button.fire) !== 0;
  const lengthTicks = (state.attack && attackTicks[sequence]) ?? sequenceTicks[sequence];
  return isSkipped || state.phaseTicks >= lengthTicks ? afterSequence[sequence](state, events) : sequence;
}

/** The clock starts with the first chase, and then stops for nothing. Each new pace begins with a scatter. */
function attackTick(state: State, events: PacManEvent[]): void {
  const { attack } = state;
  if (!attack || attack.ticksLeft === 0) return;
  if (state.phase !== 'playing' && attack.ticksLeft === attack.lengthTicks) return;
  if (runAttackClock(attack)) {
    if (!isScattering(state)) orderReversal(state);
    Object.assign(state.round, { wave: 0, waveTicks: 0 });
    events.push({ type: 'pace-up' });
  }
  if (attack.ticksLeft === 0) state.phase = 'time-up';
}

function outcomeOf({ phase, attack, players }: State): Status['outcome'] {
  if (phase !== 'over') return 'playing';
  return attack || players.some(({ hasWon }) => hasWon) ? 'won' : 'lost';
}

function step(state: State, { pads: [pad] }: Input): PacManEvent[] {
  const events: PacManEvent[] = [];
  const { phase } = state;
  if (phase === 'over') return events;
  const { pacMan } = state.round;
  pacMan.wanted = directions.find((direction) => pad & Button[direction]) ?? pacMan.wanted;
  state.phaseTicks++;
  state.phase = phase === 'playing' ? playTick(state, events) : sequenceTick(state, phase, pad, events);
  attackTick(state, events);
  if (state.phase !== phase) {
    state.phaseTicks = 0;
    events.push({ type: 'phase', phase: state.phase });
  } else if (phase === 'opening' && state.phaseTicks === 1) events.push({ type: 'phase', phase });
  return events;
}

export const pacManRules: ArcadeRules<State, PacManEvent> = {
  version: 2,
  start: newGame,
  step,
  status: (state) => ({
    scores: state.players.map(({ score }) => score),
    level: state.attack?.pace ?? Math.max(...state.players.map(({ board }) => board.level)),
    outcome: outcomeOf(state),
  }),
};
