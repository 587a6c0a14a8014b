import type { Room } from '@dodeca/engine';

const FOLDER = 'tracks/';

export const trackFile = (track: string): string => FOLDER + track;

export const isDeletedTrack = ({ tracks }: Room, file: string): boolean =>
  file.startsWith(FOLDER) && !(file.slice(FOLDER.length) in tracks);
