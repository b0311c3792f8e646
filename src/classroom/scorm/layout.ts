/** Where the build writes the player, below the site's base. */
export const PLAYER_FOLDER = 'player';
/** Lists the files of that folder that every package needs. */
export const PLAYER_LIST = 'files.json';

export const LAUNCH_FILE = 'index.html';
export const MATERIALS_FILE = 'assignment.json';

export const lessonFile = (slug: string): string => `lessons/${slug}.html`;
