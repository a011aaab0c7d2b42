// Sets a learning platform's own total against ours.
import type { Averaging, Gradebook } from '../gradebook';
import { isInPercent } from '../rules';
import type { Scale } from '../scales';
import { formatAverage, summariseStudent } from '../statistics';
import type { Reading } from './layouts';
import type { Platform } from './platforms';

/** Both sides are rounded to the decimals that the platform shows. */
function agree(ours: number | null, theirs: number): boolean {
  const decimals = String(theirs).split('.')[1]?.length ?? 0;
  return ours !== null && Math.abs(ours - theirs) <= (decimals >= 2 ? 0.011 : 0.051);
}

/** Chooses the rule where the export gives too little for ours, and adds to the notes and problems of `reading`. */
export function applyPlatformTotal(
  own: Gradebook,
  { students: read, notes, problems }: Reading,
  platform: Platform,
  chosen: { readonly averaging?: Averaging; readonly stated?: Scale },
): Gradebook {
  const hasMaxima = isInPercent(own);
  if (!hasMaxima && chosen.stated && chosen.averaging !== 'platform') return own;
  const total = hasMaxima ? platform.percentage : platform.points;
  const students = own.students.map((student, at) => {
    const platformTotal = read[at] && total?.of(read[at].row);
    return platformTotal === undefined ? student : { ...student, platformTotal };
  });
  const hasTotals = students.some(({ platformTotal }) => platformTotal !== undefined);
  const book: Gradebook = {
    ...own,
    students,
    averaging: chosen.averaging ?? (hasMaxima ? own.averaging : 'total'),
  };
  const theirs = `${platform.name}’s ${total?.heading}`;
  const differing = students.flatMap((student, at) => {
    const { average } = summariseStudent(book, student);
    const { name, platformTotal } = student;
    // With nothing graded yet, a platform may write 0.
    if (platformTotal === undefined || agree(average ?? 0, platformTotal)) return [];
    return `Row ${read[at]?.row.number} (${name}): the result here is ${formatAverage(average) || 'blank'}, but ${theirs} is ${platformTotal}.`;
  });
  const unknown = own.subjects.filter(
    ({ max, kind }, at) =>
      max === undefined && kind !== 'credit' && students.some(({ grades }) => /^\d/.test(grades[at] ?? '')),
  );

  if (chosen.averaging === undefined && !hasMaxima) {
    notes.push(
      `The export names no maxima, so the result is ${hasTotals ? theirs : 'the sum'}, in points, and has no letter. Give the subjects their maxima to get one.`,
    );
    return differing.length > 0 ? { ...book, averaging: 'platform' } : book;
  }
  if (chosen.averaging === undefined && (platform.hidesMaxima || unknown.length > 0)) {
    const lack = `The export does not give the points possible in ${platform.hidesMaxima ? 'any subject' : unknown[0]?.name}`;
    if (hasTotals) notes.push(`${lack}, so the result is ${theirs}.`);
    else (platform.hidesMaxima ? notes : problems).push(`${lack}, so it counts as 100.`);
    return hasTotals ? { ...book, averaging: 'platform' } : book;
  }
  if (differing.length > 0)
    problems.push(
      `Some results differ from ${theirs}. It may weight groups of work, drop scores or count missing work, ` +
        'which an export does not show. You can use the platform’s own total instead (--platform-total).',
      ...differing,
    );
  else if (hasTotals && book.averaging !== 'platform') notes.push(`Every result agrees with ${theirs}.`);
  return book;
}
