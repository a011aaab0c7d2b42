import type { Page } from '@playwright/test';
import { startRun } from '@shared/games/arcade/run';
import { pacManRules } from '@shared/games/pac-man/rules';
import type { State } from '@shared/games/pac-man/state';
import { noInput } from '@shared/games/rules';
import { mazeOrigin, mazeTop, screen } from '../../src-renderer/games/pac-man/layout';
import { expect, test } from '../support/app';
import { chooseEntry, currentRun, expectContinues, gameState, openGame } from '../support/arcade';
import { plantRun, playsReplay, resumeSaved } from '../support/arcade';
import { playDemo } from '../support/arcade-rules';
import { leaveFood, putPacMan, shutGhostsIn } from '../unit/shared/games/pac-man/staging';

const patience = { timeout: 30_000, intervals: [50] };

/** A game left to itself until `until` holds. */
function idleRun(until: (state: State) => boolean, mode = 'one') {
  const run = startRun(pacManRules, 1, { mode, options: {}, startLevel: 1 });
  return playDemo(pacManRules, run, () => noInput, 20_000, until);
}

const isPlaying = ({ phase }: State) => phase === 'playing';

function expectPacManAt(page: Page, x: number, y: number) {
  const place = async () => (await gameState<State>(page)).round.pacMan;
  return expect.poll(place, patience).toMatchObject({ x: x * 8 + 4, y: y * 8 + 4 });
}

test('Enter starts a game, which survives a restart', async ({ launch }) => {
  const app = await openGame(launch, 'pac-man');
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.page.keyboard.press('Enter');
  await app.page.keyboard.down('ArrowRight');
  await expectPacManAt(app.page, 18, 26);
  await app.page.keyboard.up('ArrowRight');
  expect((await gameState<State>(app.page)).players[0].score).toBe(40);
  await expectContinues(app, launch, 'pac-man');
});

test('arrows, WASD and a gamepad steer, and the siren rises as the dots go', async ({ launch, sandbox }) => {
  const run = idleRun(isPlaying);
  leaveFood(shutGhostsIn(run.state), 200);
  putPacMan(run.state, { x: 1, y: 4 }, 'left');
  plantRun(sandbox, 'pac-man', pacManRules.version, run);
  const { page } = await openGame(launch, 'pac-man');
  const loopPitchesHz = await page.evaluateHandle(() => {
    const pitches: number[] = [];
    const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
      const samples = this.buffer?.getChannelData(0) ?? new Float32Array();
      const cycles = samples.filter((sample, index) => sample > 0 && (samples[index - 1] ?? 0) <= 0).length;
      const seconds = this.buffer?.duration ?? 0;
      // The music loops too, but a song is longer.
      if (this.loop && seconds < 8) pitches.push(cycles / seconds);
      start.call(this);
    };
    return pitches;
  });
  await resumeSaved(page);

  const moves = [
    ['KeyD', 4, 4],
    ['KeyS', 4, 7],
    ['ArrowUp', 4, 4],
    ['ArrowDown', 4, 7],
    ['KeyW', 4, 4],
    ['KeyA', 1, 4],
    ['ArrowRight', 4, 4],
    ['ArrowLeft', 1, 4],
  ] as const;
  for (const [key, x, y] of moves) {
    await page.keyboard.press(key);
    await expectPacManAt(page, x, y);
  }
  const [before = NaN, after, ...others] = new Set(await loopPitchesHz.jsonValue());
  expect(after).toBeGreaterThan(before * 1.1);
  expect(others).toEqual([]);

  await page.evaluate(() => {
    navigator.getGamepads = () => [{ axes: [1, 0], buttons: [] } as unknown as Gamepad];
  });
  await expectPacManAt(page, 4, 4);
});

test('a two-player game ends with two scores and a replay that matches', async ({ launch, sandbox }) => {
  const isLastMoment = ({ phase, turn }: State) => phase === 'player-out' && turn === 1;
  plantRun(sandbox, 'pac-man', pacManRules.version, idleRun(isLastMoment, 'two'));
  const { page } = await openGame(launch, 'pac-man');
  await resumeSaved(page);
  await expect(page.getByRole('button', { name: 'Name player 2' })).toBeVisible(patience);
  await playsReplay(page);
});

test('practice shows targets, slows down, rewinds and records nothing', async ({ launch }) => {
  const { page } = await openGame(launch, 'pac-man');
  // The box round Fang's scatter target lies on the maze's top edge, where nothing else has his colour.
  const isTargetShown = () =>
    page.locator('.arcade-stage canvas').evaluate(
      (canvas: HTMLCanvasElement, [x, y, width]) => {
        const scale = canvas.width / width;
        return (
          canvas
            .getContext('2d')
            ?.getImageData(x * scale, y * scale, 1, 1)
            .data.join() === '168,100,255,255'
        );
      },
      [mazeOrigin.x + 203, mazeOrigin.y + mazeTop, screen.width],
    );
  expect(await isTargetShown()).toBe(false);
  await chooseEntry(page, 'Practice');
  await expect.poll(isTargetShown, patience).toBe(true);
  await expect.poll(async () => (await gameState<State>(page)).players[0].score, patience).toBeGreaterThan(0);

  await page.keyboard.down('Backspace');
  await expect.poll(async () => (await gameState<State>(page)).players[0].score, patience).toBe(0);
  await page.keyboard.up('Backspace');
  await page.keyboard.press('KeyT');
  await expect(page.getByText('slow motion on')).toBeVisible();
  expect((await currentRun(page)).isScored).toBe(false);
});
