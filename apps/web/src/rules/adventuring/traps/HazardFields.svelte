<!-- A name and its effects, read back in words. -->
<script lang="ts">
  import { workingsText } from '@dodeca/adventuring/public';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import EffectList from '../abilities/EffectList.svelte';
  import type { Kind } from '../abilities/examples.ts';
  import { schemasOf } from '../abilities/faults.ts';
  import Sentence from '../abilities/Sentence.svelte';
  import { referenceOf } from '../adventure.ts';
  import Fields from '../forms/Fields.svelte';
  import type { Hazard } from './examples.ts';
  import HazardName from './HazardName.svelte';

  interface Props {
    hazard: Hazard;
    set: (changes: Partial<Hazard>) => void;
    /** Who the sentence is about. */
    subject: string;
    kinds?: Kind[];
    /** No creature is behind it. */
    userless: boolean;
    /** A field beside the name. */
    children: Snippet;
  }

  const { hazard, set, subject, kinds, userless, children }: Props = $props();
  const { abilityTerms: terms } = referenceOf(useTabletop());

  const { data: sound } = $derived(schemasOf(terms).effects.safeParse(hazard.does));
</script>

<Fields>
  <HazardName bind:name={() => hazard.name, (name) => set({ name })} />
  {@render children()}
</Fields>
<EffectList {terms} {kinds} {userless} bind:does={() => hazard.does, (does) => set({ does })} />
{#if hazard.does.length > 0}
  <Sentence text={sound ? `${workingsText(terms, sound, subject)}.` : null} />
{/if}
