import { TriangleAlert } from 'lucide-react';
import { useDeferredValue, useMemo } from 'react';
import { describeRule } from '@shared/grades/rules';
import { invalidGrades, weightingProblem } from '@shared/grades/statistics';
import { plural } from '@shared/text/format';
import { hintFor } from '../commands/menus';
import { Button } from '../ui/Button';
import { isDirty, useEditor } from './editor';
import { documentName } from './files';
import { goToNextInvalid } from './grid-actions';

export function StatusBar() {
  const state = useEditor();
  const { book, cursor, file } = state;
  const countedBook = useDeferredValue(book);
  const invalid = useMemo(() => invalidGrades(countedBook), [countedBook]);
  const here = invalid.find(
    ({ student, subject }) => student === cursor.row && subject === cursor.column - 1,
  );
  const problem = here ? `${here.reason}.` : weightingProblem(book);
  const rule = describeRule(book);
  const facts = [
    plural(book.students.length, 'student'),
    plural(book.subjects.length, 'subject'),
    rule && `Result: ${rule}`,
  ];
  return (
    <div className="grades-status">
      {invalid.length > 0 && (
        <Button
          variant="quiet"
          icon={TriangleAlert}
          title={hintFor('grades.next-invalid')}
          onClick={goToNextInvalid}
        >
          {plural(invalid.length, 'invalid grade')}
        </Button>
      )}
      <span className={`spacer truncate ${problem ? 'error-text' : ''}`} role="status" title={problem}>
        {problem ?? facts.filter(Boolean).join(' · ')}
      </span>
      <span className="truncate" title={file?.path}>
        {documentName(state)}
        {isDirty(state) ? ' · Not saved' : file && ' · Saved'}
      </span>
    </div>
  );
}
