import { dayNumber, dayNumbered } from '@shared/games/arcade/daily';
import { longestStreak, medalCounts, medalsOn, streakOn } from '@shared/games/arcade/daily-log';
import { medals } from '@shared/games/rules';
import { formatCount, plural } from '@shared/text/format';
import { useStored } from '../app/stored';
import { dailyLog } from '../arcade/daily';
import { MedalIcon } from '../arcade/Marks';
import { scoresOf } from '../arcade/records';
import { bestOf } from '../arcade/score-tables';
import { Sheet } from '../arcade/Sheet';
import { statistics } from '../arcade/statistics';
import { showOverlay } from '../ui/overlays';
import { games } from './catalogue';

const daysShown = 14;
const hourMs = 3_600_000;

function Figures({ today }: { today: string }) {
  const log = useStored(dailyLog);
  const played = useStored(statistics);
  const days = Array.from({ length: daysShown }, (_, index) =>
    dayNumbered(dayNumber(today) - daysShown + 1 + index),
  );
  return (
    <>
      <table className="arcade-table arcade-statistics">
        <thead>
          <tr>
            {['Game', 'Games finished', 'Hours played', 'Best'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            {medals.map((medal) => (
              <th key={medal}>
                <MedalIcon medal={medal} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {games.map((game) => {
            const [best, ...unit] = bestOf(game, scoresOf(game).get())?.score.split(' ') ?? ['-'];
            return (
              <tr key={game.id}>
                <th scope="row" style={{ color: game.accent }}>
                  {game.title}
                </th>
                <td>{formatCount(played[game.id]?.gamesFinished ?? 0)}</td>
                <td>{((played[game.id]?.playedMs ?? 0) / hourMs).toFixed(1)}</td>
                <td>
                  {best} <small>{unit.join(' ')}</small>
                </td>
                {medals.map((medal) => (
                  <td key={medal}>{medalCounts(log, game.id)[medal]}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <h3>{`Streak: ${plural(streakOn(log, today), 'day')}. Longest: ${plural(longestStreak(log), 'day')}`}</h3>
      <ol className="arcade-days" aria-label={`Medals of the last ${daysShown} days`}>
        {days.map((day) => (
          <li key={day} title={day}>
            <span>
              {medalsOn(log, day).map((medal, index) => (
                <MedalIcon key={index} medal={medal} />
              ))}
            </span>
            <time dateTime={day}>{Number(day.slice(-2))}</time>
          </li>
        ))}
      </ol>
    </>
  );
}

export function showStatistics(today: string): Promise<void> {
  return showOverlay((close) => (
    <Sheet title="Statistics" isText close={close}>
      <Figures today={today} />
    </Sheet>
  ));
}
