<script lang="ts">
  import type { Template } from '@dodeca/protocol';
  import Avatar from '../../ui/Avatar.svelte';

  interface Props {
    template: Pick<Template, 'name' | 'art' | 'color' | 'kind' | 'summary'>;
    verb: string;
    take: () => unknown;
  }

  const { template, verb, take }: Props = $props();
</script>

<li>
  <Avatar who={template} size={44} />
  <div>
    <h3>{template.name}</h3>
    <small class="kind">{template.kind}</small>
    <small class="quiet">{template.summary}</small>
  </div>
  <button class="button" aria-label="{verb} {template.name}" onclick={take}>
    {verb}
  </button>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 10px;
    border-radius: var(--radius-lg);
    background: var(--raised);
  }

  div {
    display: grid;
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h3 {
    margin-bottom: 2px;
    font-size: var(--text-base);
  }

  small {
    font-size: var(--text-xs);
  }

  .kind {
    font-weight: 700;
  }
</style>
