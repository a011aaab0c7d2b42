import { stored } from '../shell/stored';

export const transferSettings = stored('transfer');
