import type { DailyGoal } from '@shared/games/rules';
import { Marks } from '../../arcade/Marks';

/** `score` is given once the round is over. Only a first go, which is not practice, earns a medal. */
export function DailyMarks({
  goal,
  score,
  isPractice,
}: {
  goal: DailyGoal;
  score?: number;
  isPractice: boolean;
}) {
  return (
    <>
      <Marks goal={goal} score={isPractice ? undefined : score} />
      {isPractice && <p className="muted">This go is practice: the medal is for the first, without hints.</p>}
    </>
  );
}
