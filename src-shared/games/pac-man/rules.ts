// The course of a game: the sequences between one chase and the next, lives, turns and levels.
import { directions } from '../grid/direction';
import { Button, type ArcadeRules, type Input } from '../rules';
import { moveGhost } from './ghosts';
import { intermissions } from './levels';
import { playTick } from './play';
import { newBoard, newGame, newRound } from './setup';
import { boardOf, ghostsOf, isEyes, playerOf, type PacManEvent, type Phase, type State } from './state';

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
};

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

function loseLife(state: State): Phase {
  const player = playerOf(state);
  player.board.hasCostLife = true;
  if (!state.hasEndlessLives) player.lives--;
  return player.lives > 0 ? passTurn(state) : 'player-out';
}

const afterSequence: Readonly<Record<Sequence, (state: State) => Phase>> = {
  opening: () => 'ready',
  ready: () => 'playing',
  'ghost-eaten': () => 'playing',
  caught: () => 'dying',
  dying: loseLife,
  cleared: () => 'flashing',
  flashing: (state) => (boardOf(state).level in intermissions ? 'intermission' : nextLevel(state)),
  intermission: nextLevel,
  'player-out': passTurn,
};

function sequenceTick(state: State, sequence: Sequence, pad: number, events: PacManEvent[]): Phase {
  if (sequence === 'ghost-eaten')
    for (const ghost of ghostsOf(state))
      if (isEyes(ghost) && ghost.name !== state.round.lastEaten) moveGhost(state, ghost, events);
  const isSkipped = sequence === 'intermission' && (pad & Button.fire) !== 0;
  return isSkipped || state.phaseTicks >= sequenceTicks[sequence] ? afterSequence[sequence](state) : sequence;
}

function step(state: State, { pads: [pad] }: Input): PacManEvent[] {
  const events: PacManEvent[] = [];
  const { phase } = state;
  if (phase === 'over') return events;
  const { pacMan } = state.round;
  pacMan.wanted = directions.find((direction) => pad & Button[direction]) ?? pacMan.wanted;
  state.phaseTicks++;
  state.phase = phase === 'playing' ? playTick(state, events) : sequenceTick(state, phase, pad, events);
  if (state.phase !== phase) {
    state.phaseTicks = 0;
    events.push({ type: 'phase', phase: state.phase });
  } else if (phase === 'opening' && state.phaseTicks === 1) events.push({ type: 'phase', phase });
  return events;
}

export const pacManRules: ArcadeRules<State, PacManEvent> = {
  version: 1,
  start: newGame,
  step,
  status: (state) => ({
    scores: state.players.map(({ score }) => score),
    level: Math.max(...state.players.map(({ board }) => board.level)),
    outcome: state.phase === 'over' ? 'lost' : 'playing',
  }),
};
