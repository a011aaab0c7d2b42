export const findChannels = {};

export interface FindEvents {}
