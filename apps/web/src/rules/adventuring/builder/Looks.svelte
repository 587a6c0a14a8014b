<script lang="ts">
  import { FACES, pickNew, type Looks } from '@dodeca/adventuring/public';
  import Dices from '@lucide/svelte/icons/dices';
  import { useTabletop } from '../../../shell/connection/tabletop.svelte.ts';
  import { useHeroDraft } from './draft.svelte.ts';
  import LooksFields from './LooksFields.svelte';

  const top = useTabletop();
  const draft = useHeroDraft();

  const { name, race } = $derived(draft.build);
  const fits = ({ races }: (typeof FACES)[number]): number => Number(races.includes(race));
  const faces = $derived(FACES.toSorted((a, b) => fits(b) - fits(a)));

  const set = (looks: Partial<Looks>): void => draft.set({ ...draft.build, ...looks });

  function suggest(): void {
    const taken = [name, ...top.allHeroes.map((hero) => hero.name)];
    set({
      name: pickNew(
        draft.shop.namesFor(draft.build),
        taken,
        (sides) => Math.floor(Math.random() * sides) + 1,
      ),
    });
  }
</script>

<LooksFields looks={draft.build} {set} {faces}>
  <button class="button large" onclick={suggest}><Dices size={18} /> Suggest</button>
</LooksFields>
