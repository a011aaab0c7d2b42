import { Menu } from 'lucide-react';
import { hintFor, showCommandMenu } from '../commands/menus';
import { useCommands } from '../commands/registry';
import { showView, useNavigation } from '../app/navigation';
import { views } from './views';

export function Rail() {
  const active = useNavigation((navigation) => navigation.active);
  useCommands();
  return (
    <nav className="rail" aria-label="Views">
      <button
        type="button"
        className="rail-item rail-menu"
        aria-label="Menu"
        aria-haspopup="menu"
        title={hintFor('window.menu')}
        onClick={() => void showCommandMenu()}
      >
        <Menu size={18} aria-hidden />
      </button>
      {views.map(({ id, title, icon: Icon }) => (
        <button
          key={id}
          type="button"
          className={`rail-item rail-${id}`}
          aria-current={id === active ? 'page' : undefined}
          title={hintFor(`go.${id}`)}
          onClick={() => showView(id)}
        >
          <Icon size={19} strokeWidth={1.75} aria-hidden />
          {title}
        </button>
      ))}
    </nav>
  );
}
