<script setup lang="ts">
import { formatInstant, say, type Schemas } from '@frontrow/web';
import { common } from '@/shared';
import { t } from './messages';
import { isSoldOut, type SeatsLeft } from './sale-state';
import SaleTag from './SaleTag.vue';
import ShowPoster from './ShowPoster.vue';

defineProps<{ show: Schemas['Show']; left?: SeatsLeft }>();
</script>

<template>
  <section class="hero stack">
    <ShowPoster :show="show" class="picture" />
    <div class="stack">
      <div><SaleTag :show="show" :sold-out="isSoldOut(left)" /></div>
      <h2 class="display">{{ say(show.title) }}</h2>
      <div class="row">
        <van-icon name="clock-o" size="20" aria-hidden="true" />
        <div>
          {{ formatInstant(show.doorsAt, show.timeZone, 'day') }} ·
          {{ common('doors', { time: formatInstant(show.doorsAt, show.timeZone, 'time') }) }}
          <p class="muted">{{ t('venueTime') }}</p>
        </div>
      </div>
      <div class="row">
        <van-icon name="location-o" size="20" aria-hidden="true" />
        <div>
          {{ say(show.venueName) }}
          <p class="muted">{{ say(show.venueAddress) }}</p>
        </div>
      </div>
    </div>
  </section>
</template>

<style scoped>
.picture {
  border-radius: var(--radius);
}

h2 {
  font-size: 30px;
}

@media (min-width: 900px) {
  .hero {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: center;
    gap: 18px;
  }

  .hero > .stack {
    padding-left: 16px;
  }

  h2 {
    font-size: 42px;
  }
}
</style>
