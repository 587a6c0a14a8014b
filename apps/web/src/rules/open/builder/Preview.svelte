<!-- The sheet as it will look, with the field that is being typed. Nothing filled in here is sent. -->
<script lang="ts">
  import { fieldsOf, type Values, withChange } from '@dodeca/open/public';
  import FieldList from '../fields/FieldList.svelte';
  import type { Filling } from '../fields/filling.ts';
  import { useWorkbench } from './workbench.svelte.ts';

  const bench = useWorkbench();

  let values = $state.raw<Values>({});

  const trial = $derived(bench.changing ?? bench.adding);
  const fields = $derived(fieldsOf(trial?.layout ?? bench.layout));
  const typedAt = $derived(fields.findIndex(({ id }) => id === trial?.field.id));

  const filling: Filling = {
    owner: `preview-${bench.id}`,
    change(change) {
      values = withChange(values, fields, change);
      return Promise.resolve(true);
    },
  };

  function showTyped(paper: HTMLElement): void {
    paper.querySelector('.fields')?.children[typedAt]?.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="paper" aria-label="Preview" {@attach showTyped}>
  <h3>{bench.saved.name}</h3>
  <p class="quiet">A preview. Try some numbers: they are not kept.</p>
  <FieldList {fields} {values} {filling} />
</section>

<style>
  section {
    position: relative;
    padding: var(--space-4);
    overflow-y: auto;
    border-radius: var(--radius-lg);
    scroll-padding: var(--space-4);
  }

  h3 {
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  p {
    margin-block: var(--space-1) var(--space-3);
    font-size: var(--text-sm);
  }
</style>
