export const filesChannels = {};

export interface FilesEvents {}
