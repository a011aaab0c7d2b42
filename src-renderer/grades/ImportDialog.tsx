import { Info, TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type Gradebook, columnLetters } from '@shared/grades/gradebook';
import { type Column, type Role, describeColumn, roleLabels } from '@shared/grades/import/columns';
import type { Table } from '@shared/grades/import/table';
import {
  type ImportChoices,
  type Survey,
  type Understood,
  surveySheet,
} from '@shared/grades/import/understand';
import { averageLabel } from '@shared/grades/scales';
import { formatAverage, gradesOf, summariseStudent } from '@shared/grades/statistics';
import type { SheetFile, Source } from '@shared/ipc/channels/grades';
import { UserError } from '@shared/failure';
import { encodingLabels, encodings } from '@shared/text/encodings';
import { plural } from '@shared/text/format';
import { request } from '../app/ipc';
import { Field, Select } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { FormDialog } from './FormDialog';
import { describeSubject } from './GridEdges';
import { scaleOptions } from './ScaleDialog';
import { fileNameOf } from './files';

/** A block from the clipboard has only its table. */
interface Imported {
  readonly table: Table;
  readonly path?: string;
  readonly origin?: SheetFile['origin'];
}

const shown = { students: 30, subjects: 30, messages: 100, headerRows: 40 } as const;
const roleOptions = Object.entries(roleLabels) as [Role, string][];
const encodingOptions = encodings.map((encoding) => [encoding, encodingLabels[encoding]] as const);

function attempt(
  table: Table,
  choices: ImportChoices,
): { survey?: Survey; understood?: Understood; refusal?: string } {
  let survey: Survey | undefined;
  try {
    survey = surveySheet(table, choices);
    return { survey, understood: survey.read() };
  } catch (error) {
    if (error instanceof UserError) return { survey, refusal: error.message };
    throw error;
  }
}

function Sample({ book }: { book: Gradebook }) {
  const subjects = book.subjects.slice(0, shown.subjects);
  const rest = [
    book.students.length > shown.students && plural(book.students.length - shown.students, 'more student'),
    book.subjects.length > shown.subjects && plural(book.subjects.length - shown.subjects, 'more subject'),
  ].filter(Boolean);
  return (
    <div className="grades-sample" role="region" aria-label="What was understood" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Student</th>
            {subjects.map((subject) => (
              <th key={subject.name}>
                {subject.name}
                <div className="grades-heading-detail">{describeSubject(subject)}</div>
              </th>
            ))}
            <th>{averageLabel(book.scale)}</th>
          </tr>
        </thead>
        <tbody>
          {book.students.slice(0, shown.students).map((student, row) => (
            <tr key={row}>
              <th scope="row">
                {student.name} <span className="muted">{student.id}</span>
              </th>
              {gradesOf({ ...book, subjects }, student).map(({ type }, at) => (
                <td key={at} className={type}>
                  {student.grades[at]}
                </td>
              ))}
              <td>{formatAverage(summariseStudent(book, student).average)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rest.length > 0 && <p className="muted">…and {rest.join(' and ')}.</p>}
    </div>
  );
}

function Messages({ problems, notes }: Understood) {
  const all = [...problems, ...notes];
  if (all.length === 0) return null;
  return (
    <div className="grades-messages selectable" role="region" aria-label="Problems and notes" tabIndex={0}>
      {all.slice(0, shown.messages).map((message, at) => (
        <p key={at} className={at < problems.length ? 'error-text' : 'muted'}>
          {at < problems.length ? (
            <TriangleAlert size={14} aria-label="Problem" />
          ) : (
            <Info size={14} aria-label="Note" />
          )}
          {message}
        </p>
      ))}
      {all.length > shown.messages && <p className="muted">…and {all.length - shown.messages} more.</p>}
    </div>
  );
}

function Roles({
  columns,
  onChange,
}: {
  columns: readonly Column[];
  onChange: (index: number, role: Role) => void;
}) {
  return (
    <div className="grades-roles" role="group" aria-label="What each column holds">
      {columns.map((column) => (
        <Field key={column.index} label={`${columnLetters(column.index)}: ${column.heading || 'no heading'}`}>
          <Select
            title={`What ${describeColumn(column)} holds`}
            options={roleOptions}
            value={column.role}
            onChange={(role) => onChange(column.index, role)}
          />
        </Field>
      ))}
    </div>
  );
}

function ImportDialog({ initial, close }: { initial: Imported; close: (book?: Gradebook) => void }) {
  const [{ table, origin }, setSheet] = useState(initial);
  const [choices, setChoices] = useState<ImportChoices>({});
  const { survey, understood, refusal } = useMemo(() => attempt(table, choices), [table, choices]);
  const { path } = initial;
  const book = understood?.book;

  async function reread(changes: Omit<Source, 'path'>) {
    const file = path === undefined ? undefined : await request('grades:read', { path, ...changes });
    if (file?.type !== 'sheet') return;
    setSheet(file);
    setChoices({});
  }

  const headerOptions = table
    .slice(0, Math.max(shown.headerRows, (survey?.headerRow ?? 0) + 1))
    .flatMap((cells, row) =>
      cells.some(Boolean)
        ? [[row, `${row + 1}: ${cells.filter(Boolean).join(', ').slice(0, 60)}`] as const]
        : [],
    );
  const problemCount = understood?.problems.length ?? 0;
  return (
    <FormDialog
      title={path === undefined ? 'Import from the clipboard' : `Import ${fileNameOf(path)}`}
      className="grades-import"
      action={problemCount > 0 ? `Import with ${plural(problemCount, 'problem')}` : 'Import'}
      problem={refusal}
      startsOnAction
      onClose={close}
      onSubmit={() => close(book)}
    >
      <div className="grades-fields">
        {origin?.format === 'xlsx' && (
          <Field label="Sheet">
            <Select
              options={origin.sheets.map((name) => [name, name])}
              value={origin.sheet}
              onChange={(sheet) => void reread({ sheet })}
            />
          </Field>
        )}
        {origin?.format === 'text' && (
          <Field label="Encoding">
            <Select
              options={encodingOptions}
              value={origin.encoding}
              onChange={(encoding) => void reread({ encoding })}
            />
          </Field>
        )}
        <Field label="Row of headings">
          <Select
            options={survey ? headerOptions : [[-1, 'Choose a row…'], ...headerOptions]}
            value={survey?.headerRow ?? -1}
            onChange={(headerRow) => setChoices({ headerRow, scaleId: choices.scaleId })}
          />
        </Field>
        <Field label="Scale">
          <Select
            options={scaleOptions}
            value={book?.scale.id ?? choices.scaleId ?? '100-point'}
            onChange={(scaleId) => setChoices({ ...choices, scaleId })}
          />
        </Field>
      </div>
      {survey && (
        <Roles
          columns={survey.columns}
          onChange={(index, role) => setChoices({ ...choices, roles: { ...choices.roles, [index]: role } })}
        />
      )}
      {understood && book && (
        <>
          <p role="status">
            <strong>
              {plural(book.students.length, 'student')} and {plural(book.subjects.length, 'subject')}
            </strong>
            , {understood.layout}
            {origin?.format === 'text' && `, separated by ${origin.separator}`}
            <span className="muted">
              {[book.title, book.group, book.term].map((text) => text && ` · ${text}`)}
            </span>
          </p>
          <Messages {...understood} />
          <Sample book={book} />
        </>
      )}
    </FormDialog>
  );
}

/** Shows what was understood, and lets the user correct it. */
export function previewImport(sheet: Imported): Promise<Gradebook | undefined> {
  return showOverlay<Gradebook>((close) => <ImportDialog initial={sheet} close={close} />);
}
