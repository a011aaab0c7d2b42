// Runs one action game: its demo, a player's run or a replay. React and the scene both only read it.
import { createStore } from 'zustand';
import { Rewind } from '@shared/games/arcade/rewind';
import {
  type Replay,
  type Run,
  recordedInputs,
  replayTicks,
  startRun,
  stepRun,
} from '@shared/games/arcade/run';
import { type Input, type Setup, type Status, ticksPerSecond } from '@shared/games/rules';
import type { ArcadeScene, Showing } from './ArcadeScene';
import type { ActionGame, Game, Mode } from './definition';
import { Devices } from './devices';
import { FrameLoop } from './frame-loop';
import { forgetMusic, rewindMusic } from './music';
import { type PhaserScreen, openPhaserScreen } from './phaser-screen';
import {
  type Binding,
  bindingsOf,
  chosenOptions,
  initialOptions,
  keyFor,
  optionsInForce,
} from './preferences';
import { type Placing, scoresOf, settingsOf } from './records';
import { finishRun, saveRun } from './run-records';
import { tableIdOf } from './score-tables';
import { freshSeed } from './seeds';
import { stopAllSounds } from './sound';

const autosaveTicks = 20 * ticksPerSecond;
const demoTicks = 75 * ticksPerSecond;
const demoLevels = 8;
const slowMotionSpeed = 0.35;

export interface Ending {
  readonly status: Status;
  /** For each player. */
  readonly placings: readonly (Placing | undefined)[];
  readonly hasEpilogue: boolean;
}

interface RunnerView {
  readonly kind: Showing['kind'];
  readonly isPaused: boolean;
  readonly speed: number;
  readonly level: number;
  /** How much of a replay has been shown. */
  readonly percent: number;
  readonly ending: Ending | undefined;
}

export class Runner {
  readonly view = createStore<RunnerView>(() => ({
    kind: 'demo',
    isPaused: false,
    speed: 1,
    level: 1,
    percent: 0,
    ending: undefined,
  }));
  readonly devices: Devices;
  bindings: readonly Binding[] = [];
  run!: Run;
  isDestroyed = false;

  private readonly loop = new FrameLoop({
    isRunning: () => this.isRunning,
    speed: () => this.view.getState().speed,
    tick: () => this.tick(),
    draw: () => this.draw(),
  });
  private readonly stopFollowingSettings: () => void;
  /** Where the inputs of a demo or a replay come from; they end with undefined. */
  private script: (() => Input | undefined) | undefined;
  private scriptTicks = 0;
  private rewind: Rewind | undefined;
  private isActive = false;

  static async open(game: Game, definition: ActionGame): Promise<Runner> {
    const scene = definition.createScene();
    const { width, height } = definition.screen;
    return new Runner(game, definition, scene, await openPhaserScreen(scene, width, height));
  }

  private constructor(
    readonly game: Game,
    readonly definition: ActionGame,
    private readonly scene: ArcadeScene<unknown, unknown>,
    readonly screen: PhaserScreen,
  ) {
    this.devices = new Devices(definition.isFourWay ?? false);
    this.stopFollowingSettings = settingsOf(game).subscribe(() => this.refresh());
    this.showDemo();
  }

  get mode(): Mode {
    const { modes } = this.definition;
    return modes.find(({ id }) => id === this.run.setup.mode) ?? modes[0];
  }

  /** Practice and test play leave the saved run and the levels reached alone. */
  get isKept(): boolean {
    return this.view.getState().kind === 'play' && !this.mode.isPractice && !this.run.setup.customLevel;
  }

  showDemo(): void {
    const { definition } = this;
    const seed = freshSeed();
    const startLevel = 1 + (seed % Math.min(demoLevels, definition.levelCount ?? 1));
    const setup = { mode: definition.modes[0].id, options: initialOptions(definition), startLevel };
    const player = definition.createDemoPlayer();
    this.begin(
      'demo',
      startRun(definition.rules, seed, { ...setup, rulesVersion: definition.rules.version }),
      () => (this.run.ticks < demoTicks ? player(this.run.state) : undefined),
    );
  }

  play({ mode, startLevel, customLevel }: Omit<Setup, 'options'>): void {
    const { game, definition } = this;
    const options = chosenOptions(game, definition);
    this.playSeed(freshSeed(), {
      mode,
      startLevel,
      customLevel,
      options,
      rulesVersion: definition.rules.version,
    });
  }

  playSeed(seed: number, setup: Setup): void {
    this.begin('play', startRun(this.definition.rules, seed, setup));
    this.save();
  }

  /** A daily challenge is the same every time. */
  playAgain(): void {
    const { seed, setup } = this.run;
    if (setup.daily) this.playSeed(seed, setup);
    else this.play(setup);
  }

  /** It waits, paused, until the player is ready. */
  continue(run: Run): void {
    this.begin('play', run, undefined, true);
  }

  watch(replay: Replay): void {
    const inputs = recordedInputs(replay);
    this.begin(
      'replay',
      startRun(this.definition.rules, replay.seed, replay.setup),
      () => inputs.next().value,
    );
    this.scriptTicks = replayTicks(replay);
  }

  /** Shows the run that a daily challenge's marks come from. */
  watchDemoPlayer(seed: number, setup: Setup, ticks: number): void {
    const player = this.definition.createDemoPlayer();
    this.begin('replay', startRun(this.definition.rules, seed, setup), () => player(this.run.state));
    this.scriptTicks = ticks;
  }

  setPaused(isPaused: boolean): void {
    const view = this.view.getState();
    if (view.kind === 'demo' || view.ending || view.isPaused === isPaused) return;
    this.view.setState({ isPaused });
    this.devices.releaseAll();
    if (isPaused) {
      stopAllSounds();
      this.save();
    }
    this.refresh();
  }

  setSpeed(speed: number): void {
    this.view.setState({ speed });
  }

  /** While inactive nothing runs. A demo goes on afterwards by itself; anything else stays paused. */
  setActive(isActive: boolean): void {
    this.isActive = isActive;
    if (!isActive) {
      this.setPaused(true);
      stopAllSounds();
    }
    this.loop.schedule();
  }

  save(): void {
    if (this.isKept && !this.view.getState().ending) saveRun(this);
  }

  destroy(): void {
    this.isDestroyed = true;
    this.setActive(false);
    this.stopFollowingSettings();
    forgetMusic();
    this.screen.destroy();
  }

  private begin(kind: Showing['kind'], run: Run, script?: () => Input | undefined, isPaused = false): void {
    this.run = run;
    this.script = script;
    this.rewind = kind === 'play' && this.mode.isPractice ? new Rewind() : undefined;
    this.devices.releaseAll();
    this.scene.clearEffects();
    stopAllSounds();
    rewindMusic();
    const { level } = this.definition.rules.status(run.state);
    this.view.setState({ kind, isPaused, speed: 1, level, percent: 0, ending: undefined });
    this.refresh();
  }

  /** Takes in changed settings or a changed view, and shows the result even while no ticks pass. */
  private refresh(): void {
    const { game, definition, run } = this;
    const { kind, isPaused, ending } = this.view.getState();
    const options = optionsInForce(game, definition, run.setup.options);
    const isForfeit = definition.options.some(
      ({ id, initial, forfeitsScore }) => forfeitsScore && options[id] !== initial,
    );
    if (isForfeit || !this.isKept) run.isScored = false;
    this.bindings = bindingsOf(game, definition);
    this.scene.showing = {
      kind,
      isPaused,
      isOver: ending !== undefined,
      isEpilogue: ending?.hasEpilogue ?? false,
      daily: run.setup.daily,
      isPractice: this.rewind !== undefined,
      options,
      bestScore: scoresOf(game).get()[tableIdOf(game, this.mode, run.setup.options)]?.[0]?.score ?? 0,
      keyFor: (button) => keyFor(this.bindings, button),
    };
    this.draw();
    if (!this.isActive) stopAllSounds();
    this.loop.schedule();
  }

  private draw(): void {
    this.scene.present(this.run.state);
    this.screen.render();
  }

  private get isRunning(): boolean {
    const { isPaused, ending } = this.view.getState();
    return this.isActive && !isPaused && (!ending || ending.hasEpilogue);
  }

  private playerInput(): Input | 'rewound' {
    const { input, isRewinding, togglesSlowMotion } = this.devices.read(this.bindings, this.mode.pads ?? 1);
    if (!this.rewind) return input;
    if (togglesSlowMotion) this.setSpeed(this.view.getState().speed === 1 ? slowMotionSpeed : 1);
    if (!isRewinding) {
      this.rewind.remember(this.run);
      return input;
    }
    this.rewind.stepBack(this.run);
    this.scene.clearEffects();
    return 'rewound';
  }

  private tick(): void {
    const { rules } = this.definition;
    const { run } = this;
    if (this.view.getState().ending) return this.scene.advance([], run.state);
    const input = this.script ? this.script() : this.playerInput();
    if (input === 'rewound') return;
    if (input) this.scene.advance(stepRun(rules, run, input), run.state);
    const status = rules.status(run.state);
    if (!input || status.outcome !== 'playing') return this.end(status);

    const view = this.view.getState();
    const percent = view.kind === 'replay' ? Math.floor((100 * run.ticks) / this.scriptTicks) : 0;
    if (status.level !== view.level || percent !== view.percent)
      this.view.setState({ level: status.level, percent });
    if (status.level !== view.level || run.ticks % autosaveTicks === 0) this.save();
    const settings = settingsOf(this.game);
    if (this.isKept && !this.mode.isShort && status.level > settings.get().highestLevel)
      settings.patch({ highestLevel: status.level });
  }

  private end(status: Status): void {
    if (this.view.getState().kind === 'demo') return this.showDemo();
    const placings = this.isKept ? finishRun(this, status) : [];
    const hasEpilogue =
      status.outcome === 'won' && this.mode.isCampaign === true && !this.run.setup.customLevel;
    if (hasEpilogue) this.scene.clearEffects();
    this.view.setState({ ending: { status, placings, hasEpilogue }, percent: 100, speed: 1 });
    this.refresh();
  }
}
