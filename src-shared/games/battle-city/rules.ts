/** Fits the game to the arcade: pads become commands, and modes and options become a setup. */
import { rulesVersionOf } from '../arcade/run';
import { directions } from '../grid/direction';
import { Button, type ArcadeRules, type DemoPlayer } from '../rules';
import { startGame, stepGame } from './game';
import { constructedStage } from './stages';
import { crews, difficulties, modes, type Command, type Event, type State } from './state';
import { demoCommand } from './strategies/guard';

function commandOf(pad: number): Command {
  return {
    direction: directions.find((direction) => pad & Button[direction]) ?? null,
    fire: (pad & Button.fire) !== 0,
  };
}

function padOf({ direction, fire }: Command): number {
  return (direction ? Button[direction] : 0) | (fire ? Button.fire : 0);
}

export const rules: ArcadeRules<State, Event> = {
  version: 2,
  start(seed, setup) {
    const { mode, options, startLevel, customLevel } = setup;
    return startGame(seed, {
      mode: rulesVersionOf(setup) === 1 ? null : modes.find((known) => known === mode),
      crew: crews.find((crew) => crew === mode),
      difficulty: difficulties.find((difficulty) => difficulty === options.difficulty),
      stageNumber: startLevel,
      customStage: customLevel && constructedStage(customLevel),
    });
  },
  step: (state, { pads }) => stepGame(state, pads.map(commandOf)),
  status: ({ players, stageNumber, phase }) => ({
    scores: players.filter((player) => player.strategy === 'input').map((player) => player.score),
    level: stageNumber,
    outcome: phase === 'won' || phase === 'lost' ? phase : 'playing',
  }),
};

export const demoPlayer: DemoPlayer<State> = (state) => ({ pads: [padOf(demoCommand(state)), 0] });
