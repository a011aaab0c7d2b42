// Serves the built page from app://, and keeps the window away from everything else.
import { join } from 'node:path';
import { type ProtocolRequest, type ProtocolResponse, app, protocol, session } from 'electron';

const devServer = app.isPackaged ? undefined : process.env.TWINDECK_DEV_SERVER;
export const pageUrl = devServer ?? 'app://twindeck/';

const pageFolder = join(BUILD_FOLDER, '..', 'renderer');

// CodeMirror and react-aria add style elements; Phaser boots from data: and blob: images.
const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  'media-src media:',
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const permissions: ReadonlySet<string> = new Set(['fullscreen', 'pointerLock']);

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
    { scheme: 'media', privileges: { standard: true, secure: true, stream: true } },
  ]);
}

function serve({ url }: ProtocolRequest, answer: (response: ProtocolResponse) => void): void {
  // The URL parser has already resolved any "..", and nothing is unescaped here.
  const { pathname } = new URL(url);
  const path = join(pageFolder, pathname === '/' ? 'index.html' : pathname);
  answer({ path, headers: { 'content-security-policy': contentSecurityPolicy } });
}

const failedToLoad = -2;

function serveMedia({ url, headers }: ProtocolRequest, answer: (response: ProtocolResponse) => void): void {
  void import('../looks/media')
    .then(({ answerMedia }) => answerMedia(url, headers.Range))
    .then(answer, () => answer({ error: failedToLoad }));
}

export function servePage(): void {
  // Its successor, `protocol.handle`, loads Node's whole fetch library first: a tenth of the launch.
  protocol.registerFileProtocol('app', serve);
  protocol.registerStreamProtocol('media', serveMedia);
  const { defaultSession } = session;
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(permissions.has(permission)),
  );
  defaultSession.setPermissionCheckHandler((_contents, permission) => permissions.has(permission));
  if (!devServer) {
    const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];
    defaultSession.webRequest.onBeforeRequest({ urls }, (_details, answer) => answer({ cancel: true }));
  }
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.url !== pageUrl && event.preventDefault());
  });
}
