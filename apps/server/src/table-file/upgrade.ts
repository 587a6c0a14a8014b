import { ageOf, formatsOf, type Log, type RuleSet, type Typed, upgraded } from '@dodeca/engine';
import { BadTableFile, type Contents, damagedFile, type LogLine, newerFile } from './format.ts';

export function ruleSetOf({ manifest }: Contents, ruleSets: readonly RuleSet[]): RuleSet {
  const rules = ruleSets.find(({ id }) => id === manifest.rules);
  if (rules) return rules;
  throw new BadTableFile(
    `The table plays "${manifest.rules.slice(0, 64)}", and this server has no such rule set.`,
  );
}

/** A file's table in the present format, whichever its first commit is in. */
export async function upgradedContents(contents: Contents, rules: RuleSet): Promise<Contents> {
  let first: LogLine | undefined;
  for await (first of contents.log()) break;
  if (!first) throw damagedFile('its log is missing');
  const from = first;
  if (ageOf(rules, from) === 'newer') throw newerFile();

  /** The line whose events were read last. An upgrade gives each commit before it reads the next. */
  let line = first;
  const stored: Log = async function* () {
    for await (line of contents.log()) {
      if (line.format !== from.format || line.rulesFormat !== from.rulesFormat)
        throw damagedFile('its log is in more than one format');
      yield line.events as Typed[];
    }
  };
  const log = upgraded(rules, from, stored);
  return {
    ...contents,
    async *log() {
      for await (const events of log()) yield { ...line, ...formatsOf(rules), events };
    },
  };
}
