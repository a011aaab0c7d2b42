import { medalFor } from '@shared/games/arcade/daily';
import { type DailyGoal, type Medal, medals } from '@shared/games/rules';
import { formatCount } from '@shared/text/format';
import { medalNames, medalPicture } from './medal-art';
import { PixelImage } from './PixelImage';

export function MedalIcon({ medal, scale = 2 }: { medal: Medal; scale?: number }) {
  return (
    <>
      <PixelImage picture={medalPicture(medal)} scale={scale} />
      <span className="visually-hidden">{medalNames[medal]} </span>
    </>
  );
}

/** A figure beside each medal. */
export function MedalRow({ figures, won }: { figures: Readonly<Record<Medal, number>>; won?: Medal }) {
  return (
    <span className="arcade-marks">
      {medals.map((medal) => (
        <span key={medal} data-won={medal === won || undefined}>
          <MedalIcon medal={medal} />
          {formatCount(figures[medal])}{' '}
        </span>
      ))}
    </span>
  );
}

function describeMedal(goal: DailyGoal, score: number): string {
  const medal = medalFor(goal, score);
  return medal ? `${medalNames[medal]} medal!` : 'No medal';
}

/** A daily challenge's marks and, once there is a score, what it has earned. */
export function Marks({ goal, score }: { goal: DailyGoal; score?: number }) {
  const won = score === undefined ? undefined : medalFor(goal, score);
  return (
    <div className="arcade-goal" role="group" aria-label="Daily marks">
      {score !== undefined && (
        <strong>
          {won && <PixelImage picture={medalPicture(won)} scale={4} />}
          {describeMedal(goal, score)}
        </strong>
      )}
      <MedalRow figures={goal.marks} won={won} />
    </div>
  );
}
