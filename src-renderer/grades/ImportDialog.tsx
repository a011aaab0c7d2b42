import { Info, TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type Gradebook, columnLetters, emptyGradebook } from '@shared/grades/gradebook';
import { type Column, type Role, describeColumn, roleLabels } from '@shared/grades/import/columns';
import type { ScaleDoubt } from '@shared/grades/import/guess-scale';
import type { Table } from '@shared/grades/import/table';
import {
  type ImportChoices,
  type Survey,
  type Understood,
  surveySheet,
} from '@shared/grades/import/understand';
import { readWorksheets } from '@shared/grades/import/worksheets';
import { describeRule, isInPercent } from '@shared/grades/rules';
import { type Scale, factsOf, standardScales } from '@shared/grades/scales';
import type { SheetFile, Source } from '@shared/ipc/channels/grades';
import { UserError } from '@shared/failure';
import { plural } from '@shared/text/format';
import { request } from '../app/ipc';
import { encodingOptions } from '../ui/encoding-choices';
import { Button } from '../ui/Button';
import { Checkbox, Field, Select } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { FormDialog } from './FormDialog';
import { ImportSample } from './ImportSample';
import { askForOwnScale, scaleOptions } from './ScaleDialog';
import { fileNameOf } from './files';

/** A block from the clipboard has only its table. */
interface Imported {
  readonly table: Table;
  readonly path?: string;
  readonly worksheets?: SheetFile['worksheets'];
  readonly origin?: SheetFile['origin'];
}

const shown = { messages: 100, headerRows: 40 } as const;
const roleOptions = Object.entries(roleLabels) as [Role, string][];

function attempt(
  { table, worksheets }: Imported,
  choices: ImportChoices,
): { survey?: Survey; understood?: Understood; refusal?: string } {
  let survey: Survey | undefined;
  try {
    if (worksheets) return { understood: readWorksheets(worksheets, choices) };
    survey = surveySheet(table, choices);
    return { survey, understood: survey.read() };
  } catch (error) {
    if (error instanceof UserError) return { survey, refusal: error.message };
    throw error;
  }
}

const isOpen = (doubt: ScaleDoubt) => doubt.isImplausible || doubt.candidates.length > 1;

function ScaleQuestion({ doubt, onChoose }: { doubt: ScaleDoubt; onChoose: (scale: Scale) => void }) {
  return (
    <div className="grades-question" role="group" aria-label="Which scale is this?">
      <p>
        <strong>Which scale is this?</strong>{' '}
        {doubt.isImplausible
          ? 'On the one that the grades suggest, every student would fail. If they are points, give the subjects their maxima after importing.'
          : 'The grades fit several, and it changes who passes.'}
      </p>
      {doubt.candidates.map(({ scale, passing }, at) => (
        <Button key={scale.id} data-autofocus={at === 0 || undefined} onClick={() => onChoose(scale)}>
          {factsOf(scale).label}
          <span className="muted">
            {at === 0 && 'guessed, '}
            {plural(passing, 'passes', 'pass')}
          </span>
        </Button>
      ))}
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
  const [sheet, setSheet] = useState(initial);
  const { table, origin, worksheets } = sheet;
  const [choices, setChoices] = useState<ImportChoices>({});
  const { survey, understood, refusal } = useMemo(() => attempt(sheet, choices), [sheet, choices]);
  const { path } = initial;
  const book = understood?.book;

  async function reread(changes: Omit<Source, 'path'>) {
    const file = path === undefined ? undefined : await request('grades:read', { path, ...changes });
    if (file?.type !== 'sheet') return;
    setSheet(file);
    setChoices({});
  }

  async function chooseScale(id: Scale['id']) {
    const scale = id === 'custom' ? await askForOwnScale(book ?? emptyGradebook) : standardScales[id];
    if (scale) setChoices({ ...choices, scale });
  }

  const question = understood?.doubt && isOpen(understood.doubt) ? understood.doubt : undefined;
  const skippedRows = choices.skippedRows ?? [];
  const rule = book && describeRule(book);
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
      isWaiting={question !== undefined}
      startsOnAction={!question}
      onClose={close}
      onSubmit={() => close(book)}
    >
      <div className="grades-fields">
        {origin?.format === 'workbook' && (
          <Field label="Sheet">
            <Select
              options={[
                ...origin.sheets.map((name) => [name, name] as const),
                ...(origin.sheets.length > 1 ? [['', 'All sheets, each as a group'] as const] : []),
              ]}
              value={worksheets ? '' : origin.sheet}
              onChange={(name) => void reread(name ? { sheet: name } : { allSheets: true })}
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
        {!worksheets && (
          <Field label="Row of headings">
            <Select
              options={survey ? headerOptions : [[-1, 'Choose a row…'], ...headerOptions]}
              value={survey?.headerRow ?? -1}
              onChange={(headerRow) => setChoices({ headerRow, scale: choices.scale })}
            />
          </Field>
        )}
        <Field label={understood?.doubt ? 'Scale (guessed)' : 'Scale'}>
          <Select
            options={scaleOptions}
            value={book?.scale.id ?? choices.scale?.id ?? '100-point'}
            onChange={(id) => void chooseScale(id)}
          />
        </Field>
      </div>
      {survey && (
        <Roles
          columns={survey.columns}
          onChange={(index, role) => setChoices({ ...choices, roles: { ...choices.roles, [index]: role } })}
        />
      )}
      {question && <ScaleQuestion doubt={question} onChoose={(scale) => setChoices({ ...choices, scale })} />}
      <div className="grades-switches">
        {book && isInPercent(book) && (
          <Checkbox
            label="Points above a maximum are extra credit"
            value={choices.allowsExtra ?? false}
            onChange={(allowsExtra) => setChoices({ ...choices, allowsExtra })}
          />
        )}
        {(choices.averaging ||
          (book?.averaging !== 'platform' &&
            book?.students.some(({ platformTotal }) => platformTotal !== undefined))) && (
          <Checkbox
            label="Use the platform’s own total"
            value={choices.averaging === 'platform'}
            onChange={(isOn) => setChoices({ ...choices, averaging: isOn ? 'platform' : undefined })}
          />
        )}
        {skippedRows.length > 0 && (
          <Button onClick={() => setChoices({ ...choices, skippedRows: [] })}>
            Bring back {plural(skippedRows.length, 'row')}
          </Button>
        )}
      </div>
      {understood && book && (
        <>
          <p role="status">
            <strong>
              {plural(book.students.length, 'student')} and {plural(book.subjects.length, 'subject')}
            </strong>
            , {understood.layout}
            {origin?.format === 'text' && `, separated by ${origin.separator}`}
            {rule && `. Result: ${rule}`}
            <span className="muted">
              {[book.title, book.group, book.term].map((text) => text && ` · ${text}`)}
            </span>
          </p>
          <Messages {...understood} />
          <ImportSample
            understood={understood}
            onLeaveOut={(rows) => setChoices({ ...choices, skippedRows: [...skippedRows, ...rows] })}
          />
        </>
      )}
    </FormDialog>
  );
}

/** Shows what was understood, and lets the user correct it. */
export function previewImport(sheet: Imported): Promise<Gradebook | undefined> {
  return showOverlay<Gradebook>((close) => <ImportDialog initial={sheet} close={close} />);
}
