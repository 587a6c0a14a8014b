<script lang="ts">
  import { BADGES, type Section } from '@dodeca/adventuring/public';
  import Art from '../../../ui/Art.svelte';
  import Marked from './Marked.svelte';
  import RuleTable from './RuleTable.svelte';

  interface Props {
    section: Section;
    terms: RegExp[];
    /** Away from a table, options are at their defaults. */
    atTable: boolean;
  }

  const { section, terms, atTable }: Props = $props();
</script>

<section aria-label={section.title}>
  <h4 class="display">
    {#if section.art}<Art art={section.art} size={24} />{/if}
    <span><Marked text={section.title} {terms} /></span>
  </h4>
  {#each section.blocks as block, index (index)}
    {#if block.kind === 'table'}
      <RuleTable columns={block.columns} rows={block.rows} {terms} />
    {:else if block.kind === 'option'}
      <div class="option">
        <p>
          <b class="badge"><Marked text="Option" {terms} /></b>
          <b>{atTable ? 'At this table' : 'By default'}:</b>
          <Marked text={block.text} {terms} />
        </p>
        <p class="quiet">The GM can choose instead: <Marked text={block.otherwise} {terms} /></p>
      </div>
    {:else}
      <p>
        {#if block.origin !== 'game'}
          <b class={['badge', block.origin]}><Marked text={BADGES[block.origin]} {terms} /></b>
        {/if}
        <Marked text={block.text} {terms} />
      </p>
    {/if}
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin-top: var(--space-5);
    font-size: var(--text-base);
    line-height: 1.45;
  }

  h4 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-lg);
  }

  .option {
    padding: var(--space-3);
    border-radius: var(--radius-md);
    background: var(--paper-2);
  }

  .option .quiet {
    margin-top: var(--space-1);
    font-size: var(--text-md);
  }

  .badge {
    margin-right: 2px;
    padding: 1px 6px;
    border: 1px solid;
    border-radius: var(--radius-sm);
    color: var(--ink-2);
    font-size: var(--text-xs);
    vertical-align: 1px;
  }

  .house {
    border-color: var(--ink-2);
    background: var(--ink-2);
    color: var(--paper);
  }

  .ours {
    border-color: var(--ink-good);
    background: var(--ink-good);
    color: var(--paper);
  }
</style>
