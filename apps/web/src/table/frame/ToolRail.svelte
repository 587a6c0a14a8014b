<script lang="ts">
  import { useRuleSet } from '../rule-set-ui.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { usePanels } from './panels.svelte.ts';

  const top = useTabletop();
  const panels = usePanels();
  const { tools } = useRuleSet();
</script>

<nav class="floating" aria-label="Tools">
  {#each tools.filter((tool) => tool.shownTo(top)) as tool (tool.name)}
    <button class="button bare square" onclick={() => (panels.tool = tool.name)}>
      <tool.icon size={20} />
      <span>{tool.name}</span>
    </button>
  {/each}
</nav>

<style>
  nav {
    z-index: 1;
    display: grid;
    flex: none;
    align-self: start;
    gap: 2px;
    padding: 6px;
    border-radius: var(--space-4);
    pointer-events: auto;
  }

  button {
    position: relative;
  }

  span {
    position: absolute;
    left: calc(100% + var(--space-3));
    padding: 6px 10px;
    border-radius: var(--radius-md);
    background: var(--raised);
    box-shadow: var(--shadow-float);
    color: var(--text);
    pointer-events: none;
  }

  button:not(:hover, :focus-visible) span {
    opacity: 0;
  }
</style>
