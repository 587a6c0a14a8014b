<!-- What an own item does, in sentences. -->
<script lang="ts">
  import { isListed, itemSentences, type Kind } from '@dodeca/adventuring/public';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { referenceOf } from '../adventure.ts';

  const { kind }: { kind: Kind } = $props();
  const { abilityTerms } = referenceOf(useTabletop());
</script>

{#each isListed(kind) ? [] : itemSentences(abilityTerms, kind) as sentence, index (index)}
  <p>{sentence}</p>
{/each}

<style>
  p {
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
