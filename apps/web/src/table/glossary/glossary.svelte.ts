/** What one rule set's abbreviations mean. */
export interface Glossary {
  terms: Record<string, string>;
  /** What is done with several dice of one kind. */
  severalDice(sides: number): string;
}

/** The glossary is fetched once there is something to explain. */
export const abbreviations = $state({ onScreen: false });
