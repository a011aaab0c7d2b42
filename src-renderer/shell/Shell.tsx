import './shell.css';
import { useEffect } from 'react';
import { KeyBar } from '../commands/KeyBar';
import { JobBar } from '../jobs/JobBar';
import { Overlays } from '../ui/overlays';
import { Toasts } from '../ui/toasts';
import { useFullScreen } from '../app/appearance';
import { useNavigation } from '../app/navigation';
import { Rail } from './Rail';
import { ViewFrame } from './ViewFrame';
import { views } from './views';
import { Welcome } from './Welcome';

export function Shell() {
  const active = useNavigation((navigation) => navigation.active);
  const visited = useNavigation((navigation) => navigation.visited);
  const subtitle = useNavigation((navigation) => navigation.subtitles[navigation.active]);
  const isFullScreen = useFullScreen();
  const current = views.find((view) => view.id === active);

  useEffect(() => {
    document.title = [subtitle, current?.title, 'Twindeck'].filter(Boolean).join(' – ');
  }, [subtitle, current]);

  return (
    <div className="shell" data-view={active} data-full-screen={isFullScreen || undefined}>
      <Rail />
      <main className="shell-main">
        <h1 className="visually-hidden">{current?.title}</h1>
        <div className="shell-views">
          {views
            .filter((view) => visited.includes(view.id))
            .map((view) => (
              <ViewFrame key={view.id} view={view} isActive={view.id === active} />
            ))}
        </div>
        {active === 'files' && <Welcome />}
        <JobBar />
        {current?.keyBar && <KeyBar commandIds={current.keyBar} />}
      </main>
      <Overlays />
      <Toasts />
    </div>
  );
}
