<script lang="ts">
  const { lead, title }: { lead: string; title: string } = $props();
</script>

<header>
  <p class="quiet">{lead}</p>
  <h2>{title}</h2>
</header>

<style>
  header {
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    margin-top: 2px;
    font-size: var(--text-2xl);
    text-wrap: balance;
  }
</style>
