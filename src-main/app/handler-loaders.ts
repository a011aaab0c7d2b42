import type { BrowserWindow } from 'electron';
import type { Handlers } from '@shared/ipc/contract';
import type { Services } from '../services';

/** Pairs each group of channels with the module that serves it. */
export function handlerLoaders(window: BrowserWindow, services: Services, app: Handlers<'app'>) {
  return {
    app: () => Promise.resolve(app),
    archives: async () => (await import('../archives/handlers')).createHandlers(services),
    desktop: async () => (await import('./desktop')).createHandlers(window),
    duplicates: async () =>
      (await import('../duplicates/handlers')).createHandlers(
        services,
        (await import('./system-trash')).systemTrash,
      ),
    documents: async () => (await import('../documents/handlers')).createHandlers(services),
    files: async () => (await import('../files/handlers')).createHandlers(services),
    find: async () => (await import('../find/handlers')).createHandlers(services),
    goto: async () => (await import('../goto/handlers')).createHandlers(services),
    grades: async () => (await import('../grades/handlers')).createHandlers(services),
    history: async () =>
      (await import('../history/handlers')).createHandlers(
        services,
        (await import('./system-trash')).systemTrash,
      ),
    jobs: async () => (await import('../jobs/handlers')).createHandlers(services.jobs),
    looks: async () => (await import('../looks/handlers')).createHandlers(services),
    places: async () => (await import('../places/handlers')).createHandlers(services),
    programs: async () => (await import('../programs/handlers')).createHandlers(services),
    rename: async () => (await import('../rename/handlers')).createHandlers(services),
    servers: async () => (await import('../servers/handlers')).createHandlers(services),
    store: async () => (await import('../store/handlers')).createHandlers(services.store),
    sync: async () =>
      (await import('../sync/handlers')).createHandlers(
        services,
        (await import('./system-trash')).systemTrash,
      ),
    tools: async () => (await import('../tools/handlers')).createHandlers(services),
    usage: async () => (await import('../usage/handlers')).createHandlers(services),
    transfer: async () =>
      (await import('../transfer/handlers')).createHandlers(
        services,
        (await import('./system-trash')).systemTrash,
      ),
    viewer: async () => (await import('../viewer/handlers')).createHandlers(),
    'files-desktop': async () => (await import('./files-desktop')).createHandlers(window, services),
    'grades-print': async () => (await import('./grades-print')).createHandlers(window, services),
  };
}
