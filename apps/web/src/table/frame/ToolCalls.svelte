<!-- Buttons for the tools that want this seat's attention. -->
<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { useRuleSet } from '../rule-set-ui.ts';
  import EnableSound from '../sound/EnableSound.svelte';
  import { speaker } from '../sound/speaker.svelte.ts';
  import { usePanels } from './panels.svelte.ts';
  import { TABLE_TOOLS } from './tools.ts';

  const top = useTabletop();
  const panels = usePanels();
  const { tools } = useRuleSet();

  const calls = $derived(
    [...tools, ...TABLE_TOOLS].flatMap((tool) => {
      const words = tool.shownTo(top) && tool.call?.(top);
      return words ? { tool, words } : [];
    }),
  );
</script>

{#if calls.length > 0 || speaker.blocked}
  <div>
    <EnableSound />
    {#each calls as { tool, words } (tool.name)}
      <button class="button" onclick={() => (panels.tool = tool.name)}>
        <tool.icon size={18} />
        {words}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  button {
    max-width: 100%;
    padding: 0 10px;
    white-space: normal;
    background: var(--gold-wash);
    box-shadow: inset 0 0 0 1.5px var(--gold);
    color: var(--gold);
    pointer-events: auto;
  }
</style>
