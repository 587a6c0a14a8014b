// The sheet that a build would make, as words and figures.

interface Named {
  id: string;
  name: string;
}

export interface Gift extends Named {
  text: string;
  barred: string | null;
}

export interface PaperAttack extends Named {
  art: string;
  mark: string;
  roll: string;
  damage: string;
  barred: string | null;
}

export interface Paper {
  title: string;
  /** Each is drawn as a die. */
  dice: (Named & { value: number })[];
  vitals: (Named & { value: string })[];
  attacks: { note: string; rows: PaperAttack[] };
  gifts: Gift[];
  chips: { title: string; none: string; rows: (Named & { value: string })[] };
  pack: { note: string; rows: (Named & { art: string })[] };
  /** By name, all that a choice is worth comparing by. */
  figures: Record<string, string>;
}
