// Serves the built page from app://, and keeps the window away from everything else.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, session } from 'electron';

const devServer = app.isPackaged ? undefined : process.env.TWINDECK_DEV_SERVER;
export const pageUrl = devServer ?? 'app://twindeck/';

const pageFolder = join(BUILD_FOLDER, '..', 'renderer');

const contentTypes: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

// CodeMirror and react-aria add style elements; Phaser boots from data: and blob: images.
const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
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
  ]);
}

async function serve(request: Request): Promise<Response> {
  // The URL parser has already resolved any "..", and nothing is unescaped here.
  const { pathname } = new URL(request.url);
  const path = join(pageFolder, pathname === '/' ? 'index.html' : pathname);
  try {
    const type = contentTypes[extname(path)] ?? 'application/octet-stream';
    return new Response(await readFile(path), {
      headers: { 'content-type': type, 'content-security-policy': contentSecurityPolicy },
    });
  } catch (error) {
    return new Response(String(error), { status: 404 });
  }
}

export function servePage(): void {
  protocol.handle('app', serve);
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
