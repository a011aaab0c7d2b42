import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '@shared/ipc/contract';

const bridge: Bridge<Parameters<typeof webUtils.getPathForFile>[0]> = {
  platform: process.platform,
  invoke: (channel, request) => ipcRenderer.invoke('request', channel, request),
  listen: (listener) =>
    ipcRenderer.on('event', (_event, name: string, payload: unknown) => listener(name, payload)),
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('twindeck', bridge);
