import { expect, test } from 'vitest';
import { customScale } from '@shared/grades/scales';
import { readSheet } from '../../../support/grade-sheets';

test.each([
  ['Vorname;Deutsch;Mathe\nAnna;1;2\nBen;5;5', 'german', ['Anna 1.50 2', 'Ben 5.00 5'], [true, false]],
  [
    'Name;Deutsch;Physik\nAnna;1+;2−\nBen;4-;4\nCem;6;5+',
    'german',
    ['Anna 1.50 2', 'Ben 4.15 4', 'Cem 5.35 5'],
    [true, true, false],
  ],
  ['Name;Fach;Note\nAnna;Deutsch;1\nAnna;Mathe;1,3', 'german', ['Anna 1.15 1'], [true]],
  ['Student,Maths,Deutsch\nAnn,5,4\nBo,2,2', '5-point', ['Ann 4.50 A', 'Bo 2.00 F'], [true, false]],
  ['Nom;Français\nLéa;11\nHugo;9,5', '20-point', ['Léa 11.00 D', 'Hugo 9.50 F'], [true, false]],
  ['Nom;Français /20\nLéa;11\nHugo;9,5', '20-point', ['Léa 55.00 D', 'Hugo 47.50 F'], [true, false]],
  [
    'Nombre;Lengua\nJosé;9,5\nAna;4,5\nLuz;0',
    '10-point',
    ['José 9.50 A', 'Ana 4.50 F', 'Luz 0.00 F'],
    [true, false, false],
  ],
  [
    'Uczeń;Matematyka\nJan;6\nOla;2\nEwa;1',
    'custom',
    ['Jan 6.00 6', 'Ola 2.00 2', 'Ewa 1.00 1'],
    [true, true, false],
  ],
  ['Student,Law,Art\nAnn,A,B\nBo,E,FX', 'ects', ['Ann 90.50 A', 'Bo 54.75 FX'], [true, false]],
  ['Учень;Алгебра\nОлена;10\nАндрій;4', '12-point', ['Олена 10.00 A', 'Андрій 4.00 C'], [true, true]],
])('%j is read on the scale %s, and says so', (text, id, results, passes) => {
  const read = readSheet(text);
  expect(read).toMatchObject({ book: { scale: { id } }, results, problems: [] });
  expect(read.summaries.map(({ isPass }) => isPass)).toEqual(passes);
  expect(read.notes[0]).toContain('The scale was taken to be');
});

test('a guess lists the scales that would change who passes', () => {
  const rivals = (text: string) =>
    readSheet(text).doubt?.candidates.map(({ scale, passing }) => `${scale.id} ${passing}`);
  expect(rivals('Student,Art\nAnn,9\nBo,4')).toEqual(['12-point 2', '10-point 1']);
  expect(rivals('Student,Art\nAnn,11\nBo,12')).toEqual(['12-point 2']);
});

test('a guess on which everyone fails is implausible, unless the sheet says what the marks are out of', () => {
  const isImplausible = (text: string) => readSheet(text).doubt?.isImplausible;
  expect(isImplausible('Student,Art\nAnn,18\nBo,15')).toBe(true);
  expect(isImplausible('Student,Art\nAnn,18%\nBo,15%')).toBe(false);
  expect(isImplausible('Student,Art /100\nAnn,18\nBo,15')).toBe(false);
});

test('a teacher’s own scale can run either way', () => {
  const on = (worst: number, best: number) =>
    readSheet('Student,Art\nAnn,2\nBo,6\nCy,8', { scale: customScale({ worst, best }, 4) }).results;
  expect(on(1, 7)).toEqual(['Ann 2.00 F', 'Bo 6.00 P', 'Cy']);
  expect(on(7, 1)).toEqual(['Ann 2.00 P', 'Bo 6.00 F', 'Cy']);
});

test('points become a German grade by the usual key', () => {
  expect(readSheet('Name,Test /50\nAnna,46\nBen,25\nCem,24', { scaleId: 'german' }).results).toEqual([
    'Anna 92.00 1',
    'Ben 50.00 4',
    'Cem 48.00 5',
  ]);
});
