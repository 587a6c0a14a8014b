import type { Tool } from '../../table/rule-set-ui.ts';
import type { AdventureUi, Reference } from './adventure.ts';
import HeroMaker from './builder/HeroMaker.svelte';
import { rehearsalTool } from './rehearsal/tool.ts';
import { askForRollTool } from './requests/tool.ts';
import { ruleBookTool } from './rule-book/tool.ts';
import { settingsTool } from './settings/tool.ts';
import Clock from './time/Clock.svelte';
import { timeTool } from './time/tool.ts';
import { tradeTools } from './trade/tools.ts';

/** The screens and tools of every game, given its form for asking for a roll and the tools that it adds. */
export const sharedScreens = (
  askForRoll: Tool['load'],
  ownTools: Tool[],
): Pick<
  AdventureUi,
  'HeroMaker' | 'forms' | 'TrapFields' | 'RollTerms' | 'Status' | 'tools' | 'things'
> => ({
  HeroMaker,
  forms: {
    'Damage or heal': () => import('./overrides/HurtOrHeal.svelte'),
    Condition: () => import('./overrides/Conditions.svelte'),
    'Let an ability loose': () => import('./traps/Unleash.svelte'),
  },
  TrapFields: () => import('./traps/TrapFields.svelte'),
  RollTerms: () => import('./requests/RollTerms.svelte'),
  Status: Clock,
  things: () => import('./things/things.ts'),
  tools: [
    askForRollTool(askForRoll),
    ...tradeTools,
    timeTool,
    ...ownTools,
    rehearsalTool,
    ruleBookTool,
    settingsTool,
  ],
});

/** Makes each lazy part arrive together with the game's reference, which is too large for the first load. */
export function withReference(
  ui: Omit<AdventureUi, 'reference'>,
  load: () => Promise<{ reference: Reference }>,
): AdventureUi {
  let reference: Reference | undefined;
  const beside =
    <Part>(part: () => Promise<Part>) =>
    async (): Promise<Part> => {
      const [fetched, loaded] = await Promise.all([part(), load()]);
      reference = loaded.reference;
      return fetched;
    };

  return {
    ...ui,
    Sheet: beside(ui.Sheet),
    Builder: beside(ui.Builder),
    Bestiary: beside(ui.Bestiary),
    forms: {
      'Damage or heal': beside(ui.forms['Damage or heal']),
      Condition: beside(ui.forms.Condition),
      'Let an ability loose': beside(ui.forms['Let an ability loose']),
    },
    TrapFields: beside(ui.TrapFields),
    RollTerms: beside(ui.RollTerms),
    tools: ui.tools.map((tool) => ({ ...tool, load: beside<unknown>(tool.load) as Tool['load'] })),
    cues: beside(ui.cues),
    things: beside(ui.things),
    reference() {
      if (!reference) throw new Error('The reference was read before any lazy part was fetched.');
      return reference;
    },
  };
}
