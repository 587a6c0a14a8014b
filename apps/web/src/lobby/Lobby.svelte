<script lang="ts">
  import Logo from '../ui/Logo.svelte';
</script>

<Logo />
