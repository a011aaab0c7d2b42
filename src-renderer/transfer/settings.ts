import { stored } from '../app/stored';

export const transferSettings = stored('transfer');
