import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { parseNumber } from '@shared/grades/grade';
import { type Gradebook, limits, tidyText } from '@shared/grades/gradebook';
import { type Scale, scaleFacts, scaleIds, scaleProblem, standardScales } from '@shared/grades/scales';
import { invalidGrades, weightingProblem } from '@shared/grades/statistics';
import { plural } from '@shared/text/format';
import { Button, IconButton } from '../ui/Button';
import { Field, Select, TextInput } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { FormDialog } from './FormDialog';
import { change, editor } from './editor';

type Choice = Pick<Gradebook, 'scale' | 'averaging'>;

export const scaleOptions = scaleIds.map((id) => [id, scaleFacts[id].label] as const);
const averagingOptions = [
  ['plain', 'Plain'],
  ['weighted', 'Weighted by hours'],
] as const;
const bandFields = { letter: 'Letter', from: 'From', word: 'Word', points: 'Grade points' } as const;

/** A scale with its numbers as text, as it is being typed. */
function formOf({ id, passFrom, bands }: Scale) {
  return {
    id,
    passFrom: String(passFrom),
    bands: bands.map(({ letter, from, word, points }) => ({
      letter,
      word,
      from: String(from),
      points: String(points ?? ''),
    })),
  };
}

function scaleOf({ id, passFrom, bands }: ReturnType<typeof formOf>): Scale {
  const number = (text: string) => parseNumber(text.trim()) ?? NaN;
  return {
    id,
    passFrom: number(passFrom),
    bands: bands
      .map(({ letter, from, word, points }) => ({
        from: number(from),
        letter: tidyText(letter),
        word: tidyText(word),
        ...(id === 'us-letters' && { points: number(points) }),
      }))
      .sort((a, b) => b.from - a.from),
  };
}

function ScaleDialog({ book, close }: { book: Gradebook; close: (grading?: Choice) => void }) {
  const [form, setForm] = useState(() => formOf(book.scale));
  const [averaging, setAveraging] = useState(book.averaging);
  const scale = scaleOf(form);
  const problem = scaleProblem(scale);
  const invalidCount = problem ? 0 : invalidGrades({ ...book, scale }).length - invalidGrades(book).length;
  const fields = (['letter', 'from', 'word', 'points'] as const).slice(0, form.id === 'us-letters' ? 4 : 3);
  const setBands = (bands: typeof form.bands) => setForm({ ...form, bands });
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
          <Button onClick={() => setForm(formOf(standardScales[form.id]))}>Standard bands</Button>
        </>
      }
    >
      <div className="grades-fields">
        <Field label="Scale">
          <Select
            data-autofocus
            options={scaleOptions}
            value={form.id}
            onChange={(id) => setForm(formOf(id === book.scale.id ? book.scale : standardScales[id]))}
          />
        </Field>
        <Field label="Pass from">
          <TextInput
            inputMode="decimal"
            value={form.passFrom}
            onChange={(passFrom) => setForm({ ...form, passFrom })}
          />
        </Field>
        <Field label="Average">
          <Select options={averagingOptions} value={averaging} onChange={setAveraging} />
        </Field>
      </div>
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
            {bandFields[field]}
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

export async function editScale(): Promise<void> {
  const grading = await showOverlay<Choice>((close) => <ScaleDialog book={editor().book} close={close} />);
  if (grading) change((book) => ({ ...book, ...grading }));
}
