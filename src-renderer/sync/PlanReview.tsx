import {
  ArrowLeft,
  ArrowRight,
  ChevronsDownUp,
  ChevronsUpDown,
  type LucideIcon,
  Minus,
  Trash2,
  TriangleAlert,
} from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Difference } from '@shared/sync/comparison';
import { outlineOf } from '@shared/sync/outline';
import {
  type Direction,
  type Plan,
  type Tally,
  type Totals,
  brings,
  effectOf,
  removes,
} from '@shared/sync/plan';
import { describeUnlisted } from '@shared/sync/words';
import { formatBytes, formatCount } from '@shared/text/format';
import { Button, IconButton } from '../ui/Button';
import { paths } from '../ui/paths';
import { type Folding, PlanTable } from './PlanTable';
import type { Compared } from './use-comparison';

/** A longer plan starts with its folders folded. */
const mostLinesUnfolded = 25;

interface Group {
  readonly icon: LucideIcon;
  readonly words: string;
  readonly tally: (totals: Totals) => Tally;
  readonly has: (difference: Difference, to: Direction) => boolean;
}

const copiesTo = (side: 'left' | 'right', icon: LucideIcon): Group => ({
  icon,
  words: `to the ${side}`,
  tally: (totals) => totals[side],
  has: (difference, to) => to === side && brings(effectOf(difference, to)),
});

const groups: readonly Group[] = [
  copiesTo('right', ArrowRight),
  copiesTo('left', ArrowLeft),
  {
    icon: Trash2,
    words: 'to the trash',
    tally: ({ trash }) => trash,
    has: (difference, to) => removes(effectOf(difference, to)),
  },
  {
    icon: Minus,
    words: 'skipped',
    tally: ({ untouched }) => ({ count: untouched, bytes: 0 }),
    has: ({ problem }, to) => !to && problem === undefined,
  },
  {
    icon: TriangleAlert,
    words: 'not compared',
    tally: ({ problems }) => ({ count: problems, bytes: 0 }),
    has: ({ problem }) => problem !== undefined,
  },
];

interface PlanReviewProps {
  compared: Compared;
  plan: Plan;
  totals: Totals;
  onPlan: (plan: Plan) => void;
  onOpen: (difference: Difference) => void;
  wantsFocus: () => boolean;
}

/** The totals, each of which narrows the list to its own rows, above the list. */
export function PlanReview({ compared, totals, ...table }: PlanReviewProps) {
  const { differences } = compared;
  // The rows are picked when a total is pressed, so that one does not vanish as its action is changed.
  const pick = (group?: Group) => ({
    group,
    rows: differences.flatMap((difference, row) =>
      !group || group.has(difference, table.plan[row]) ? [row] : [],
    ),
  });
  const [shown, setShown] = useState(pick);
  const outline = useMemo(() => outlineOf(differences, shown.rows, paths.separator), [differences, shown]);
  const [folding, setFolding] = useState<Folding>({
    isFolded: outline.length > mostLinesUnfolded,
    exceptions: new Set(),
  });
  const foldAll = (isFolded: boolean) => setFolding({ isFolded, exceptions: new Set() });
  return (
    <>
      <div className="toolbar sync-totals">
        <div role="group" aria-label="Totals">
          {groups.map((group) => {
            const { count, bytes } = group.tally(totals);
            const isPressed = group === shown.group;
            if (count === 0 && !isPressed) return null;
            return (
              <Button
                key={group.words}
                variant="quiet"
                icon={group.icon}
                title={isPressed ? 'Show all differences' : 'Show only these'}
                aria-pressed={isPressed}
                onClick={() => setShown(pick(isPressed ? undefined : group))}
              >
                {formatCount(count)} {group.words}
                {bytes > 0 && <span className="muted"> {formatBytes(bytes)}</span>}
              </Button>
            );
          })}
        </div>
        <span className="spacer" />
        <span className="muted truncate" title={describeUnlisted(compared)}>
          {describeUnlisted(compared)}
        </span>
        {outline.some(({ below }) => below > 0) && (
          <>
            <IconButton
              label="Fold all folders"
              title="Fold all folders (/)"
              icon={ChevronsDownUp}
              onClick={() => foldAll(true)}
            />
            <IconButton
              label="Unfold all folders"
              title="Unfold all folders (*)"
              icon={ChevronsUpDown}
              onClick={() => foldAll(false)}
            />
          </>
        )}
      </div>
      <PlanTable
        key={shown.group?.words}
        {...{ differences, outline, folding }}
        rows={shown.rows}
        onFolding={setFolding}
        {...table}
      />
    </>
  );
}
