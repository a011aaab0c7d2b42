import { BrowserWindow, Menu, nativeTheme, screen } from 'electron';
import type { StoredValue } from '@shared/store/catalogue';
import { builtFile } from '@workers/built-file';
import type { Store } from '../store/store';
import { guardPasting } from './file-clipboard';
import { pageUrl } from './page';

/** The saved place, unless the screen that held it has been unplugged. */
function restoredBounds({ x, y, width, height }: StoredValue<'window'>) {
  if (x === undefined || y === undefined) return { width, height };
  const area = screen.getDisplayMatching({ x, y, width, height }).workArea;
  const isInSight =
    x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y;
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) };
  return isInSight ? { x, y, ...size } : size;
}

export function applySettings(window: BrowserWindow, { theme, zoomPercent }: StoredValue<'settings'>): void {
  nativeTheme.themeSource = theme;
  window.webContents.setZoomFactor(zoomPercent / 100);
}

export function rememberWindow(window: BrowserWindow, store: Store): void {
  store.write('window', { ...window.getNormalBounds(), maximized: window.isMaximized() });
}

export function openWindow(store: Store): BrowserWindow {
  // The menu is drawn in the page, from the command registry. macOS needs its own for Quit, Copy, Paste and Minimise.
  if (process.platform === 'darwin')
    Menu.setApplicationMenu(
      Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }]),
    );

  const settings = store.read('settings');
  const saved = store.read('window');
  nativeTheme.themeSource = settings.theme;
  const window = new BrowserWindow({
    ...restoredBounds(saved),
    minWidth: 640,
    minHeight: 480,
    title: 'Twindeck',
    icon: builtFile('icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17191e' : '#ffffff',
    webPreferences: {
      preload: builtFile('preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      zoomFactor: settings.zoomPercent / 100,
    },
  });
  guardPasting(window.webContents);
  if (saved.maximized) window.maximize();
  void window.loadURL(pageUrl);
  return window;
}
