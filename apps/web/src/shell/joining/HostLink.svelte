<script lang="ts">
  import { onMount } from 'svelte';
  import { underBase } from '../../ui/base.ts';
  import { api } from '../connection/api.ts';
  import { go } from '../routes/router.svelte.ts';
  import Doorstep from './Doorstep.svelte';
  import { rememberHostKey } from './memory.ts';
  import Trouble from './Trouble.svelte';
  import Waiting from './Waiting.svelte';

  const { hostKey }: { hostKey: string } = $props();

  let failure = $state.raw<{ status: number; reason: string } | 'wrong key'>();

  // The key is tried first, so that an old link cannot displace a key that works.
  onMount(async () => {
    const reply = await api.server(hostKey);
    if (!reply.ok) {
      failure = reply;
    } else if (reply.body.isHost) {
      rememberHostKey(hostKey);
      go('/', { replace: true });
    } else {
      history.replaceState(null, '', underBase('/'));
      failure = 'wrong key';
    }
  });
</script>

{#if failure === 'wrong key'}
  <Doorstep title="This is not the host link">
    <p>Its key does not match this server. Open the link that the server printed as it started.</p>
  </Doorstep>
{:else if failure}
  <Trouble {failure} />
{:else}
  <Waiting />
{/if}
