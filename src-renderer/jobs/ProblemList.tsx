import { type JobProblem, pathInside } from '@shared/jobs/job';
import { formatCount, printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { showOverlay } from '../ui/overlays';
import { rowsFrom, useVirtualRows } from '../ui/virtual-rows';

const rowHeightPx = 44;

function ProblemList({ problems }: { problems: readonly JobProblem[] }) {
  const { scroller, onScroll, start, end, fullHeightPx, topOf } = useVirtualRows({
    rowCount: problems.length,
    rowHeightPx,
  });
  return (
    <div
      ref={scroller}
      onScroll={onScroll}
      className="problem-list"
      role="region"
      aria-label="Files and reasons"
      tabIndex={0}
    >
      <ul style={{ height: fullHeightPx }}>
        {rowsFrom(start, end).map((index) => {
          const { path: outer = '', inside, reason = '' } = problems[index] ?? {};
          const path = pathInside(outer, inside);
          return (
            <li
              key={index}
              style={{ top: topOf(index), height: rowHeightPx }}
              title={printable(`${path}: ${reason}`)}
            >
              <div className="truncate selectable">{printable(path)}</div>
              <div className="truncate muted">{printable(reason)}</div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** Lists what a job skipped or left undone. `count` may be more than the job kept. */
export function showProblems(title: string, problems: readonly JobProblem[], count: number): Promise<void> {
  const copy = () =>
    request(
      'desktop:copy-text',
      problems.map(({ path, inside, reason }) => `${pathInside(path, inside)}: ${reason}\n`).join(''),
    );
  return showOverlay((close) => (
    <Dialog
      title={title}
      className="problems"
      onClose={close}
      actions={
        <>
          <Button onClick={() => void copy()}>Copy list</Button>
          <Button variant="primary" data-autofocus onClick={() => close()}>
            Close
          </Button>
        </>
      }
    >
      {count > problems.length && (
        <p className="muted">
          The first {formatCount(problems.length)} of {formatCount(count)} are listed.
        </p>
      )}
      <ProblemList problems={problems} />
    </Dialog>
  ));
}
