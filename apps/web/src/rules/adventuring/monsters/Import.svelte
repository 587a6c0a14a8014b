<script lang="ts">
  import { type Authored, mainTitles, type Reading } from '@dodeca/adventuring/public';
  import { openMonsterFile } from '@dodeca/monster-files';
  import { inWords } from '@dodeca/protocol';
  import type { Snippet } from 'svelte';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { worldOf } from '../adventure.ts';
  import { useCodex } from './codex.ts';
  import ImportForm from './ImportForm.svelte';
  import { listOfMonsters } from './listing.ts';
  import MonsterCard from './MonsterCard.svelte';

  const { dropped, close }: { dropped: File | null; close: () => void } = $props();
  const [top, codex] = [useTabletop(), useCodex()];

  let reading = $state.raw<Reading<Authored> | null>(null);

  async function read(bytes: Uint8Array): Promise<void> {
    reading = await openMonsterFile(codex.format, bytes);
  }
</script>

<ImportForm
  {dropped}
  {close}
  {read}
  {reading}
  hint="One row for each monster, under the headings {inWords(
    mainTitles(codex.format),
  )}, in any order. Export a few for a file to start from."
  present={listOfMonsters(codex, worldOf(top).monsters)}
  commandFor={(monsters: Authored[]) => ({ type: 'import-monsters', monsters })}
>
  {#snippet card(monster: Authored, fate: Snippet)}
    <MonsterCard {monster}>{@render fate()}</MonsterCard>
  {/snippet}
</ImportForm>
