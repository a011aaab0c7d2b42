import { createRandom } from '../random';
import { enterEnemy, enterPlayers } from './entries';
import { drive } from './movement';
import { tickPickups } from './pickups';
import { award, clearBonusOf, isBeaten, mostKillsBonus, noKills, totalKills } from './score';
import { fire, flyShells } from './shells';
import { buildTerrain, enemyCount, type Stage } from './stage';
import { stageNumbered, stages } from './stages';
import {
  idle,
  type Command,
  type Crew,
  type Difficulty,
  type Event,
  type Mode,
  type Phase,
  type Player,
  type State,
} from './state';
import { strategies } from './strategies/strategies';
import { holdWave, survivalWave } from './survival';
import { readTally } from './tally';

export const introTicks = 100;
export const aftermathTicks = 170;

export interface Setup {
  /** Null is the campaign under version 1 of the rules. */
  readonly mode?: Mode | null;
  readonly difficulty?: Difficulty;
  readonly crew?: Crew;
  readonly stageNumber?: number;
  readonly customStage?: Stage;
}

const seats: Record<Crew, Player['strategy'][]> = {
  solo: ['input'],
  pair: ['input', 'input'],
  ally: ['input', 'guard'],
};

function freshStage(stageNumber: number, stage: Stage) {
  return {
    stageNumber,
    stage,
    phase: 'intro',
    phaseTicks: 0,
    terrain: buildTerrain(stage.rows),
    tanks: [],
    shells: [],
    pickup: null,
    enemiesEntered: 0,
    nextEntryTicks: 0,
    freezeTicks: 0,
    seawallTicks: 0,
    bonusSeat: null,
  } satisfies Partial<State>;
}

export function startGame(seed: number, setup: Setup = {}): State {
  const { mode = 'campaign', difficulty = 'normal', crew = 'solo', stageNumber = 1, customStage } = setup;
  const stage = mode === 'survival' ? survivalWave(stageNumber) : (customStage ?? stageNumbered(stageNumber));
  return {
    ...freshStage(stageNumber, stage),
    ...(mode && { mode }),
    random: createRandom(seed),
    difficulty,
    isCustom: customStage !== undefined,
    isLighthouseLit: true,
    nextId: 1,
    players: seats[crew].map((strategy) => ({
      strategy,
      score: 0,
      lives: 3,
      pearls: 0,
      hasEarnedLife: false,
      returnTicks: 0,
      kills: noKills(),
    })),
  };
}

function enterPhase(state: State, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function moveTanks(state: State, inputs: readonly Command[], events: Event[]): void {
  for (const tank of state.tanks) {
    if (tank.entryTicks > 0) {
      tank.entryTicks--;
      continue;
    }
    if (tank.seat === null && state.freezeTicks > 0) continue;
    if (tank.shieldTicks > 0) tank.shieldTicks--;
    if (tank.reloadTicks > 0) tank.reloadTicks--;
    const hasLost = tank.seat !== null && state.phase === 'defeated';
    const command = hasLost ? idle : strategies[tank.strategy](state, tank, inputs[tank.seat ?? -1] ?? idle);
    if (tank.stunTicks > 0) tank.stunTicks--;
    else drive(state, tank, command.direction, events);
    if (command.fire) fire(state, tank, events);
  }
}

function fight(state: State, inputs: readonly Command[], events: Event[]): void {
  enterPlayers(state);
  enterEnemy(state);
  moveTanks(state, inputs, events);
  flyShells(state, events);
  tickPickups(state, events);
}

function judge(state: State, events: Event[]): void {
  const isClear =
    state.enemiesEntered >= enemyCount(state.stage) && state.tanks.every((tank) => tank.seat !== null);
  if (!isClear && !isBeaten(state)) return;
  const type = isBeaten(state) ? 'defeated' : 'cleared';
  if (type === 'cleared' && state.mode === 'survival') return holdWave(state, events);
  if (type === 'cleared' && state.mode === 'daily') state.clearBonus = clearBonusOf(state);
  if (type === 'cleared') state.shells = state.shells.filter((shell) => shell.seat !== null);
  enterPhase(state, type);
  events.push({ type });
}

function awardBonus(state: State, events: Event[]): void {
  const [first, second] = state.players;
  if (first && state.clearBonus) {
    events.push({ type: 'bonus' });
    award(first, state.clearBonus, events);
  }
  if (!first || !second || isBeaten(state) || totalKills(first) === totalKills(second)) return;
  const leader = totalKills(first) > totalKills(second) ? first : second;
  if (leader.lives <= 0) return;
  state.bonusSeat = state.players.indexOf(leader);
  events.push({ type: 'bonus' });
  award(leader, mostKillsBonus, events);
}

function beginStage(state: State, stageNumber: number): void {
  Object.assign(state, freshStage(stageNumber, stageNumbered(stageNumber)), { isLighthouseLit: true });
  for (const player of state.players) Object.assign(player, { kills: noKills(), returnTicks: 0 });
}

function countTally(state: State, events: Event[]): void {
  const { rows, totalTicks, endTicks } = readTally(state);
  if (rows.some((row) => row.isCounting)) events.push({ type: 'count' });
  if (state.phaseTicks === totalTicks) awardBonus(state, events);
  if (state.phaseTicks < endTicks) return;
  const isLast = state.isCustom || state.mode === 'daily' || state.stageNumber === stages.length;
  if (isBeaten(state) && state.mode === 'practice') beginStage(state, state.stageNumber);
  else if (isBeaten(state)) enterPhase(state, 'lost');
  else if (isLast) enterPhase(state, 'won');
  else beginStage(state, state.stageNumber + 1);
}

/** Advances one tick in place. `inputs` holds a command for each seat. */
export function stepGame(state: State, inputs: readonly Command[]): Event[] {
  const events: Event[] = [];
  state.phaseTicks++;
  switch (state.phase) {
    case 'intro':
      if (state.phaseTicks === 1) events.push({ type: 'stage' });
      if (state.phaseTicks >= introTicks) enterPhase(state, 'battle');
      break;
    case 'battle':
      fight(state, inputs, events);
      judge(state, events);
      break;
    case 'cleared':
    case 'defeated':
      fight(state, inputs, events);
      if (state.phaseTicks >= aftermathTicks) enterPhase(state, 'tally');
      break;
    case 'tally':
      countTally(state, events);
      break;
    case 'won':
    case 'lost':
      break;
  }
  return events;
}
