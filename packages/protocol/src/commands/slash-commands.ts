// The commands that a line of chat can begin with.
const SPELLINGS = {
  roll: ['r', 'roll'],
  gmroll: ['gr', 'gmr', 'gmroll'],
  blindroll: ['br', 'broll', 'blindroll'],
  emote: ['me', 'em', 'emote'],
  whisper: ['w', 'whisper'],
};

type SlashKind = keyof typeof SPELLINGS;

export const slashKind = (word: string): SlashKind | undefined =>
  (Object.keys(SPELLINGS) as SlashKind[]).find((kind) =>
    SPELLINGS[kind].includes(word.toLowerCase()),
  );

export const isSecretSlash = (kind: SlashKind | undefined): boolean =>
  kind === 'whisper' || kind === 'gmroll' || kind === 'blindroll';
