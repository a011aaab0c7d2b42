import './dialogs.css';
import { ChevronLeft, ChevronRight, FileSpreadsheet, FileText, ZoomIn } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type Gradebook, limits } from '@shared/grades/gradebook';
import { type PlannedSheet, type ReportOptions, planReport } from '@shared/grades/report/report';
import { languageFacts, languages } from '@shared/grades/report/wording';
import { invalidGrades, weightingProblem } from '@shared/grades/statistics';
import { failureOf } from '@shared/failure';
import { formatDate, plural } from '@shared/text/format';
import { request } from '../app/ipc';
import { useStored } from '../app/stored';
import { Button, IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox, Field, Select, TextInput } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { showToast } from '../ui/toasts';
import { editLabels } from './LabelsDialog';
import { Pages } from './Pages';
import { editor, preferences, selectedArea } from './editor';
import { fileNameOf, pickTarget } from './files';

const paperOptions = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;
const orientationOptions = [
  ['auto', 'Automatic'],
  ['portrait', 'Portrait'],
  ['landscape', 'Landscape'],
] as const;
const languageOptions = languages.map((code) => [code, languageFacts[code].name] as const);
const partOptions = [
  ['both', 'Summary and transcripts'],
  ['summary', 'Summary only'],
  ['transcripts', 'Transcripts only'],
] as const;
const formats = {
  xlsx: { channel: 'grades:export', title: 'Export to Excel', kind: 'Excel workbook' },
  pdf: { channel: 'grades-print:pdf', title: 'Save as PDF', kind: 'PDF' },
} as const;

function Preview({ plan, paper }: { plan: readonly PlannedSheet[]; paper: ReportOptions['paper'] }) {
  const [wanted, setWanted] = useState({ sheet: 0, page: 0 });
  const [pageCount, setPageCount] = useState(1);
  const [isActualSize, setActualSize] = useState(false);
  const place = Math.min(wanted.sheet, plan.length - 1);
  const page = Math.min(wanted.page, pageCount - 1);
  const sheet = useMemo(() => plan[place]?.build(), [plan, place]);
  const back = page > 0 ? { sheet: place, page: page - 1 } : { sheet: place - 1, page: Infinity };
  const next = page < pageCount - 1 ? { sheet: place, page: page + 1 } : { sheet: place + 1, page: 0 };
  return (
    <div className="grades-preview">
      <div className="grades-pager">
        <Select
          aria-label="Sheet"
          options={plan.map(({ name }, at) => [at, name])}
          value={place}
          onChange={(at) => setWanted({ sheet: at, page: 0 })}
        />
        <span className="spacer" />
        <IconButton
          label="Previous page"
          icon={ChevronLeft}
          disabled={back.sheet < 0}
          onClick={() => setWanted(back)}
        />
        <span role="status">
          Page {page + 1} of {pageCount}
        </span>
        <IconButton
          label="Next page"
          icon={ChevronRight}
          disabled={next.sheet >= plan.length}
          onClick={() => setWanted(next)}
        />
        <IconButton
          label="Actual size"
          icon={ZoomIn}
          aria-pressed={isActualSize}
          onClick={() => setActualSize(!isActualSize)}
        />
      </div>
      {sheet && (
        <Pages sheet={sheet} paper={paper} page={page} isActualSize={isActualSize} onCount={setPageCount} />
      )}
    </div>
  );
}

function StudentList({
  book,
  chosen,
  onChange,
}: {
  book: Gradebook;
  chosen: readonly number[];
  onChange: (chosen: number[]) => void;
}) {
  const ticked = new Set(chosen);
  return (
    <div className="grades-students" role="group" aria-label="Chosen students">
      {book.students.map(({ name, id }, at) => (
        <Checkbox
          key={at}
          label={<span className="truncate">{`${name || 'No name'}${id && ` (${id})`}`}</span>}
          value={ticked.has(at)}
          onChange={(isOn) =>
            onChange(isOn ? [...chosen, at].sort((a, b) => a - b) : chosen.filter((other) => other !== at))
          }
        />
      ))}
    </div>
  );
}

function ReportDialog({ book, selected, close }: { book: Gradebook; selected: number[]; close: () => void }) {
  const {
    paper,
    language = 'en',
    orientation = 'auto',
    fitsOnePage = false,
    school = '',
    teacher = '',
    labels: ownLabels,
  } = useStored(preferences);
  const labels = ownLabels?.[language];
  const [students, setStudents] = useState<number[]>();
  const [parts, setParts] = useState<ReportOptions['parts']>('both');
  const [date, setDate] = useState(() => formatDate(Date.now()));
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const options = useMemo(
    () => ({ paper, language, orientation, fitsOnePage, school, teacher, labels, date, parts, students }),
    [paper, language, orientation, fitsOnePage, school, teacher, labels, date, parts, students],
  );
  const plan = useMemo(() => planReport(book, options), [book, options]);
  const invalidCount = useMemo(
    () => invalidGrades(book).filter(({ student }) => students?.includes(student) ?? true).length,
    [book, students],
  );
  const isDisabled = isBusy || students?.length === 0;
  const warning =
    invalidCount > 0
      ? `${plural(invalidCount, 'invalid grade')} will be shaded, and left out of averages.`
      : weightingProblem(book);

  async function write(extension: keyof typeof formats) {
    const { channel, title, kind } = formats[extension];
    const only = students?.length === 1 ? book.students[students[0] ?? 0]?.name : undefined;
    const path = await pickTarget(title, kind, extension, ` - ${only || 'report'}`);
    if (path === undefined) return;
    setBusy(true);
    setFailure(undefined);
    try {
      await request(channel, { path, options, book: JSON.stringify(book) });
      close();
      showToast(`Saved ${fileNameOf(path)}.`, {
        action: { label: 'Open', run: () => request('desktop:open', path) },
      });
    } catch (error) {
      setFailure(failureOf(error).message);
      setBusy(false);
      // The dialog may have been closed meanwhile.
      if (!document.querySelector('.grades-report')) throw error;
    }
  }

  return (
    <Dialog
      title="Preview and export"
      className="grades-report"
      onClose={close}
      actions={
        <>
          {failure ? (
            <p className="error-text spacer" role="alert">
              {failure}
            </p>
          ) : (
            <p className={`spacer ${warning && !isBusy ? 'grades-warning' : 'muted'}`} role="status">
              {isBusy ? 'Writing…' : warning}
            </p>
          )}
          <Button onClick={() => close()}>Close</Button>
          <Button icon={FileText} disabled={isDisabled} onClick={() => void write('pdf')}>
            Save as PDF…
          </Button>
          <Button
            variant="primary"
            icon={FileSpreadsheet}
            data-autofocus
            disabled={isDisabled}
            onClick={() => void write('xlsx')}
          >
            Export to Excel…
          </Button>
        </>
      }
    >
      <div className="grades-options">
        <Field label="Contents">
          <Select options={partOptions} value={parts} onChange={setParts} />
        </Field>
        <div className="grades-fields">
          <Field label="Paper">
            <Select
              options={paperOptions}
              value={paper}
              onChange={(value) => preferences.patch({ paper: value })}
            />
          </Field>
          <Field label="Orientation">
            <Select
              options={orientationOptions}
              value={orientation}
              onChange={(value) => preferences.patch({ orientation: value })}
            />
          </Field>
        </div>
        <Checkbox
          label="Fit each sheet to one page"
          value={fitsOnePage}
          onChange={(value) => preferences.patch({ fitsOnePage: value })}
        />
        <div className="grades-fields grades-language">
          <Field label="Language">
            <Select
              options={languageOptions}
              value={language}
              onChange={(value) => preferences.patch({ language: value })}
            />
          </Field>
          <Button onClick={() => void editLabels(language)}>Labels…</Button>
        </div>
        {language !== 'en' && (
          <p className="muted">The wording is model-translated. Check it, and change any label.</p>
        )}
        <Field label="School">
          <TextInput
            maxLength={limits.characters}
            value={school}
            onChange={(value) => preferences.patch({ school: value })}
          />
        </Field>
        <div className="grades-fields">
          <Field label="Teacher">
            <TextInput
              maxLength={limits.characters}
              value={teacher}
              onChange={(value) => preferences.patch({ teacher: value })}
            />
          </Field>
          <Field label="Date">
            <TextInput maxLength={40} value={date} onChange={setDate} />
          </Field>
        </div>
        <Field label="Students">
          <Select
            options={[
              ['all', `The whole group (${book.students.length})`],
              ['chosen', students ? `Chosen students (${students.length})` : 'Chosen students…'],
            ]}
            value={students ? 'chosen' : 'all'}
            onChange={(value) => setStudents(value === 'all' ? undefined : selected)}
          />
        </Field>
        {students && <StudentList book={book} chosen={students} onChange={setStudents} />}
      </div>
      <Preview plan={plan} paper={paper} />
    </Dialog>
  );
}

export function showReportDialog(): Promise<void> {
  const { book } = editor();
  const { top, bottom } = selectedArea(editor());
  const selected = [...book.students.keys()].slice(top, bottom + 1);
  return showOverlay((close) => <ReportDialog book={book} selected={selected} close={close} />);
}
