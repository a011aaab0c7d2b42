import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { parseNumber } from '@shared/grades/grade';
import { type Averaging, type Gradebook, averagingLabels, limits, tidyText } from '@shared/grades/gradebook';
import { averagingFor } from '@shared/grades/rules';
import {
  type Scale,
  customScale,
  factsOf,
  scaleFacts,
  scaleIds,
  scaleProblem,
  standardScales,
} from '@shared/grades/scales';
import { invalidGrades, weightingProblem } from '@shared/grades/statistics';
import { plural } from '@shared/text/format';
import { Button, IconButton } from '../ui/Button';
import { Field, Select, TextInput } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { FormDialog } from './FormDialog';
import { change, editor } from './editor';

type Choice = Pick<Gradebook, 'scale' | 'averaging'>;

export const scaleOptions: (readonly [Scale['id'], string])[] = [
  ...scaleIds.map((id) => [id, scaleFacts[id].label] as const),
  ['custom', 'Your own…'],
];
const firstOwnScale = customScale({ worst: 1, best: 6 }, 4);
const startingScale = (id: Scale['id']) => (id === 'custom' ? firstOwnScale : standardScales[id]);

/** Only the rules that the gradebook has the figures for. */
function averagingOptions({ averaging, subjects, students }: Gradebook) {
  const isOffered: Record<Averaging, boolean> = {
    plain: true,
    weighted: true,
    points: subjects.some(({ max }) => max !== undefined),
    weights: averagingFor(subjects) === 'weights',
    total: true,
    platform: students.some(({ platformTotal }) => platformTotal !== undefined),
  };
  return (Object.entries(averagingLabels) as [Averaging, string][]).filter(
    ([rule]) => isOffered[rule] || rule === averaging,
  );
}
const bandFields = { letter: 'Letter', from: 'From', word: 'Word', points: 'Grade points' } as const;

/** A scale with its numbers as text, as it is being typed. */
function formOf({ id, range, passFrom, bands }: Scale) {
  return {
    id,
    worst: String(range?.worst ?? ''),
    best: String(range?.best ?? ''),
    passFrom: String(passFrom),
    bands: bands.map(({ letter, from, word, points }) => ({
      letter,
      word,
      from: String(from),
      points: String(points ?? ''),
    })),
  };
}

type Form = ReturnType<typeof formOf>;

const number = (text: string) => parseNumber(text.trim()) ?? NaN;

/** Bands that began at the old pass mark or the old worst grade follow them. */
function withLimits(form: Form, changes: Partial<Pick<Form, 'worst' | 'passFrom'>>): Form {
  const next = { ...form, ...changes };
  if (form.id !== 'custom') return next;
  const last = form.bands.length - 1;
  const bands = form.bands.map((band, at) => {
    if (at === last) return band.from === form.worst ? { ...band, from: next.worst } : band;
    return band.from === form.passFrom ? { ...band, from: next.passFrom } : band;
  });
  return { ...next, bands };
}

function scaleOf({ id, worst, best, passFrom, bands }: Form): Scale {
  const range = id === 'custom' ? { worst: number(worst), best: number(best) } : undefined;
  const direction = factsOf({ id, range }).isLowerBetter ? -1 : 1;
  return {
    id,
    ...(range && { range }),
    passFrom: number(passFrom),
    bands: bands
      .map(({ letter, from, word, points }) => ({
        from: number(from),
        letter: tidyText(letter),
        word: tidyText(word),
        ...(id === 'us-letters' && { points: number(points) }),
      }))
      .sort((a, b) => (b.from - a.from) * direction),
  };
}

interface ScaleDialogProps {
  book: Gradebook;
  /** Asks for a teacher's own scale, and nothing else. */
  isOwnOnly?: boolean;
  close: (grading?: Choice) => void;
}

function ScaleDialog({ book, isOwnOnly, close }: ScaleDialogProps) {
  const [form, setForm] = useState(() =>
    formOf(isOwnOnly && book.scale.id !== 'custom' ? firstOwnScale : book.scale),
  );
  const [averaging, setAveraging] = useState(book.averaging);
  const scale = scaleOf(form);
  const problem = scaleProblem(scale);
  const invalidCount = problem ? 0 : invalidGrades({ ...book, scale }).length - invalidGrades(book).length;
  const fields = (['letter', 'from', 'word', 'points'] as const).slice(0, form.id === 'us-letters' ? 4 : 3);
  const setBands = (bands: typeof form.bands) => setForm({ ...form, bands });
  const { isLowerBetter } = factsOf(scale);
  const warning = weightingProblem({ ...book, averaging });

  return (
    <FormDialog
      title="Scale and average"
      className="grades-form"
      action="Apply"
      problem={problem}
      onClose={close}
      onSubmit={() => close({ scale, averaging })}
      extras={
        <>
          <Button
            icon={Plus}
            disabled={form.bands.length >= limits.bands}
            onClick={() =>
              setBands(form.bands.toSpliced(-1, 0, { letter: '', from: '', word: '', points: '' }))
            }
          >
            Add a band
          </Button>
          <Button onClick={() => setForm(formOf(startingScale(form.id)))}>Standard bands</Button>
        </>
      }
    >
      <div className="grades-fields">
        <Field label="Scale">
          <Select
            data-autofocus
            options={scaleOptions}
            value={form.id}
            onChange={(id) => setForm(formOf(id === book.scale.id ? book.scale : startingScale(id)))}
          />
        </Field>
        <Field label={isLowerBetter ? 'Pass up to' : 'Pass from'}>
          <TextInput
            inputMode="decimal"
            value={form.passFrom}
            onChange={(passFrom) => setForm(withLimits(form, { passFrom }))}
          />
        </Field>
        {!isOwnOnly && (
          <Field label="Average">
            <Select options={averagingOptions(book)} value={averaging} onChange={setAveraging} />
          </Field>
        )}
      </div>
      {form.id === 'custom' && (
        <div className="grades-fields">
          <Field label="Worst grade">
            <TextInput
              inputMode="decimal"
              value={form.worst}
              onChange={(worst) => setForm(withLimits(form, { worst }))}
            />
          </Field>
          <Field label="Best grade">
            <TextInput
              inputMode="decimal"
              value={form.best}
              onChange={(best) => setForm({ ...form, best })}
            />
          </Field>
        </div>
      )}
      {invalidCount > 0 && (
        <p className="grades-warning">
          {plural(invalidCount, 'grade')} will be marked invalid. Grades are never converted.
        </p>
      )}
      {warning && <p className="grades-warning">{warning}</p>}
      <div
        className="grades-lines"
        style={{ gridTemplateColumns: `72px 72px 1fr ${fields.length > 3 ? '88px' : ''} auto` }}
      >
        {fields.map((field) => (
          <span key={field} className="field-label">
            {field === 'from' && isLowerBetter ? 'Up to' : bandFields[field]}
          </span>
        ))}
        <span />
        {form.bands.map((band, at) => (
          <div key={at}>
            {fields.map((field) => (
              <TextInput
                key={field}
                aria-label={`${bandFields[field]}, band ${at + 1}`}
                maxLength={field === 'word' ? 40 : 8}
                value={band[field]}
                onChange={(text) => setBands(form.bands.with(at, { ...band, [field]: text }))}
              />
            ))}
            <IconButton
              label={`Remove band ${at + 1}`}
              icon={Trash2}
              onClick={() => setBands(form.bands.toSpliced(at, 1))}
            />
          </div>
        ))}
      </div>
    </FormDialog>
  );
}

export async function askForOwnScale(book: Gradebook): Promise<Scale | undefined> {
  return (await showOverlay<Choice>((close) => <ScaleDialog book={book} isOwnOnly close={close} />))?.scale;
}

export async function editScale(): Promise<void> {
  const grading = await showOverlay<Choice>((close) => <ScaleDialog book={editor().book} close={close} />);
  if (grading) change((book) => ({ ...book, ...grading }));
}
