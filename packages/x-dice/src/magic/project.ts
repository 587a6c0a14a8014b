export const FORMS = {
  wand: { name: 'Wand', art: 'fairy-wand' },
  staff: { name: 'Staff', art: 'wizard-staff' },
} as const;

export const LONGEST_WORK = 365;

/** A wand or a staff that a Magic User wants to make, or is making. */
export interface Project {
  form: keyof typeof FORMS;
  spell: string;
  /** Such as "Wand of Sleep". */
  name: string;
  charges: number;
  /** The GM's, once given. */
  terms: { price: number; days: number } | null;
  /** By the game clock, once the work is paid for. */
  readyAt: number | null;
}
