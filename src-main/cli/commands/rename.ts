import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import { parsePattern, tagsIn } from '@shared/rename/pattern';
import { type Survey, newNamesOf, planBatch } from '@shared/rename/plan';
import { plural, printable } from '@shared/text/format';
import { type Command, exitStatus, parseArguments, printMessage } from '../command';
import { printProblems } from '../left-undone';
import { losslessArguments, wholePath } from '../path-arguments';
import { runInTerminal } from '../terminal-job';
import { withWildcards } from '../wildcards';

const help = `Usage: twindeck rename [--dry-run] PATTERN FILE...

Gives each FILE the name that PATTERN makes for it, and prints "OLD -> NEW".
Nothing is renamed if two names collide or one is invalid. Swaps work.
After a failure or Ctrl+C, the old names are put back.

  --dry-run  Print the new names and change nothing

PATTERN is the whole new name, so '[N].[E]' changes nothing:
  [N] [E]                  Name, extension
  [N2] [N2-5] [N2-]        Character 2; 2 to 5; 2 onwards
  [N2,5] [N-5-]            Five from 2; the last five
  [C] [C10+5:3]            Counter, in the order of the FILEs; from 10, step 5, 3 digits
  [P] [G]                  Parent and grandparent folder
  [Y] [y] [M] [D] [YMD]    Date of the last change
  [h] [m] [s] [hms]        Its time
  [=taken] [=taken.YMD]    When a photo was taken; parts of that, as above
  [=width] [=height]       A picture's size
  [=artist] [=album] [=title] [=track] [=year] [=genre]
                           Music tags. A FILE that lacks a tag keeps its name
  [U] [L] [F] [n]          From here on: upper case, lower case, capitalised words, unchanged
  [[] []]                  A bracket

Example: twindeck rename '[YMD] trip [C:3].[L][E]' *.JPG

Exit status: 0 all renamed, 1 failed or interrupted on the way, 2 could not start.`;

function cancelled(): number {
  printMessage('Cancelled. Every name is as it was.');
  return exitStatus.incomplete;
}

async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(losslessArguments(args), { 'dry-run': { type: 'boolean' } });
  const [pattern, ...given] = positionals;
  const files = withWildcards(given);
  if (pattern === undefined || files.length === 0)
    throw new UserError('bad-input', 'Give a PATTERN and at least one FILE. See twindeck rename --help.');
  if (files.includes('')) throw new UserError('bad-input', 'A path cannot be empty.');
  const dots = files.find((file) => /^\.\.?$/.test(basename(file)));
  if (dots) throw new UserError('bad-input', `“${dots}” cannot be renamed. Give the folder by its name.`);
  const naming = parsePattern(pattern);
  const paths = files.map(wholePath);

  const { renameJob, surveyJob } = await import('../../rename/unattended');
  let survey: Survey | undefined;
  await runInTerminal(surveyJob(paths, (found) => (survey = found)));
  if (!survey) return cancelled();
  const needs = tagsIn(pattern);
  if (needs.length > 0) survey = await (await import('../../rename/tagged')).surveyWithTags(survey);
  const plan = planBatch(survey, naming, needs);
  for (const [index, reason] of plan.untagged ?? [])
    printMessage(printable(`${files[survey.items[index]?.argument ?? 0]} keeps its name. ${reason}`));
  const lines = survey.items.map(({ name, argument }, index) => {
    const [typed = name, newName = name] = [files[argument], plan.names[index]];
    const folder = typed.slice(0, typed.lastIndexOf(basename(typed)));
    return newName === name ? '' : printable(`${folder}${name} -> ${folder}${newName}`);
  });
  if (plan.problems.size > 0) {
    for (const [index, problem] of plan.problems) printMessage(`${lines[index]}: ${problem}`);
    throw new UserError(
      'bad-input',
      `Nothing was renamed: ${plural(plan.problems.size, 'name')} cannot be given.`,
    );
  }

  if (!values['dry-run']) {
    const batch = newNamesOf(survey, plan);
    let isDone = false;
    const job = renameJob(batch, () => (isDone = true));
    try {
      await runInTerminal(job);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      printProblems(job.problems);
      printMessage(printable(error.message));
      return exitStatus.incomplete;
    }
    // Ctrl+C can come too late to stop anything, so the job's status does not tell.
    if (!isDone) return cancelled();
  }
  process.stdout.write(lines.map((line) => line && `${line}\n`).join(''));
  if (plan.changeCount === 0) printMessage('The pattern changes no name.');
  return exitStatus.success;
}

export const command: Command = { summary: 'Rename many files by a pattern', help, run };
