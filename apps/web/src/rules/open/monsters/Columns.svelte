<!-- Which column of a file goes to which field. -->
<script lang="ts">
  import {
    FILLED_KINDS,
    filledFields,
    type Grid,
    kindFor,
    type Layout,
    OWN_COLUMNS,
    type Target,
    titleOf,
    wordsOf,
    writtenIn,
  } from '@dodeca/open/public';
  import { counted } from '@dodeca/protocol';
  import Plus from '@lucide/svelte/icons/plus';

  const SAMPLES = 3;

  interface Props {
    grid: Grid;
    layout: Layout;
    targets: Target[];
    pick: (column: number, target: Target) => void;
  }

  const { grid, layout, targets, pick }: Props = $props();

  const left = $derived(targets.flatMap((target, column) => (target === 'none' ? column : [])));

  const makeField = (column: number): void => pick(column, `new:${kindFor(grid, column)}`);
</script>

<section aria-label="Columns">
  <header>
    <h3>Columns</h3>
    <span class="quiet">
      {left.length > 0 ? `${counted(left.length, 'column')} left out` : 'Each has its field'}
    </span>
    {#if left.length > 1}
      <button class="button" onclick={() => left.forEach(makeField)}>
        <Plus size={16} /> Make fields of them
      </button>
    {/if}
  </header>
  <ul>
    {#each grid.columns as path, column (column)}
      {const [title, isLeft] = $derived([titleOf(path), targets[column] === 'none'])}
      <li class={{ left: isLeft }}>
        <span>
          <b class="clipped" {title}>{title}</b>
          <small class="quiet clipped">
            {writtenIn(grid, column).slice(0, SAMPLES).map(wordsOf).join(' · ')}
          </small>
        </span>
        <div>
          <select
            class="field"
            aria-label="Field for {title}"
            bind:value={() => targets[column] ?? 'none', (target) => pick(column, target)}
          >
            <option value="none">Left out</option>
            {#each Object.entries(OWN_COLUMNS) as [target, own] (target)}<option value={target}>
                {own.title}
              </option>{/each}
            <optgroup label={layout.name}>
              {#each filledFields(layout) as { id, name } (id)}<option value="field:{id}">
                  {name}
                </option>{/each}
            </optgroup>
            <optgroup label="Add a field to the sheet">
              {#each FILLED_KINDS as kind (kind)}<option value="new:{kind}">
                  New {kind}
                </option>{/each}
            </optgroup>
          </select>
          {#if isLeft}
            <button
              class="button square"
              aria-label="Make a field of {title}"
              title="Make a field of it"
              onclick={() => makeField(column)}
            >
              <Plus size={16} />
            </button>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-3);
    min-height: var(--touch);
    margin-bottom: 6px;
  }

  header span {
    flex: 1;
    white-space: nowrap;
  }

  h3 {
    font-size: var(--text-lg);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: 6px;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 168px;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-1) var(--space-1) 10px;
    border: 1px dashed transparent;
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  .left {
    border-color: var(--edge);
    background: none;
  }

  li > span {
    display: grid;
  }

  small {
    font-size: var(--text-xs);
  }

  li div {
    display: flex;
    gap: var(--space-1);
  }

  select {
    flex: 1;
    min-width: 0;
    text-overflow: ellipsis;
  }
</style>
