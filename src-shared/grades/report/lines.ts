// The lines of text that the summary and the transcripts share.
import type { Subject } from '../gradebook';
import { type Scale, factsOf } from '../scales';
import { type Row, type Setting, banner, labelled } from './sheet';

export function captions(widths: readonly number[], ...texts: string[]): Row[] {
  return texts.filter(Boolean).map((text) => banner(text, 'caption', widths));
}

export function schoolLine({ say, school = '', teacher = '' }: Setting): string {
  return labelled([say('School'), school], [say('Teacher'), teacher]);
}

export function scaleName(scale: Scale, { say, sayIfKnown, number }: Setting): string {
  const { label, min, max, best } = factsOf(scale);
  if (scale.id !== 'custom') return sayIfKnown(label);
  return `${number(min)} ${say('to')} ${number(max)}, ${number(best)} ${say('is best')}, ${say('pass mark')} ${number(scale.passFrom)}`;
}

export const subjectName = ({ name, kind }: Subject, { date }: Setting) =>
  kind === 'lesson' ? date(name) : name;

export const weightText = ({ weight }: Subject, { number }: Setting) =>
  weight === undefined ? null : `${number(weight)}%`;
