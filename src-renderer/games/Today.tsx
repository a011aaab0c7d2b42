// The top of the Play view: the day's six challenges, the streak and the medals.
import './today.css';
import { ChartColumn, Flame } from 'lucide-react';
import { type KeyboardEvent, useEffect, useState } from 'react';
import type { GameId } from '@shared/app/launch-request';
import type { Challenge } from '@shared/games/arcade/daily';
import { medalCounts, streakOn } from '@shared/games/arcade/daily-log';
import { formatCount, plural } from '@shared/text/format';
import { useStored } from '../app/stored';
import { challengeOf, dailyLog, useToday } from '../arcade/daily';
import type { Game } from '../arcade/definition';
import { MedalIcon, MedalRow } from '../arcade/Marks';
import { openGame } from '../arcade/opened-game';
import { Button } from '../ui/Button';
import { showError } from '../ui/toasts';
import { games } from './catalogue';
import { showStatistics } from './Statistics';

/** One at a time, the puzzles first since they are quick, and only while the view is there. */
function useChallenges(day: string): Partial<Record<GameId, Challenge>> {
  const [ready, setReady] = useState<Partial<Record<GameId, Challenge>>>({});
  useEffect(() => {
    const wanted = new AbortController();
    async function load() {
      for (const { id } of games.toReversed()) {
        if (wanted.signal.aborted) return;
        const challenge = await challengeOf(id, day);
        setReady((others) => ({ ...others, [id]: challenge }));
      }
    }
    load().catch(showError);
    return () => wanted.abort();
  }, [day]);
  return ready;
}

function Tile({ game, day, challenge }: { game: Game; day: string; challenge?: Challenge }) {
  const result = useStored(dailyLog)[day]?.[game.id];
  return (
    <li>
      <button
        type="button"
        style={{ borderTopColor: game.accent }}
        onClick={() => void openGame(game, 'daily')}
      >
        <span className="visually-hidden">Daily challenge: </span>
        <span className="arcade-today-name">
          <strong className="truncate">{game.title} </strong>
          {result?.medal && <MedalIcon medal={result.medal} />}
          {result && <span>{formatCount(result.score)} </span>}
        </span>
        <span className="muted truncate">{challenge?.task ?? 'Setting the marks…'} </span>
        {challenge && <MedalRow figures={challenge.marks} won={result?.medal} />}
      </button>
    </li>
  );
}

function moveBetweenTiles(event: KeyboardEvent<HTMLElement>): void {
  const tiles = [...event.currentTarget.querySelectorAll('button')];
  const index = tiles.indexOf(event.target as HTMLButtonElement);
  const next = {
    ArrowLeft: tiles[index - 1],
    ArrowRight: tiles[index + 1],
    ArrowUp: document.querySelector<HTMLElement>('.arcade-today-head button'),
    ArrowDown: document.querySelector<HTMLElement>('.arcade-card-open'),
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus({ focusVisible: true });
}

export function Today() {
  const day = useToday();
  const log = useStored(dailyLog);
  const challenges = useChallenges(day);
  const streak = streakOn(log, day);
  return (
    <section className="arcade-today" aria-label="Today’s challenges">
      <div className="arcade-today-head">
        <h3>Today’s challenges</h3>
        <span className="muted truncate">
          {new Date(`${day}T12:00`).toLocaleDateString(undefined, { dateStyle: 'full' })}
        </span>
        <span className="spacer" />
        <span className="arcade-streak" data-lit={streak > 0 || undefined} title="Days in a row with a medal">
          <Flame size={16} aria-hidden />
          {streak > 0 ? `Streak: ${plural(streak, 'day')}` : 'A medal starts a streak'}
        </span>
        <span role="group" aria-label="Medals won" title="Medals won">
          <MedalRow figures={medalCounts(log)} />
        </span>
        <Button icon={ChartColumn} onClick={() => void showStatistics(day)}>
          Statistics
        </Button>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- arrows move between its buttons */}
      <ul onKeyDown={moveBetweenTiles}>
        {games.map((game) => (
          <Tile
            key={game.id}
            game={game}
            day={day}
            challenge={challenges[game.id]?.day === day ? challenges[game.id] : undefined}
          />
        ))}
      </ul>
    </section>
  );
}
