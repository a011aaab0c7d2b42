import './cards.css';
import { Play, Trophy } from 'lucide-react';
import { type KeyboardEvent, useEffect, useState } from 'react';
import { useStored } from '../app/stored';
import type { Game } from '../arcade/definition';
import { takeFocus } from '../arcade/focus';
import { openGame, useOpened } from '../arcade/opened-game';
import type { Picture } from '../arcade/pixel-art';
import { PixelImage } from '../arcade/PixelImage';
import { loadRecords, scoresOf, useSaves } from '../arcade/records';
import { bestOf } from '../arcade/score-tables';
import { Toolbar } from '../arcade/Toolbar';
import { Button } from '../ui/Button';
import { Loading } from '../ui/states';
import { games } from './catalogue';
import { Today } from './Today';

/** Kept, so that coming back from a game shows the cards at once. */
let loadedCovers: Picture[] | undefined;

async function loadCover(game: Game): Promise<Picture> {
  const [cover] = await Promise.all([game.cover(), loadRecords(game)]);
  return cover;
}

function Card({ game, cover, isFirst }: { game: Game; cover: Picture | undefined; isFirst: boolean }) {
  const scores = useStored(scoresOf(game));
  const [save] = useSaves(game);
  const best = bestOf(game, scores);
  return (
    <li className="arcade-card">
      <button
        type="button"
        className="arcade-card-open"
        data-autofocus={isFirst || undefined}
        onClick={() => void openGame(game)}
      >
        {cover && <PixelImage picture={cover} />}
        <strong>{game.title}</strong>
        <span className="muted">{game.tagline}</span>
      </button>
      <div className="arcade-card-foot">
        <Trophy size={14} aria-hidden />
        <span className="truncate">{best ? `Best ${best.score} · ${best.name}` : 'No best yet'}</span>
        <span className="spacer" />
        {save && (
          <Button
            icon={Play}
            aria-label={`Continue ${game.title}`}
            title={save.summary}
            onClick={() => void openGame(game, save.slot)}
          >
            Continue
          </Button>
        )}
      </div>
    </li>
  );
}

function moveBetweenCards(event: KeyboardEvent<HTMLElement>): void {
  const grid = event.currentTarget;
  const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const index = [...grid.children].findIndex((card) => card.contains(document.activeElement));
  const next =
    grid.children[index + step] ??
    (step === -columns ? document.querySelectorAll('.arcade-today li')[index] : undefined);
  next?.querySelector('button')?.focus({ focusVisible: true });
}

export function Cards() {
  const [covers, setCovers] = useState(loadedCovers);
  const first = useOpened((opened) => opened.lastGame) ?? games[0];
  useEffect(() => {
    if (!loadedCovers) void Promise.all(games.map(loadCover)).then((all) => setCovers((loadedCovers = all)));
  }, []);
  if (!covers) return <Loading />;
  return (
    <>
      <Toolbar title="Play" />
      <div className="arcade-home">
        <Today />
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- arrows move between its buttons */}
        <ul ref={takeFocus} className="arcade-cards" aria-label="Games" onKeyDown={moveBetweenCards}>
          {games.map((game, index) => (
            <Card key={game.id} game={game} cover={covers[index]} isFirst={game === first} />
          ))}
        </ul>
      </div>
    </>
  );
}
