// What version 0.1 stored opens whole, and its games can still be played.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Store } from '@main/store/store';
import { readLevelFile } from '@shared/games/arcade/level-file';
import { recordedInputs, startRun, stepRun } from '@shared/games/arcade/run';
import { unseal } from '@shared/games/arcade/seal';
import { levelFormat as arkanoidLevels } from '@shared/games/arkanoid/levels';
import { rules as arkanoid } from '@shared/games/arkanoid/rules';
import { levelFormat as tankLevels } from '@shared/games/battle-city/level-format';
import { rules as tanks } from '@shared/games/battle-city/rules';
import { flip, movesMade, outcomeOf } from '@shared/games/memory/rules';
import { pacManRules } from '@shared/games/pac-man/rules';
import { scoreOf } from '@shared/games/prize-path/board';
import { readGradesFile } from '@main/grades/files';
import { releasedFolder, releasedText } from '../../support/released';
import { folderWith } from '../../support/unit';

const dataIn = (file: string) => JSON.parse(releasedText(file)).data;
const unsealed = (name: string, rulesVersion = 1) => unseal(dataIn(`data/${name}.json`), rulesVersion, name);
const leaderOf = (game: string) => Object.values(dataIn(`data/game-scores.${game}.json`))[0][0];

test.for(readdirSync(`${releasedFolder}/data`))('%s opens whole', (file) => {
  const folder = folderWith();
  cpSync(`${releasedFolder}/data/${file}`, `${folder}/${file}`);
  const warnings: string[] = [];
  const [name, key] = file.replace(/\.json$/, '').split('.');
  const value = new Store(folder, (warning) => warnings.push(warning)).read(name, key);
  expect(warnings).toEqual([]);
  expect(value).toMatchObject(dataIn(`data/${file}`));
});

test('searches from version 2 of find.json get the options that they lacked', () => {
  const folder = folderWith({ 'find.json': releasedText('data/find.json') });
  const { history, saved } = new Store(folder, (warning) => expect.fail(warning)).read('find');
  const form = {
    ...dataIn('data/find.json').history[0],
    ignoreAccents: true,
    spansLines: false,
    and: '',
    not: '',
    context: '',
    archiveNames: false,
    ocr: false,
    ocrLanguages: 'eng+ukr+deu+fra+spa',
    fetchesCloud: false,
  };
  expect([history, saved]).toEqual([[form], [{ name: 'Jam', form }]]);
});

test('a gradebook opens whole', async () => {
  const file = await readGradesFile({ path: `${releasedFolder}/class.gradebook` });
  expect(file).toMatchObject({ type: 'gradebook', book: dataIn('class.gradebook') });
});

test.for([
  ['arkanoid', arkanoidLevels],
  ['battle-city', tankLevels],
] as const)('an exported level of %s opens whole', ([game, format]) => {
  const file = `mine.${game}.json`;
  expect(readLevelFile(game, format, releasedText(file), file)).toEqual(
    dataIn(`data/game-levels.${game}.json`).levels[0],
  );
});

describe.for([
  ['arkanoid', arkanoid],
  ['battle-city', tanks],
  ['pac-man', pacManRules],
] as const)('%s', ([game, rules]) => {
  function played(replay) {
    const run = startRun(rules, replay.seed, replay.setup);
    for (const input of recordedInputs(replay)) stepRun(rules, run, input);
    return run;
  }

  test('its replay reaches its score', () => {
    const { state } = played(unsealed(`game-replay.${game}-0`, rules.version));
    expect(rules.status(state)).toMatchObject({ outcome: 'lost', scores: [leaderOf(game).score] });
  });

  const longRuns = JSON.parse(releasedText('long-runs.json')).filter((run) => run.game === game);
  test.for(longRuns)('a replay ends in the very same state: $what', ({ replay, status, stateSha256 }) => {
    const { state } = played(unseal(replay, rules.version, 'The replay'));
    expect(rules.status(state)).toEqual(status);
    expect(createHash('sha256').update(JSON.stringify(state)).digest('hex')).toBe(stateSha256);
  });

  test('its saved run is where its inputs lead', () => {
    const saved = unsealed(`game-save.${game}`, rules.version);
    expect(JSON.parse(JSON.stringify(played(saved)))).toEqual(saved);
  });
});

test("Memory's replay reaches its score", () => {
  const { table } = unsealed('game-replay.memory-0');
  const dealt = { ...table, owners: table.owners.map(() => null), flips: [] };
  const end = table.flips.reduce((now, card) => flip(now, card), dealt);
  expect([outcomeOf(end), movesMade(end)]).toEqual(['won', leaderOf('memory').score]);
});

test("Prize Path's replay reaches its score", () => {
  const { board, path } = unsealed('game-replay.prize-path-0');
  expect(leaderOf('prize-path').detail).toMatch(new RegExp(`^${scoreOf(board, path)} of`));
});
