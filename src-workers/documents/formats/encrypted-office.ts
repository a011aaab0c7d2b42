import type { FormatReader } from '../format';
import { passwordProtected } from '../unreadable';

export const read: FormatReader = () => Promise.reject(passwordProtected());
