import './ui/tokens.css';
import './ui/controls.css';
import './ui/overlays.css';
import { createRoot } from 'react-dom/client';
import { Shell } from './shell/Shell';
import { startUp } from './shell/start-up';

await startUp();
createRoot(document.getElementById('root') as HTMLElement).render(<Shell />);
