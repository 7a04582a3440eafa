import { contextBridge, ipcRenderer } from 'electron';
import { createBridge } from './bridge';

contextBridge.exposeInMainWorld(
  'hallowmazeShell' satisfies keyof Window,
  createBridge(ipcRenderer, window),
);
