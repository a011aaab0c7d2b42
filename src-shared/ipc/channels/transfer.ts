export const transferChannels = {};

export interface TransferEvents {}
