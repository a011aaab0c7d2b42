export const gradesChannels = {};

export interface GradesEvents {}
