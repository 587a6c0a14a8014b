<script lang="ts">
  import type { Authored } from '@dodeca/adventuring/public';
  import { untrack } from 'svelte';
  import { useMapDesk } from '../../../map/board/map-desk.svelte.ts';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { worldOf } from '../adventure.ts';
  import { type Codex, provideCodex } from '../monsters/codex.ts';
  import MonsterCard from '../monsters/MonsterCard.svelte';

  const { codex, id }: { codex: Codex<Authored>; id: string } = $props();
  const [top, desk] = [useTabletop(), useMapDesk()];
  provideCodex(untrack(() => codex));

  const { monsters } = $derived(worldOf(top));
  const monster = $derived(monsters?.own[id] ?? monsters?.builtIn[id]);

  function place(): void {
    const at = desk.spotFor(top.table.scene?.layout);
    void top.send({ type: 'place', monster: id, count: 1, hidden: true, at });
  }
</script>

{#if monster}
  <ul>
    <MonsterCard {id} {monster}>
      <button class="button" onclick={place}>Place, hidden</button>
    </MonsterCard>
  </ul>
{/if}
