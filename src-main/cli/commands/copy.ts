import { transferCommand } from '../transfer-command';

export const command = transferCommand({ isMove: false });
