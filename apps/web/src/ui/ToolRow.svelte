<!-- Named tools in one row. Those that do not fit join the rest, under More. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { RowItem } from './menu-item.ts';
  import Menu from './Menu.svelte';

  const { label, tools, rest }: { label: string; tools: RowItem[]; rest: RowItem[] } = $props();

  /** The width of More, in pixels. */
  const MORE = 44;

  let room = $state(Infinity);
  const widths = $state<Record<string, number>>({});

  const widthOf = (some: RowItem[]): number =>
    some.reduce((sum, { label }) => sum + (widths[label] ?? MORE), 0);
  const wanted = $derived(widthOf(tools) + (rest.length > 0 ? MORE : 0));
  const spilt = $derived(
    wanted <= room ? [] : tools.filter((_, at) => widthOf(tools.slice(0, at + 1)) + MORE > room),
  );
  const more = $derived([...spilt, ...rest]);
</script>

<div role="toolbar" aria-label={label} style:width="{wanted}px" bind:offsetWidth={room}>
  {#each tools as tool (tool.label)}
    <button
      class={['button named', tool.main ? 'main' : 'bare', { spilt: spilt.includes(tool) }]}
      aria-label={tool.label}
      aria-pressed={tool.on}
      aria-keyshortcuts={tool.keys?.toLowerCase()}
      bind:offsetWidth={widths[tool.label]}
      onclick={() => tool.choose()}
    >
      <tool.icon size={18} />{tool.short ?? tool.label}
    </button>
  {/each}
  {#if more.length > 0}
    <Menu label="More tools" class="button bare named" items={more}>
      {#snippet trigger()}<Ellipsis size={18} />More{/snippet}
    </Menu>
  {/if}
</div>

<style>
  div {
    display: flex;
    justify-content: space-between;
    min-width: 0;
    max-width: 100%;
  }

  /* Out of sight and of reach, but still measured. */
  .spilt {
    position: fixed;
    visibility: hidden;
  }
</style>
