import { stored } from '../shell/stored';

export const viewerSettings = () => stored('viewer');
