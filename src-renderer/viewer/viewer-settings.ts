import { stored } from '../app/stored';

export const viewerSettings = () => stored('viewer');
