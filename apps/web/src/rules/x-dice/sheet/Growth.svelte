<!-- How far each class is from its next level. -->
<script lang="ts">
  import { CLASSES, classesOf, type HeroView } from '@dodeca/x-dice/public';
  import Explained from '../../../table/glossary/Explained.svelte';
  import Rule from '../../../ui/Rule.svelte';
  import Row from '../../adventuring/sheet/Row.svelte';
  import { progressOf } from '../levels/owed.ts';

  const { hero }: { hero: HeroView['saved'] } = $props();
</script>

<section>
  <Rule title="Experience" />
  <ul>
    {#each classesOf(hero.levels) as id (id)}
      <Row art={CLASSES[id].art} name="{CLASSES[id].name} {hero.levels[id]}">
        <Explained text={progressOf(hero, id)} />
      </Row>
    {/each}
  </ul>
</section>
