<!-- It draws nothing. As a component it is fetched for the GM alone. -->
<script lang="ts">
  import { useSelection } from '../../map/selection.svelte.ts';
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import { heedTriggers } from '../dungeon/heed-triggers.svelte.ts';
  import { usePanels } from '../frame/panels.svelte.ts';
  import { useBookmark } from './bookmark.svelte.ts';
  import { followParty } from './follow-party.svelte.ts';

  followParty(useTabletop(), useBookmark(), useSelection());
  heedTriggers(useTabletop(), useBookmark(), usePanels());
</script>
