import { ArrowDown, ArrowUp, ChevronDown, Plus, Trash2 } from 'lucide-react';
import { type MouseEvent, useState } from 'react';
import { type PlacedSubject, placedSubjects, withSubjects } from '@shared/grades/edits';
import { parseNumber } from '@shared/grades/grade';
import {
  type Gradebook,
  type SubjectKind,
  checkCount,
  kindLabels,
  limits,
  tidyText,
} from '@shared/grades/gradebook';
import { plural } from '@shared/text/format';
import { Button, IconButton } from '../ui/Button';
import { Checkbox, Select, TextInput } from '../ui/fields';
import { showMenu } from '../ui/menu';
import { showOverlay } from '../ui/overlays';
import { askText, confirm } from '../ui/questions';
import { FormDialog } from './FormDialog';
import { change, editor, preferences } from './editor';

/** A subject as it is being typed. */
interface Line {
  readonly key: number;
  readonly name: string;
  readonly hours: string;
  readonly max: string;
  readonly weight: string;
  readonly allowsExtra: boolean;
  readonly kind: SubjectKind;
  readonly from?: number;
}

const kindOptions = Object.entries(kindLabels) as [SubjectKind, string][];
let nextKey = 0;

function lineOf({
  name = '',
  hours,
  max,
  weight,
  allowsExtra = false,
  kind = 'exam',
  from,
}: Partial<PlacedSubject> = {}): Line {
  return {
    key: nextKey++,
    name,
    hours: String(hours ?? ''),
    max: String(max ?? ''),
    weight: String(weight ?? ''),
    allowsExtra,
    kind,
    from,
  };
}

const isUnused = ({ name, hours, from }: Line) => from === undefined && !tidyText(name + hours);

function subjectsOf(lines: readonly Line[]): PlacedSubject[] {
  return lines
    .filter((line) => !isUnused(line))
    .map(({ name, hours, max, weight, allowsExtra, kind, from }) => ({
      name: tidyText(name),
      hours: hours.trim() ? (parseNumber(hours.trim()) ?? NaN) : null,
      kind,
      ...(max.trim() && { max: parseNumber(max.trim()) ?? NaN, ...(allowsExtra && { allowsExtra }) }),
      ...(weight.trim() && { weight: parseNumber(weight.replace('%', '').trim()) ?? NaN }),
      from,
    }));
}

function problemWith(subjects: readonly PlacedSubject[]): string | undefined {
  const names = new Set<string>();
  for (const [at, { name, hours, max = 0, weight = 0 }] of subjects.entries()) {
    if (!name) return `Subject ${at + 1} needs a name.`;
    if (names.has(name)) return `Two subjects are called ${name}.`;
    if (hours !== null && !(hours >= 0 && hours <= limits.hours))
      return `The hours of ${name} must be a number, such as 120.`;
    if (!(max >= 0 && max <= limits.points)) return `The maximum of ${name} must be a number, such as 50.`;
    if (!(weight >= 0 && weight <= 100)) return `The weight of ${name} must be a percentage, such as 20.`;
    names.add(name);
  }
  return undefined;
}

async function saveTemplate(subjects: readonly PlacedSubject[]): Promise<void> {
  const name = await askText({ title: 'Save as a template', label: 'Name of the template', action: 'Save' });
  if (name === undefined) return;
  const { templates } = preferences.get();
  const others = templates.filter((template) => template.name !== name);
  if (
    others.length < templates.length &&
    !(await confirm('Replace the template?', `${name} already exists.`, 'Replace', 'danger'))
  )
    return;
  preferences.patch({
    templates: [...others, { name, subjects: subjects.map(({ from: _from, ...subject }) => subject) }],
  });
}

function SubjectsDialog({ book, close }: { book: Gradebook; close: (subjects?: PlacedSubject[]) => void }) {
  const [lines, setLines] = useState(() =>
    book.subjects.length > 0 ? placedSubjects(book).map(lineOf) : [lineOf()],
  );
  const [added, setAdded] = useState<Line>();
  const subjects = subjectsOf(lines);
  const problem = problemWith(subjects);
  const kept = new Set(subjects.map(({ from }) => from));
  const lostGrades = book.subjects.reduce(
    (count, _, at) => count + (kept.has(at) ? 0 : book.students.filter(({ grades }) => grades[at]).length),
    0,
  );

  function append(more: readonly Line[]) {
    const all = [...lines.filter((line) => !isUnused(line)), ...more];
    checkCount('subjects', all.length);
    setLines(all);
    setAdded(more[0]);
  }

  function showTemplates(event: MouseEvent) {
    const { templates } = preferences.get();
    const isNew = ({ name }: { name: string }) => !subjects.some((subject) => subject.name === name);
    const removals = templates.map((template) => ({
      label: template.name,
      run: () => preferences.patch({ templates: templates.filter((other) => other !== template) }),
    }));
    void showMenu(
      'Templates',
      [
        ...templates.map((template) => ({
          label: `Add from ${template.name}`,
          hint: plural(template.subjects.length, 'subject'),
          run: () => append(template.subjects.filter(isNew).map(lineOf)),
        })),
        ...(templates.length > 0 ? (['-'] as const) : []),
        {
          label: 'Save this list as a template…',
          isDisabled: subjects.length === 0 || !!problem,
          run: () => saveTemplate(subjects),
        },
        ...(templates.length > 0 ? [{ label: 'Delete a template', items: removals }] : []),
      ],
      event.currentTarget,
    );
  }

  return (
    <FormDialog
      title="Subjects"
      className="grades-form grades-subjects"
      action={lostGrades > 0 ? `Apply and remove ${plural(lostGrades, 'grade')}` : 'Apply'}
      problem={problem}
      onClose={close}
      onSubmit={() => close(subjects)}
      extras={
        <>
          <Button icon={Plus} onClick={() => append([lineOf()])}>
            Add a subject
          </Button>
          <Button aria-haspopup="menu" onClick={showTemplates}>
            Templates <ChevronDown size={14} aria-hidden />
          </Button>
        </>
      }
    >
      <div className="grades-lines grades-subject-lines">
        {['Name', 'Hours', 'Out of', 'Bonus', 'Weight, %', 'Kind', ''].map((label) => (
          <span key={label} className="field-label">
            {label}
          </span>
        ))}
        {lines.map((line, at) => {
          const set = (changes: Partial<Line>) => setLines(lines.with(at, { ...line, ...changes }));
          const move = (to: number) => setLines(lines.toSpliced(at, 1).toSpliced(to, 0, line));
          const which = `subject ${at + 1}`;
          return (
            <div key={line.key}>
              <TextInput
                aria-label={`Name of ${which}`}
                value={line.name}
                maxLength={limits.characters}
                autoFocus={line === added}
                data-autofocus={at === Math.max(0, editor().cursor.column - 1) || undefined}
                onChange={(name) => set({ name })}
                onPaste={(event) => {
                  const pasted = event.clipboardData.getData('text').trim().split(/\r?\n/);
                  if (pasted.length < 2) return;
                  event.preventDefault();
                  const cells = pasted.map((text) => text.split('\t'));
                  append(
                    cells.map(([name = '', hours = '']) => ({
                      ...lineOf(),
                      name: name.slice(0, limits.characters),
                      hours,
                    })),
                  );
                }}
              />
              <TextInput
                aria-label={`Hours of ${which}`}
                inputMode="decimal"
                value={line.hours}
                onChange={(hours) => set({ hours })}
              />
              <TextInput
                aria-label={`Maximum of ${which}`}
                inputMode="decimal"
                value={line.max}
                onChange={(max) => set({ max })}
              />
              <Checkbox
                label={null}
                aria-label={`Extra credit in ${which}`}
                title="Points above the maximum count"
                disabled={!line.max.trim()}
                value={line.allowsExtra}
                onChange={(allowsExtra) => set({ allowsExtra })}
              />
              <TextInput
                aria-label={`Weight of ${which}`}
                inputMode="decimal"
                value={line.weight}
                onChange={(weight) => set({ weight })}
              />
              <Select
                aria-label={`Kind of ${which}`}
                options={kindOptions}
                value={line.kind}
                onChange={(kind) => set({ kind })}
              />
              <span>
                <IconButton
                  label={`Move ${which} up`}
                  icon={ArrowUp}
                  disabled={at === 0}
                  onClick={() => move(at - 1)}
                />
                <IconButton
                  label={`Move ${which} down`}
                  icon={ArrowDown}
                  disabled={at === lines.length - 1}
                  onClick={() => move(at + 1)}
                />
                <IconButton
                  label={`Remove ${which}`}
                  icon={Trash2}
                  onClick={() => setLines(lines.toSpliced(at, 1))}
                />
              </span>
            </div>
          );
        })}
      </div>
      <p className="muted">
        Paste a list into a name to add many at once. A pass/fail credit counts towards hours, but not the
        average; nor does a term mark. With a maximum, grades are points and the result is a percentage.
      </p>
    </FormDialog>
  );
}

export async function editSubjects(): Promise<void> {
  const subjects = await showOverlay<PlacedSubject[]>((close) => (
    <SubjectsDialog book={editor().book} close={close} />
  ));
  if (subjects) change((book) => withSubjects(book, subjects));
}
