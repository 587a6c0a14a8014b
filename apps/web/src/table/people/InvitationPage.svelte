<script lang="ts">
  import { useTabletop } from '../../shell/connection/tabletop.svelte.ts';
  import Invitation from '../../shell/invitation/Invitation.svelte';

  const { session } = useTabletop();
</script>

<Invitation {session} />
