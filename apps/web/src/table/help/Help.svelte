<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Page from '../../ui/Page.svelte';
  import Rule from '../../ui/Rule.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { useRuleSet } from '../rule-set-ui.ts';
  import { hinting } from './hinting.svelte.ts';
  import { shortcuts } from './shortcuts.svelte.ts';

  const top = useTabletop();
  const hasHints = $derived(hinting.left(top).length > 1);

  const { rollInitiative } = useRuleSet();
  const turns = $derived((top.fight ? top.fight.list : rollInitiative) ? 'list' : 'plans');

  type Shortcut = [keys: string[], does: string, only?: 'plans' | 'list'];

  const GROUPS: { title: string; gm?: true; keys: Shortcut[] }[] = [
    {
      title: 'Your move',
      keys: [
        [['A'], 'Go to what you have to decide'],
        [['1', '…', '9'], 'Pick a target or an answer'],
        [['R'], 'Ready', 'plans'],
        [['R'], 'Roll initiative', 'list'],
        [['E'], 'End your turn', 'list'],
        [['I'], 'Open the initiative list', 'list'],
        [['C'], 'Chat'],
        [['G'], 'Turn to your next group, while the party is split'],
        [['Ctrl', 'K'], 'Search for anything'],
      ],
    },
    {
      title: 'Running the game',
      gm: true,
      keys: [
        [['S'], 'Show or hide the story'],
        [['F'], 'Start a fight'],
        [['O'], 'Give the monsters their order', 'plans'],
        [['H'], 'Send your heroes at the nearest foe', 'plans'],
        [['N'], 'Next turn'],
        [['←', '→'], 'Move the row of the list that has the focus', 'list'],
        [['Shift', 'N'], 'Play the whole phase', 'plans'],
        [['P'], 'Start or stop auto-play', 'plans'],
        [['B'], 'Pause the game, or resume it'],
        [['Ctrl', 'Shift', 'Z'], 'Redo'],
        [['D'], 'Damage or heal the selection'],
        [['K'], 'Put a condition on the selection'],
        [['Ctrl', 'C'], 'Copy the selected tokens'],
        [['Ctrl', 'V'], 'Paste them'],
        [['Delete'], 'Remove them'],
      ],
    },
    {
      title: 'The map',
      keys: [
        [['←', '↑', '↓', '→'], 'Walk'],
        [['+', '−'], 'Zoom'],
        [['Ctrl', 'Z'], 'Undo, or take back your move'],
        [['Esc'], 'Put a tool down, or close a window'],
        [['?'], 'This list'],
      ],
    },
  ];
</script>

<Page title="Help">
  {#if top.seat}
    <Switch
      label="Hints for a first fight"
      on={hasHints}
      flip={() => hinting.set(top, !hasHints)}
    />
  {/if}
  <Switch
    label="Shortcuts of a single key"
    on={shortcuts.on}
    flip={() => (shortcuts.on = !shortcuts.on)}
  />
  {#each GROUPS.filter(({ gm }) => !gm || top.gm) as { title, keys } (title)}
    <Rule {title} />
    <dl>
      {#each keys.filter(([, , only = turns]) => only === turns) as [chord, does] (does)}
        <dt>{does}</dt>
        <dd>
          {#each chord as key (key)}{#if key === '…'}to{:else}<kbd>{key}</kbd>{/if}{/each}
        </dd>
      {/each}
    </dl>
  {/each}
</Page>

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }

  dd {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: var(--space-1);
  }
</style>
