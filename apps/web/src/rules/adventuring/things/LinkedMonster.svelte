<script lang="ts">
  import type { Authored } from '@dodeca/adventuring/public';
  import { untrack } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { worldOf } from '../adventure.ts';
  import { type Codex, provideCodex } from '../monsters/codex.ts';
  import MonsterCard from '../monsters/MonsterCard.svelte';
  import PlaceHidden from '../monsters/PlaceHidden.svelte';

  const { codex, id }: { codex: Codex<Authored>; id: string } = $props();
  const top = useTabletop();
  provideCodex(untrack(() => codex));

  const { monsters } = $derived(worldOf(top));
  const monster = $derived(monsters?.own[id] ?? monsters?.builtIn[id]);
</script>

{#if monster}
  <ul>
    <MonsterCard {id} {monster}>
      <PlaceHidden monster={id} />
    </MonsterCard>
  </ul>
{/if}
